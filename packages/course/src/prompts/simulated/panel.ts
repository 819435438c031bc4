import { clip } from "../parts/delimit.ts";
import { type Cast, type UnderReview, upTo } from "../parts/panel.ts";
import { simulateLesson } from "./lesson.ts";
import { excerpts, templateLanguage } from "./templates.ts";

/** One student's part: what it asks first, what it asks after that, and what the lesson gains by it. */
type Part = [role: string, concern: string, first: [string, string], later: [string, string], gain: string];

// Each is about the demo's own lesson template, so that the questions fit the text that they follow.
const ENGLISH: Part[] = [
  [
    "a complete beginner",
    "Needs to know where to start.",
    [
      "Step 1 says to find a real case of “§”. Where do I find one, if I have never seen any?",
      "Borrow one. Ask someone who does it to show you their last attempt, and describe that.",
    ],
    [
      "And if my borrowed case turns out to be a bad example?",
      "A bad example serves as well. You are only describing it, and its faults will stand out in step 2.",
    ],
    "If you have no case of your own, borrow someone's last attempt.",
  ],
  [
    "a learner with ten minutes a day",
    "Needs a version that fits a short break.",
    [
      "Three steps is more than I have time for. Can I spread “§” over several days?",
      "Yes: one step a day. Keep your notes in one place, since each step starts from the one before.",
    ],
    ["If I miss a few days, must I start again?", "No. Read your last note aloud, and go on from there."],
    "Short of time, take one step a day.",
  ],
  [
    "a sceptic who has tried this before",
    "Needs a reason to expect a different result.",
    [
      "I tried “§” once and it went wrong. Why would predicting the result first change anything?",
      "A prediction gives you something to compare with. Without one, a failure tells you only that it failed.",
    ],
    [
      "What if my prediction is right, but only by luck?",
      "Change one thing and predict again. Luck seldom holds twice.",
    ],
    "Write the prediction down first, or a failure will not tell you why.",
  ],
  [
    "a learner who studies alone",
    "Needs a way to check progress with nobody to ask.",
    [
      "The lesson keeps mentioning a friend. With nobody to show, how do I know that I have understood “§”?",
      "Record yourself explaining it for a minute, and listen the next day. Where you hesitate, go back.",
    ],
    [
      "And when I hesitate, which step do I go back to?",
      "To step 2. Hesitating usually means that one part still has no name.",
    ],
    "With nobody to show, record your explanation and listen the next day.",
  ],
  [
    "a practitioner filling in gaps",
    "Needs to know what can be skipped.",
    [
      "I already do “§” by habit. Is there anything here for me?",
      "Start at step 3. If you can predict the effect of each change, move on; if not, you have found your gap.",
    ],
    ["How many right predictions are enough?", "Two in a row, each about a different change."],
    "If you do this by habit already, test yourself on this step first.",
  ],
];

const PORTUGUESE: Part[] = [
  [
    "uma pessoa que começa do zero",
    "Precisa saber por onde começar.",
    [
      "O passo 1 pede um caso real de “§”. Onde encontro um, se nunca vi nenhum?",
      "Peça emprestado. Alguém que já faz isso pode mostrar a última tentativa, e você a descreve.",
    ],
    [
      "E se o caso emprestado for um mau exemplo?",
      "Um mau exemplo também serve. Você só vai descrevê-lo, e os defeitos aparecem no passo 2.",
    ],
    "Se você não tem um caso seu, use a última tentativa de outra pessoa.",
  ],
  [
    "alguém com dez minutos por dia",
    "Precisa de uma versão que caiba num intervalo.",
    [
      "Não tenho tempo para três passos. Posso dividir “§” em vários dias?",
      "Pode: um passo por dia. Guarde as notas num lugar só, porque cada passo parte do anterior.",
    ],
    ["Se eu pular alguns dias, preciso recomeçar?", "Não. Leia a última nota em voz alta e siga dali."],
    "Com pouco tempo, faça um passo por dia.",
  ],
  [
    "uma pessoa cética, que já tentou antes",
    "Precisa de um motivo para esperar outro resultado.",
    [
      "Já tentei “§” e deu errado. Por que prever o resultado mudaria alguma coisa?",
      "A previsão dá algo com que comparar. Sem ela, um erro só diz que deu errado.",
    ],
    [
      "E se eu acertar a previsão por sorte?",
      "Mude uma coisa e preveja de novo. A sorte raramente se repete.",
    ],
    "Anote a previsão antes, ou o erro não vai mostrar a causa.",
  ],
  [
    "alguém que estuda sem companhia",
    "Precisa conferir o progresso sem ter a quem perguntar.",
    [
      "A aula fala de uma amiga. Sem ter a quem mostrar, como sei que entendi “§”?",
      "Grave um minuto de explicação e ouça no dia seguinte. Onde você hesitar, volte.",
    ],
    [
      "E quando eu hesitar, volto para qual passo?",
      "Para o passo 2. Hesitar costuma indicar que uma parte ainda não tem nome.",
    ],
    "Sem ter a quem mostrar, grave a sua explicação e ouça no dia seguinte.",
  ],
  [
    "uma pessoa experiente, com lacunas",
    "Precisa saber o que pode pular.",
    [
      "Já faço “§” por hábito. Há algo aqui para mim?",
      "Comece pelo passo 3. Se você prevê o efeito de cada mudança, siga em frente; se não, achou a sua lacuna.",
    ],
    ["Quantas previsões certas bastam?", "Duas seguidas, cada uma sobre uma mudança diferente."],
    "Se você já faz isso por hábito, teste-se primeiro neste passo.",
  ],
];

const SCRIPTS = {
  en: {
    parts: ENGLISH,
    label: "(Simulated)",
    opening: "Please read “§”, and tell the author where it loses you.",
    among: "From the audience:",
    again: ["Could you put that in one sentence that I can keep?", "Gladly:"],
    words: {
      panel: "Review panel",
      round: "Round",
      author: "Author",
      check: "Quality check",
      revised: "The revised lesson replaces the draft.",
      kept: "The revision did worse in the quality check, so the draft is kept.",
    },
  },
  pt: {
    parts: PORTUGUESE,
    label: "(Simulado)",
    opening: "Leiam “§” e digam em que ponto vocês se perdem.",
    among: "Do público:",
    again: ["Dá para resumir isso numa frase que eu possa guardar?", "Claro:"],
    words: {
      panel: "Painel de revisão",
      round: "Rodada",
      author: "Autor",
      check: "Verificação de qualidade",
      revised: "A aula revisada substitui o rascunho.",
      kept: "A revisão foi pior na verificação de qualidade, e o rascunho fica.",
    },
  },
};

function scriptFor({ setting, lesson: { entry, module, before, after } }: UnderReview) {
  const script = SCRIPTS[templateLanguage(setting, module.title, entry.title, ...before, ...after)];
  const say = (text: string) => `${script.label} ${text.replace("§", () => clip(entry.title, 200))}`;
  return { ...script, say };
}

export function simulateCast(review: UnderReview, count: number): Cast {
  const { parts, opening, among, words, say } = scriptFor(review);
  const [audience] = excerpts(review.setting.brief.audience, 1);
  const students = parts.slice(0, count).map(([role, concern]) => ({
    role,
    concern: audience ? `${concern} ${among} “${audience}”` : concern,
  }));
  return { students, opening: say(opening), words };
}

function exchangeOf(review: UnderReview, seat: number, sitting: number): string[] {
  const { parts, again, say } = scriptFor(review);
  const [, , first, later, gain] = parts[seat - 1] ?? [];
  return ([first, later][sitting - 1] ?? [again[0] ?? "", `${again[1]} ${gain}`]).map(say);
}

export function simulateQuestion(review: UnderReview, seat: number, sitting: number): string {
  return exchangeOf(review, seat, sitting)[0] ?? "";
}

export function simulateAnswers(review: UnderReview, count: number, sitting: number): string[] {
  return upTo(count).map((seat) => exchangeOf(review, seat, sitting)[1] ?? "");
}

/** The demo's lesson, with a sentence for each student at the end of its last step. */
export function simulateRevision(review: UnderReview, students: number): string {
  const gains = scriptFor(review)
    .parts.slice(0, students)
    .map(([, , , , gain]) => gain);
  return simulateLesson(review.setting, review.lesson).replace(/^```text$/m, `${gains.join(" ")}\n\n$&`);
}
