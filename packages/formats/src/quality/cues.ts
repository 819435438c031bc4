import { fold } from "../text/words.ts";

const UNSPACED = /[\p{sc=Han}\p{sc=Hira}\p{sc=Kana}\p{sc=Thai}\p{sc=Hangul}\p{sc=Arabic}\p{So}]/u;

export type Cue = (text: string) => boolean;

/** Phrases with commas between them. A trailing "*" stands for any ending, a leading "^" for the text's start. */
function cue(...lines: string[]): Cue {
  const phrases = lines.flatMap((line) => fold(line).split(/,\s*/));
  const [spaced, unspaced] = [false, true].map((wanted) =>
    phrases.filter((phrase) => UNSPACED.test(phrase) === wanted).join("|"),
  );
  const edge = "[\\p{L}\\p{M}]";
  const words = `(?<!${edge})(?:${spaced?.replaceAll("*", `${edge}*`)})(?!${edge})`;
  const pattern = new RegExp(unspaced ? `${words}|${unspaced}` : words, "u");
  return (text) => pattern.test(fold(text).replaceAll("’", "'"));
}

/** Extra evidence only: a lesson in the form that its prompt asks for needs none of these words. */
export const HEADING_CUES = {
  goal: cue(
    "🎯, goal, goals, objective*, outcome*, aim, aims, you will learn, you'll learn, objetivo*, meta, vai aprender",
    "objectif*, obiettiv*, ziel, ziele, lernziel*, цель, цели, 目標, 目标, ゴール, ねらい, 목표, هدف, أهداف",
    "लक्ष्य, उद्देश्य, เป้าหมาย, วัตถุประสงค์",
  ),
  position: cue(
    "📍, position, where you, where we, starting point, prerequisite*, before you, already know, so far",
    "onde voce, onde estamos, posicao, ponto de partida, donde estas, punto de partida, ou vous en, ou tu en",
    "dove sei, wo du, wo sie, standort, ausgangs*, где вы, где мы, где ты, 現在地, 你在哪, 现状, 起点, 현재 위치",
    "أين أنت, موقعك, आप कहाँ, อยู่ตรงไหน, จุดเริ่มต้น",
  ),
  steps: cue(
    "steps, step by step, passos, passo a passo, etapas, pasos, etapes, passaggi, schritte, шаги",
    "手順, ステップ, 步骤, 步驟, 단계, خطوات, चरण, ขั้นตอน",
  ),
  reflection: cue(
    "🤔, reflect*, think about, questions, check your*, reflex*, reflet*, reflita, pergunta*, pregunta*",
    "rifless*, nachdenken, fragen, вопрос*, подума*, 考えて, 思考, 생각해, تأمل, أسئلة, सोचि*, विचार, ชวนคิด, คำถาม",
  ),
  review: cue(
    "review, recap*, summary, takeaway*, key points, in short, remember, wrap*, conclusion, revisao, resum*",
    "conclusao, repaso, retenir, riepilogo, zusammenfassung, ruckblick, fazit, итог*, резюме, まとめ, 復習",
    "总结, 小结, 回顾, 總結, 요약, ملخص, خلاصة, مراجعة, सारांश, สรุป, ทบทวน",
  ),
  action: cue(
    "action, try, your turn, exercise*, practice, challenge, do this, do it, acao, sua vez, pratica, pratique",
    "exercicio*, desafio, accion, ejercicio*, exercice*, a vous, esercizio, aufgabe, ubung, задание, практика",
    "やってみ, 実践, 行动, 练习, 실습, تمرين, تطبيق, अभ्यास, ลงมือ",
  ),
};

export const statesGoal = cue(
  "by the end, you will be able, you'll be able, you will learn, you'll learn, you will know, you'll know",
  "ao final, ao fim, voce vai aprender, sabera, sera capaz, al final, al terminar, aprenderas, a la fin",
  "alla fine, am ende, к концу, научитесь, ようになり, 学完, 你将能, في نهاية, ستتمكن, के अंत, เมื่อจบ",
);

export const statesPosition = cue(
  "so far, you already, you have already, you've already, by now, last time, until now, if you have never",
  "if you've never, you may feel, ate aqui, ate agora, voce ja, hasta ahora, ya sabes, jusqu'ici, vous savez deja",
  "finora, bisher, du kennst, вы уже, これまで, すでに, 你已经, حتى الآن, अब तक, ที่ผ่านมา",
);

export const onlyAnnounces = cue(
  "^in this lesson, ^this lesson, ^welcome, ^nesta aula, ^esta aula, ^bem-vind*, ^en esta leccion, ^bienvenid*",
  "^dans cette lecon, ^in dieser lektion, ^willkommen, ^в этом уроке, ^このレッスン, ^本课, ^في هذا الدرس, ^इस पाठ, ^ในบทเรียนนี้",
);

export const leadsOn = cue(
  "^now, ^next, ^then, ^once, ^so, ^finally, ^with that, ^after that, ^agora, ^depois, ^em seguida, ^com isso",
  "^por fim, ^ahora, ^luego, ^maintenant, ^ensuite, ^ora, ^poi, ^jetzt, ^nun, ^danach, ^теперь, ^затем, ^далее",
  "^次に, ^では, ^接下来, ^现在, ^이제, ^الآن, ^بعد ذلك, ^अब, ^ต่อไป",
);

export const compares = cue(
  "is like, are like, it's like, works like, just like, much like, think of, as if, analog*, metaphor*, metafora*",
  "e como um*, funciona como, como se fosse, pense em, es como, c'est comme, e come, ist wie, wie ein*, как будто",
  "похож*, подобно, аналог*, のような, たとえるなら, 就像, 好比, 마치, يشبه, تشبه, की तरह, เหมือน, เปรียบ",
);

export const sumsUp = cue(
  "^in short, ^to sum up, ^in summary, ^to recap, ^em resumo, ^resumindo, ^en resumen, ^en resume, ^in sintesi",
  "^kurz gesagt, ^zusammengefasst, ^итак, ^まとめると, ^总之, ^باختصار, ^संक्षेप, ^สรุป",
);

export const namesMinutes = cue("minut*, min, минут*, 分間, 分で, 分钟, 分鐘, دقيق, دقائق, मिनट, นาที");
