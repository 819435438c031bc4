import { wordSet, wordsOf } from "../text/words.ts";
import { LONGEST_ANSWER } from "./marking.ts";
import type { QuizQuestion } from "./question.ts";
import { ACCEPTED, ANSWER, OPTIONS } from "./quiz-keys.ts";

/** What a file says of a question, whatever its keys are called. Few files name its kind, so that is worked out. */
export interface StatedQuestion {
  question: string;
  explanation: string;
  type: string | undefined;
  options: string[];
  /** Indexes into the options. */
  right: number[];
  /** What is given as its answer, if it has no options. */
  answers: string[];
  /** What is expressly given as the answers that may be typed. */
  accepted: string[];
  /** Its keys as folded words joined by "_", and whether each holds more than a text. */
  keys: [key: string, isNested: boolean][];
}

/** By their words, run together. "Multiple choice" is said of one right answer and of several, so it is not here. */
const TYPES: [QuizQuestion["kind"] | "unmarkable", RegExp][] = [
  ["true-false", /^(?:true(?:or)?false|tf|vf|bool|yesno|verdade[ir]+o|vrai|wahr|richtig|vero)/],
  [
    "several",
    /^(?:several|multi(?:ple)?(?:select|answer|respons|correct)|select(?:all|many|multi)|checkbox)/,
  ],
  ["choice", /^(?:choice$|single|radio)/],
  ["short", /^(?:short|fill|respostacurta|respuestacorta|reponsecourte|kurzantwort|rispostabreve)/],
  [
    "unmarkable",
    /^(?:essay|open|long|free|discurs|dissert|abert|abiert|ouvert|offen|reflect|match|order|sequen|rank|sort)/,
  ],
];

const TRUE = wordSet("true verdadeiro verdadeira verdadero verdadera vrai wahr vero");
const FALSE = wordSet("false falso falsa faux falsch");
/** Unless the file says that they mean true and false, these may be what a learner is to type. */
const YES = wordSet("t v w y 1 yes sim si oui ja richtig certo");
const NO = wordSet("f n 0 no nao non nein errado");

const NOT_OPTIONS = [
  ...ANSWER,
  ...ACCEPTED,
  ..."tags topics keywords lessons objectives hints sources".split(" "),
];
/** The longest answer that is taken for one to type, unless the file says so. A longer one is an essay's model answer. */
const BRIEF = { words: 4, characters: 40 };

export function kindNamed(type: string | undefined) {
  const words = wordsOf(type ?? "").join("");
  return TYPES.find(([, pattern]) => pattern.test(words))?.[0];
}

export function truthOf(answer: string, yes = TRUE, no = FALSE): boolean | undefined {
  const word = wordsOf(answer).join(" ");
  return yes.has(word) || no.has(word) ? yes.has(word) : undefined;
}

/** Undefined if its kind or its answer would be a guess. */
export function questionFrom(stated: StatedQuestion): QuizQuestion | undefined {
  const { question, explanation, options, right } = stated;
  const named = kindNamed(stated.type);
  if (!question) return undefined;
  if (options.length === 0) {
    const key = named === "short" || named === "true-false" || !named ? keyOf(stated, named) : undefined;
    return key && { ...key, question, explanation };
  }
  const [answer] = right;
  if (options.length < 2 || options.includes("") || answer === undefined) return undefined;
  if (right.length === 1 && named !== "several")
    return { kind: "choice", question, options, answer, explanation };
  return !named || named === "several"
    ? { kind: "several", question, options, answers: right, explanation }
    : undefined;
}

function keyOf({ answers, accepted, keys }: StatedQuestion, named: "short" | "true-false" | undefined) {
  const typed = [...new Set([...answers, ...accepted])];
  const short =
    typed.length > 0 && typed.every(({ length }) => length > 0 && length <= LONGEST_ANSWER)
      ? { kind: "short" as const, accepted: typed }
      : undefined;
  if (named === "short" || (!named && accepted.length > 0)) return short;
  // "answer: Paris" beside options that were not understood must not turn into a question to type.
  if (!named && keys.some(couldHoldOptions)) return undefined;

  const [only = ""] = answers.length === 1 ? answers : [];
  const answer = truthOf(only) ?? (named && truthOf(only, YES, NO));
  if (answer !== undefined) return { kind: "true-false" as const, answer };
  return !named && answers.every(isBrief) ? short : undefined;
}

function couldHoldOptions([name, isNested]: StatedQuestion["keys"][number]): boolean {
  return (
    OPTIONS.includes(name) || /^(?:\w+_)?[a-e1-5]$/.test(name) || (isNested && !NOT_OPTIONS.includes(name))
  );
}

/** A lone letter names an option, or stands for true or false. */
function isBrief(answer: string): boolean {
  const fits = answer.length <= BRIEF.characters && answer.split(" ").length <= BRIEF.words;
  return fits && !/^\(?[a-z][).]?$/i.test(answer);
}
