/** The wording of what a model says to us, around the text or in place of it. */

const anyOf = (...patterns: string[]) => patterns.join("|");

export const ASSENT = anyOf(
  "sure(?: thing)?|certainly|of course|okay|ok|absolutely|understood|got it|no problem|alright",
  "(?:sorry|(?:my )?apologies|i apologi[sz]e)(?: (?:about|for) [^.,!]{1,40})?",
  "claro|certo|com certeza|por supuesto|de acuerdo|bien sûr|d'accord|natürlich|gerne?|certamente",
  "natuurlijk|конечно|хорошо|好的|当然|はい|承知しました|もちろんです|네|물론입니다",
);

const HANDING_OVER = anyOf(
  "(?:[\\w ]{1,30}! )?(?:here(?:'s| is| are)|below (?:is|are|you(?:'ll| will) find)) .{0,60}(?:lesson|notes|project|version|draft|markdown)",
  "(?:aqui (?:está|estão|vai)|seguem?) .{0,40}(?:lição|aula|notas|projeto|versão)",
  "aquí (?:está|están|tienes) .{0,40}(?:lección|notas|proyecto|versión)",
  "voici .{0,40}(?:leçon|notes|projet|version)|hier (?:ist|sind) .{0,40}(?:lektion|notizen|projekt|fassung)",
  "ecco .{0,40}(?:lezione|appunti|progetto)|вот .{0,40}(?:урок|заметки|проект)|以下是|以下が",
);

const GREETING = new RegExp(
  `^[*_]*(?:(?:${ASSENT})(?:[\\s\\p{P}]*$|\\p{P}+\\s*(?:${HANDING_OVER}))|${HANDING_OVER})`,
  "iu",
);

const SIGN_OFF = new RegExp(
  `^[*_(]*(?:${anyOf(
    "(?:please |just )?let me know (?:if|whether) (?:you(?:'d| would) like|you (?:want|need)|(?:this|that|it) (?:works|meets|fits)|any|there)",
    "would you like .{0,80}(?:this|the) (?:lesson|draft|project)|let me know how you(?:'d| would) like",
    "(?:this|the) (?:lesson|draft|project) (?:above )?(?:follows|meets|covers all) .{0,40}(?:request|structure|form|requirement)",
    "(?:would you like|do you want|want) me to|(?:shall|should) i (?:also |now )?(?:write|add|make|create|adjust|shorten|expand)",
    "if you(?:'d| would)? (?:like|want|need|prefer).{0,80}\\b(?:i can|i could|i'm happy to|let me know)",
    "i hope (?:this|that|the lesson) (?:lesson |draft |version )?(?:helps(?: you)?(?:[.!]| with)|meets|fits|is what|works for)",
    "feel free to (?:ask (?:me|for|if)|let me know|adjust (?:the|this) (?:lesson|tone|length))",
    "i can (?:also )?(?:shorten|expand|adjust|rewrite|revise)|(?:word count|total words): ",
    "espero que (?:isso |isto |esto |te |lhe |le )?(?:ajude|ayude|sirva|atenda)|(?:quer|gostaria|deseja) que eu|se (?:você )?(?:quiser|preferir), (?:eu )?posso",
    "(?:me avise|avise-me|me diga|avísame|dime|hazme saber) (?:se|si) (?:você )?(?:quiser|quer|precisar|quieres|necesitas)|¿(?:quieres|te gustaría|desea) que|si (?:quieres|lo deseas), puedo",
    "j'espère que cela|(?:souhaitez|voulez)-vous que je|veux-tu que je|si (?:vous le souhaitez|tu veux), je peux|dites-moi si vous",
    "ich hoffe, (?:das|dies) hilft|(?:möchtest du|möchten sie), dass ich|soll ich (?:die|den|das|noch)|(?:lass|lassen sie) (?:es )?mich wissen",
    "spero che (?:questo )?(?:ti )?(?:aiuti|sia utile)|vuoi che (?:io )?(?:la |lo )?(?:accorci|modifichi|aggiunga)|fammi sapere se",
    "надеюсь, это поможет|дайте знать, если|если хотите, (?:я )?могу",
    "希望这.{0,12}帮助|如果?(?:你|您)?需要.{0,30}(?:告诉我|我可以)|.{0,40}必要(?:であれば|でしたら|な場合).{0,30}お知らせください",
  )})`,
  "iu",
);

const WHAT_WAS_ASKED = "help|assist|write|create|provide|comply|continue|fulfil|do that";

const DECLINING = new RegExp(
  `^[*_]*(?:${anyOf(
    "(?:i'm|i am) (?:\\w+ )?(?:sorry|afraid|unable|not able)|sorry, (?:but )?i|i apologi[sz]e|unfortunately, i|as an ai",
    `i (?:can(?:no|')t|won't|will not|must decline to) (?:${WHAT_WAS_ASKED})`,
    "(?:sure\\W+|of course\\W+)?(?:i'd|i would|i'm|i am) (?:be )?(?:happy|glad) to.{0,200}\\?",
    "before i (?:write|begin|start)|(?:could|can) you (?:please )?(?:clarify|tell me|provide|confirm|specify|share)|i need (?:a bit |some )?more",
    "desculp[ea]|sinto muito|não posso ajudar|lo siento|no puedo ayudar|(?:je suis )?désolée?|je ne peux pas",
    "(?:es )?tut mir leid|ich kann (?:dabei|das) (?:leider )?nicht|mi dispiace|извините|к сожалению, я|很?抱歉|对不起|申し訳|죄송",
  )})`,
  "isu",
);

const DECLINING_ANYWHERE = new RegExp(
  `\\bi (?:can(?:no|')t|won't|am unable to|'m unable to) (?:${WHAT_WAS_ASKED})|your (?:message|request) (?:was|got|seems|appears)|what would you like me to`,
  "i",
);

const plain = (text: string) => text.trim().replaceAll("’", "'");

export const isGreeting = (line: string) => GREETING.test(plain(line));
export const isSignOff = (paragraph: string) => SIGN_OFF.test(plain(paragraph));
export const isDeclining = (text: string) => DECLINING.test(plain(text));
export const mentionsDeclining = (text: string) => DECLINING_ANYWHERE.test(plain(text));
