/**
 * One short lesson in ten languages, a piece to a line: the nine headings, then the hook, goal, position, first
 * step, transition, second step, analogy, questions, review points and action. The check has no Finnish words.
 */
export const TRANSLATIONS = {
  English: `Watering a plant|Goal|Where you are|Steps|Feel the soil|Soak the roots|Reflect|Review|Your 2-minute action
You water your basil every morning, and still its leaves turn yellow and fall. Your neighbour forgets hers for days, and it thrives.
You will be able to decide when a plant needs water.
You can choose a pot, but watering still feels like guessing.
Push a finger three centimetres into the soil. If it comes out cool and dirty, the roots have enough water and you should wait. If it comes out clean and dry, the plant is thirsty. The surface misleads you, because sun and wind dry it long before the deeper layers. Roots also need air, and they rot in soil that never dries.
Knowing when to water leaves the question of how much.
Pour slowly around the stem until water runs from the hole in the bottom. Wait ten minutes and empty the saucer. A small daily splash wets only the top, so the roots stay shallow and the plant suffers on the first hot day.
Soil is like a sponge: it should be damp all through, but never dripping.
Which of your plants dries out first, and why?|What would you change in winter?
Test the soil before you water.|Water deeply, then empty the saucer.
Feel the soil in one pot and write down whether it is dry.`,
  Portuguese: `Regar uma planta|Objetivo|Onde você está|Passos|Sinta a terra|Molhe as raízes|Para refletir|Revisão|Sua ação de 2 minutos
Você rega o manjericão toda manhã, e mesmo assim as folhas amarelam e caem. A vizinha esquece o dela por dias, e ele cresce bonito.
Você saberá decidir quando uma planta precisa de água.
Você sabe escolher um vaso, mas regar ainda parece adivinhação.
Enfie um dedo três centímetros na terra. Se ele sair frio e sujo, as raízes têm água suficiente e você deve esperar. Se sair limpo e seco, a planta está com sede. A superfície engana, porque o sol e o vento a secam muito antes das camadas mais fundas. As raízes também precisam de ar, e apodrecem na terra que nunca seca.
Sabendo quando regar, resta a questão da quantidade.
Despeje devagar em volta do caule até a água sair pelo furo do fundo. Espere dez minutos e esvazie o prato. Um pouquinho por dia molha só a parte de cima, então as raízes ficam rasas e a planta sofre no primeiro dia de calor.
A terra é como uma esponja: deve ficar toda úmida, mas nunca pingando.
Qual das suas plantas seca primeiro, e por quê?|O que você mudaria no inverno?
Teste a terra antes de regar.|Regue bem e esvazie o prato.
Sinta a terra de um vaso e anote se ela está seca.`,
  German: `Eine Pflanze gießen|Ziel|Wo du stehst|Schritte|Die Erde fühlen|Die Wurzeln tränken|Zum Nachdenken|Zusammenfassung|Deine Aufgabe für 2 Minuten
Du gießt dein Basilikum jeden Morgen, und trotzdem werden die Blätter gelb und fallen ab. Deine Nachbarin vergisst ihres tagelang, und es gedeiht.
Du kannst entscheiden, wann eine Pflanze Wasser braucht.
Du kannst einen Topf wählen, aber beim Gießen rätst du noch.
Stecke einen Finger drei Zentimeter in die Erde. Ist er kühl und schmutzig, haben die Wurzeln genug Wasser und du solltest warten. Ist er sauber und trocken, hat die Pflanze Durst. Die Oberfläche täuscht, weil Sonne und Wind sie lange vor den tieferen Schichten trocknen. Wurzeln brauchen auch Luft und faulen in Erde, die nie trocknet.
Nach dem Zeitpunkt bleibt die Frage nach der Menge.
Gieße langsam um den Stiel, bis Wasser aus dem Loch im Boden läuft. Warte zehn Minuten und leere den Untersetzer. Ein kleiner Schluck am Tag nässt nur oben, also bleiben die Wurzeln flach und die Pflanze leidet am ersten heißen Tag.
Erde ist wie ein Schwamm: Sie soll ganz feucht sein, aber nie tropfen.
Welche deiner Pflanzen trocknet zuerst aus, und warum?|Was würdest du im Winter ändern?
Prüfe die Erde vor dem Gießen.|Gieße gründlich und leere den Untersetzer.
Fühle die Erde in einem Topf und notiere, ob sie trocken ist.`,
  Russian: `Полив растения|Цель|Где вы сейчас|Шаги|Проверьте землю|Напоите корни|Вопросы для размышления|Итоги|Задание на 2 минуты
Вы поливаете базилик каждое утро, а его листья всё равно желтеют и опадают. Соседка забывает о своём на несколько дней, и он отлично растёт.
Вы сможете решить, когда растению нужна вода.
Вы умеете выбирать горшок, но поливаете пока наугад.
Погрузите палец в землю на три сантиметра. Если он прохладный и грязный, корням хватает воды и нужно подождать. Если он чистый и сухой, растение хочет пить. Поверхность обманывает, потому что солнце и ветер сушат её намного раньше глубоких слоёв. Корням нужен и воздух, и они гниют в земле, которая никогда не просыхает.
Когда поливать, понятно, остаётся вопрос количества.
Лейте медленно вокруг стебля, пока вода не потечёт из отверстия на дне. Подождите десять минут и слейте воду из поддона. Небольшой ежедневный полив смачивает только верх, поэтому корни остаются мелкими и растение страдает в первый жаркий день.
Земля похожа на губку: она должна быть влажной насквозь, но не мокрой.
Какое из ваших растений высыхает первым и почему?|Что бы вы изменили зимой?
Проверяйте землю перед поливом.|Поливайте обильно и сливайте лишнее.
Потрогайте землю в одном горшке и запишите, сухая ли она.`,
  Japanese: `植物の水やり|目標|あなたの現在地|手順|土に触れる|根まで濡らす|考えてみましょう|まとめ|2分でできること
毎朝バジルに水をやっているのに、葉は黄色くなって落ちてしまいます。隣の人は何日も忘れているのに、元気に育っています。
植物に水が必要な時を判断できるようになります。
鉢は選べますが、水やりはまだ勘に頼っています。
指を土に三センチ差し込みます。指が冷たく汚れていれば、根には十分な水があるので待ちましょう。きれいで乾いていれば、植物は水を欲しがっています。表面は日光と風で深い層よりずっと早く乾くため、当てになりません。根には空気も必要で、乾くことのない土の中では腐ってしまいます。
時期が分かれば、残るのは量の問題です。
底の穴から水が流れ出るまで、茎の周りにゆっくり注ぎます。十分待ってから受け皿を空にします。毎日少しだけやると上の方しか濡れないので、根が浅いままになり、最初の暑い日に植物が弱ります。
土はスポンジのようなものです。全体が湿っていても、水が滴ってはいけません。
あなたの植物のうち、最初に乾くのはどれでしょうか。|冬には何を変えますか。
水やりの前に土を確かめます。|たっぷりやって、受け皿を空にします。
鉢を一つ選んで土に触れ、乾いているかを書き留めましょう。`,
  Chinese: `给植物浇水|目标|你在哪里|步骤|摸一摸土|浇透根部|思考|总结|2分钟行动
你每天早上都给罗勒浇水，它的叶子却还是发黄掉落。邻居好几天都忘了浇，她的那盆反而长得很好。
你将能判断植物什么时候需要水。
你会挑选花盆，但浇水还是靠猜。
把手指插进土里三厘米。如果手指又凉又脏，说明根部水分充足，你应该再等一等。如果手指干净又干燥，说明植物渴了。表面会误导你，因为阳光和风让它比深层干得早得多。根也需要空气，在一直不干的土里会腐烂。
知道了何时浇水，剩下的问题是浇多少。
绕着茎慢慢浇，直到水从盆底的孔流出来。等十分钟，再把托盘里的水倒掉。每天只浇一点只能打湿表层，所以根扎得很浅，天一热植物就会受不了。
土壤就像海绵：应该整个湿润，但不能滴水。
你的哪盆植物最先变干，为什么？|到了冬天你会怎样调整？
浇水之前先检查土壤。|浇透以后倒空托盘。
摸一摸一个花盆里的土，记下它是不是干的。`,
  Arabic: `سقي النبات|الهدف|أين أنت الآن|الخطوات|تحسس التربة|اسق الجذور|أسئلة للتأمل|الخلاصة|تمرين في دقيقتين
تسقي الريحان كل صباح، ومع ذلك تصفر أوراقه وتسقط. أما جارتك فتنسى ريحانها أياما، وهو ينمو بقوة.
ستتمكن من تحديد متى يحتاج النبات إلى الماء.
تعرف كيف تختار الأصيص، لكن السقي ما زال تخمينا.
أدخل إصبعك ثلاثة سنتيمترات في التربة. إذا خرج باردا ومتسخا فلدى الجذور ماء كاف وعليك أن تنتظر. وإذا خرج نظيفا وجافا فالنبات عطشان. السطح يخدعك، لأن الشمس والرياح تجففانه قبل الطبقات العميقة بوقت طويل. تحتاج الجذور إلى الهواء أيضا، وتتعفن في التربة التي لا تجف أبدا.
بعد معرفة وقت السقي يبقى سؤال الكمية.
اسكب الماء ببطء حول الساق حتى يخرج من الثقب في الأسفل. انتظر عشر دقائق ثم أفرغ الصحن. القليل من الماء كل يوم يبلل السطح فقط، فتبقى الجذور سطحية ويعاني النبات في أول يوم حار.
التربة تشبه الإسفنجة: يجب أن تكون رطبة كلها دون أن تقطر.
أي نباتاتك يجف أولا، ولماذا؟|ماذا ستغير في الشتاء؟
افحص التربة قبل السقي.|اسق بعمق ثم أفرغ الصحن.
تحسس التربة في أصيص واحد واكتب هل هي جافة.`,
  Hindi: `पौधे को पानी देना|लक्ष्य|आप कहाँ हैं|चरण|मिट्टी छुएँ|जड़ें भिगोएँ|सोचिए|सारांश|2 मिनट का काम
आप हर सुबह तुलसी को पानी देते हैं, फिर भी उसके पत्ते पीले होकर गिर जाते हैं। पड़ोसन कई दिन भूल जाती है, और उसका पौधा खूब बढ़ता है।
आप तय कर सकेंगे कि पौधे को पानी कब चाहिए।
आप गमला चुन सकते हैं, पर पानी अब भी अंदाज़े से देते हैं।
मिट्टी में तीन सेंटीमीटर तक उँगली डालें। अगर वह ठंडी और गंदी निकले, तो जड़ों के पास पर्याप्त पानी है और आपको रुकना चाहिए। अगर वह साफ़ और सूखी निकले, तो पौधा प्यासा है। सतह धोखा देती है, क्योंकि धूप और हवा उसे गहरी परतों से बहुत पहले सुखा देती हैं। जड़ों को हवा भी चाहिए, और वे कभी न सूखने वाली मिट्टी में सड़ जाती हैं।
समय जान लेने के बाद मात्रा का सवाल बचता है।
तने के चारों ओर धीरे-धीरे पानी डालें, जब तक वह नीचे के छेद से बहने न लगे। दस मिनट रुकें और तश्तरी खाली कर दें। रोज़ का थोड़ा पानी केवल ऊपरी हिस्सा भिगोता है, इसलिए जड़ें उथली रहती हैं और पहले गर्म दिन ही पौधा मुरझा जाता है।
मिट्टी स्पंज की तरह है: पूरी नम रहे, पर कभी टपके नहीं।
आपका कौन सा पौधा सबसे पहले सूखता है, और क्यों?|सर्दियों में आप क्या बदलेंगे?
पानी देने से पहले मिट्टी जाँचें।|गहरा पानी दें, फिर तश्तरी खाली करें।
एक गमले की मिट्टी छुएँ और लिखें कि वह सूखी है या नहीं।`,
  Thai: `การรดน้ำต้นไม้|เป้าหมาย|คุณอยู่ตรงไหน|ขั้นตอน|สัมผัสดิน|รดให้ถึงราก|ชวนคิด|สรุป|ลงมือใน 2 นาที
คุณรดน้ำโหระพาทุกเช้า แต่ใบก็ยังเหลืองและร่วง ส่วนเพื่อนบ้านลืมรดไปหลายวัน ต้นของเธอกลับงอกงามดี
คุณจะตัดสินใจได้ว่าต้นไม้ต้องการน้ำเมื่อใด
คุณเลือกกระถางเป็นแล้ว แต่การรดน้ำยังเป็นการเดาอยู่
จิ้มนิ้วลงไปในดินสามเซนติเมตร ถ้านิ้วเย็นและเปื้อน แสดงว่ารากมีน้ำเพียงพอและคุณควรรอก่อน ถ้านิ้วสะอาดและแห้ง แสดงว่าต้นไม้กระหายน้ำ ผิวดินทำให้เข้าใจผิด เพราะแดดและลมทำให้แห้งก่อนชั้นที่ลึกกว่ามาก รากต้องการอากาศด้วย และจะเน่าในดินที่ไม่เคยแห้ง
เมื่อรู้เวลารดน้ำแล้ว ก็เหลือเรื่องปริมาณ
เทน้ำช้าๆ รอบลำต้นจนน้ำไหลออกจากรูที่ก้นกระถาง รอสิบนาทีแล้วเทน้ำในจานรองทิ้ง การรดเพียงเล็กน้อยทุกวันทำให้เปียกแค่ด้านบน รากจึงอยู่ตื้นและต้นไม้จะเหี่ยวในวันแรกที่อากาศร้อน
ดินเหมือนฟองน้ำ ควรชื้นทั่วทั้งก้อน แต่ต้องไม่มีน้ำหยด
ต้นไม้ต้นใดของคุณแห้งก่อน และเพราะอะไร|ในฤดูหนาวคุณจะปรับเปลี่ยนอย่างไร
ตรวจดินก่อนรดน้ำทุกครั้ง|รดให้ชุ่มแล้วเทน้ำในจานรองทิ้ง
สัมผัสดินในกระถางหนึ่งใบแล้วจดว่าดินแห้งหรือชื้น`,
  Finnish: `Kasvin kastelu|Tavoite|Missä olet nyt|Vaiheet|Tunnustele multaa|Kastele juuret|Pohdittavaa|Kertaus|Tee heti
Kastelet basilikasi joka aamu, ja silti sen lehdet kellastuvat ja putoavat. Naapurisi unohtaa omansa päiviksi, ja se kukoistaa.
Osaat päättää, milloin kasvi tarvitsee vettä.
Osaat valita ruukun, mutta kastelu tuntuu yhä arvailulta.
Työnnä sormi kolme senttiä multaan. Jos se on viileä ja likainen, juurilla on tarpeeksi vettä ja sinun kannattaa odottaa. Jos se on puhdas ja kuiva, kasvilla on jano. Pinta johtaa harhaan, koska aurinko ja tuuli kuivattavat sen kauan ennen syvempiä kerroksia. Juuret tarvitsevat myös ilmaa, ja ne mätänevät mullassa, joka ei koskaan kuivu.
Kun ajankohta on selvä, jäljelle jää kysymys määrästä.
Kaada hitaasti varren ympärille, kunnes vettä valuu pohjan reiästä. Odota kymmenen minuuttia ja tyhjennä aluslautanen. Pieni päivittäinen loraus kastelee vain pinnan, joten juuret jäävät mataliksi ja kasvi kärsii ensimmäisenä kuumana päivänä.
Multa on kuin pesusieni: sen pitää olla läpeensä kostea, mutta ei valuva.
Mikä kasveistasi kuivuu ensimmäisenä ja miksi?|Mitä muuttaisit talvella?
Kokeile multaa ennen kastelua.|Kastele kunnolla ja tyhjennä lautanen.
Tunnustele yhden ruukun multaa ja kirjoita ylös, onko se kuivaa.`,
};

export type Language = keyof typeof TRANSLATIONS;
export type Element =
  "hook" | "goal" | "position" | "transition" | "analogy" | "questions" | "review" | "action";

/** Depth is 1 for the title, 2 for a section and 3 for a step. The number is as "3." or "3.1". */
type Style = (text: string, depth: number, number: string) => string;

const stepNumber = (depth: number, number: string) => (depth === 3 ? `${number.at(-1)}. ` : "");

export const STYLES = {
  atx: (text, depth, number) => `${"#".repeat(depth)} ${stepNumber(depth, number)}${text}\n`,
  "one deep level": (text) => `#### ${text}\n`,
  setext: (text, depth) => `${text}\n${depth === 1 ? "===" : "---"}\n`,
  "bold lines": (text) => `**${text}**\n`,
  "bold, with the text straight under": (text) => `**${text}:**`,
  "numbered headings": (text, depth, number) => `${"#".repeat(depth)} ${number} ${text}\n`,
  "numbered lines": (text, _, number) => `${number} ${text}\n`.trimStart(),
  "emoji headings": (text, depth) => `${"#".repeat(depth)} 🌱 ${text}\n`,
  "emoji lines": (text) => `🌱 ${text}\n`,
} satisfies Record<string, Style>;

export function lessonIn(language: Language, style: Style = STYLES.atx, without?: Element): string {
  const [names = "", hook, goal, position, first, transition, second, analogy, questions, review, action] =
    TRANSLATIONS[language].split("\n");
  const heading = (index: number, depth: number, number: string) =>
    style(names.split("|")[index] ?? "", depth, number);
  const list = (items = "") => `- ${items.replaceAll("|", "\n- ")}`;
  const pieces: [Element | "", string][] = [
    ["", heading(0, 1, "")],
    ["hook", `${hook}\n`],
    ["goal", `${heading(1, 2, "1.")}\n${goal}\n`],
    ["position", `${heading(2, 2, "2.")}\n${position}\n`],
    ["", `${heading(3, 2, "3.")}\n\n${heading(4, 3, "3.1")}\n${first}\n`],
    ["transition", `${transition}\n`],
    ["", `${heading(5, 3, "3.2")}\n${second}\n`],
    ["analogy", `> ${analogy}\n`],
    ["questions", `${heading(6, 2, "4.")}\n${list(questions)}\n`],
    ["review", `${heading(7, 2, "5.")}\n${list(review)}\n`],
    ["action", `${heading(8, 2, "6.")}\n${action}\n`],
  ];
  return pieces.flatMap(([element, text]) => (element === without ? [] : text)).join("\n");
}
