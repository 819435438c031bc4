import { createHash } from "node:crypto";
import type { QuizQuestion } from "./question.ts";
import type { Quiz } from "./quiz.ts";

/**
 * Deals the right answers evenly over the positions, since models favour one. The order comes from a hash of
 * the questions: the same for the same quiz, and no help to a student. A question whose words depend on the
 * order of its options keeps that order.
 */
export function spreadAnswers(quiz: Quiz): Quiz {
  const seed = JSON.stringify(quiz.questions.map(({ question }) => question));
  const free = quiz.questions.filter((question) => question.kind === "choice").filter(canShuffle);
  const places = new Map(
    [...new Set(free.map(({ options }) => options.length))].map((width) => {
      const count = free.filter(({ options }) => options.length === width).length;
      return [width, deal(count, width, seed)];
    }),
  );
  return {
    ...quiz,
    questions: quiz.questions.map((question) => {
      if (question.kind === "several" && canShuffle(question)) return shuffled(question);
      if (question.kind !== "choice" || !free.includes(question)) return question;
      const { options, answer } = question;
      const place = places.get(options.length)?.shift() ?? answer;
      const right = options.slice(answer, answer + 1);
      const moved = options.toSpliced(answer, 1).toSpliced(place, 0, ...right);
      return { ...question, options: moved, answer: place, explanation: relettered(question, moved) };
    }),
  };
}

function shuffled(question: Extract<QuizQuestion, { kind: "several" }>): QuizQuestion {
  const order = (option: string) => roll(`${option} ${question.question}`);
  const options = question.options.toSorted((a, b) => order(a) - order(b));
  const answers = options.flatMap((option, index) =>
    question.answers.includes(question.options.indexOf(option)) ? index : [],
  );
  return { ...question, options, answers, explanation: relettered(question, options) };
}

function roll(seed: string): number {
  return createHash("sha256").update(seed).digest().readUInt32BE();
}

function deal(count: number, width: number, seed: string): number[] {
  for (let round = 0; ; round += 1) {
    const first = roll(`${round} first ${seed}`);
    const places = Array.from({ length: count }, (_, index) => ({
      index,
      order: roll(`${round} ${index} ${seed}`),
    }))
      .sort((a, b) => a.order - b.order)
      .map(({ index }) => (first + index) % width);
    if (count < 4 || width < 2 || !isCycle(places, width)) return places;
  }
}

/** As A B C D is, and D C B A, and B D A C B D. */
function isCycle(places: number[], width: number): boolean {
  const strides = new Set(
    places.slice(1).map((place, index) => (place - (places[index] ?? 0) + width) % width),
  );
  const repeats = places.slice(width).every((place, index) => place === places[index]);
  return strides.size === 1 || (places.length > width + 1 && repeats);
}

// A model's explanation often names an option by its letter or its place, and a shuffle must not make that untrue.
// So a letter is changed only where it can mean nothing else, and in any doubt the question keeps its order.

type Question = Extract<QuizQuestion, { options: string[] }>;

const LETTERS = "ABCD";
const LETTER = /(?<![\p{sc=Latn}\p{sc=Cyrl}\p{N}'’_\\])[A-DА-Г](?![\p{sc=Latn}\p{sc=Cyrl}\p{N}_])/gu;
/** "Option B", or a sentence that begins "B is right". */
const SURE_LETTER =
  /(?<=\b[Oo]ption )[A-D]\b(?![+#])|(?<=^|[.!?;] )[A-D](?= is (?:right|wrong|correct|incorrect)\b)/g;
/** "A pinch", but neither "A keeps" nor "A correctly". */
const ARTICLE =
  /(?<=^|[.!?:] )A(?= (?!\w*(?:s|ly|ed)\b|(?:and|or|would|can|will|é|está|es|est|ist|è)(?!\p{L}))\p{Ll})/gu;

const OPTION =
  "one|options?|answers?|choices?|opç(?:ão|ões)|alternativas?|respostas?|opci[oó]n(?:es)?|respuestas?|réponses?|antwort(?:en)?|opzion[ei]|rispost[ae]|odpowied\\S+|вариант|ответ";
const PLACE =
  "first|second|third|fourth|last|prim\\S+|segund[oa]|second[ae]|ter[cz]\\S+|[qc]uart[oa]|[úu]ltim[oa]|premi\\S+|\\S+ième|derni\\S+|erste|zweite|dritte|vierte|letzte|pierwsza|druga|перв\\S+|втор\\S+|трет\\S+|последн\\S+";
const BY_PLACE = new RegExp(
  `(?:${PLACE})(?: \\w+)? (?:${OPTION})|(?:${OPTION})\\s*\\(?(?:[0-4]|[b-d]\\b|a is)|\\b[a-d]\\)|第[一二三四1-4]|[1-4一二三四]つ目|最后一`,
  "iu",
);
const ABOUT_OTHERS =
  /\babove\b|\b(?:below|of these|both|neither)\s*\.?$|^(?:all|none|both|neither) of (?:these|them)|anteriores|acima|ci-dessus|oben genannt|precedenti|powyższ|перечисленн|以上|上記|\b[A-Da-d1-4] (?:and|or|e|y|et|und) [B-Db-d2-4]\b/iu;

/** Whether its options can change places, given that `relettered` then puts the explanation right. */
function canShuffle({ question, options, explanation }: Question): boolean {
  if (options.some((option) => ABOUT_OTHERS.test(option))) return false;
  const [all, sure, articles] = [LETTER, SURE_LETTER, ARTICLE].map(
    (each) => explanation.match(each)?.length ?? 0,
  );
  // As in "vitamin C", or a question about options A and B of its own.
  const isSubject = [question, ...options].some((text) => text.replace(ARTICLE, "").search(LETTER) >= 0);
  const lettersAreClear = all === articles || (all === sure && !isSubject);
  return lettersAreClear && !BY_PLACE.test(explanation.replace(SURE_LETTER, "X"));
}

/** The explanation, for these options in their new order. */
function relettered({ options: before, explanation }: Question, options: string[]): string {
  return explanation.replace(
    SURE_LETTER,
    (letter) => LETTERS[options.indexOf(before[LETTERS.indexOf(letter)] ?? "")] ?? letter,
  );
}
