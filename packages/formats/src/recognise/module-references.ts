import { isLessonWord, isModuleWord } from "../curriculum/vocabulary.ts";
import { fold, wordSet } from "../text/words.ts";

/** The modules that a name or a heading points at by number. */
export interface ModuleReference {
  /** `module-2` and `m2` are explicit. `quiz-2` is bare, as it may be only the second quiz. `1.2` is a lesson. */
  kind: "explicit" | "bare" | "lesson" | "none";
  /** Each is a first and a last number, which are equal for a single module. */
  spans: [string, string][];
  /** The words that are no part of the reference. */
  rest: string[];
}

const COPY_NUMBER = /\(\d+\)$|(?<!\p{L})v\d+(?:\.\d+)*/gu;
const UP_TO = wordSet("to through thru a ao ate al bis");
const AND = wordSet(", + & and e y et und");
const PLURALS = wordSet("modules modulos moduli units unidades weeks semanas chapters capitulos");

export function readReference(text: string): ModuleReference {
  const spaced = fold(text.slice(0, 300).replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2")).replace(COPY_NUMBER, " ");
  const tokens: string[] = spaced.match(/\d+(?:\.\d+)*|[\p{L}\p{M}]+|[,+&]/gu) ?? [];
  const labelled = tokens.findIndex((token, at) => isNumber(token) && isModuleLabel(tokens[at - 1]));
  const first = labelled >= 0 ? labelled : tokens.findIndex(isNumber);
  const words = (some: string[]) => some.filter((token) => !/^[,+&]$/.test(token));
  if (first < 0) return { kind: "none", spans: [], rest: words(tokens) };

  const { numbers, joins, end } = readNumbers(tokens, first);
  const before = tokens.slice(0, labelled >= 0 ? first - 1 : first);
  const rest = words([...before, ...tokens.slice(end)]);
  const namesLesson = tokens.some(
    (token, at) => token.includes(".") || (isNumber(token) && isLessonLabel(tokens[at - 1]) && labelled < at),
  );
  const isPair = joins.length === 1 && joins[0] === "next";
  if (namesLesson || (labelled < 0 && isPair)) return { kind: "lesson", spans: [], rest };

  const [one = "", two = ""] = numbers;
  // In `module-1-3-ways-to-fold` the 3 belongs to the title.
  const opensTitle = isPair && !PLURALS.has(tokens[first - 1] ?? "") && tokens.length - end > 1;
  if (opensTitle)
    return { kind: "explicit", spans: [[one, one]], rest: words([...before, two, ...tokens.slice(end)]) };
  const spans = numbers.map((number, at): [string, string] => {
    const isRange = at > 0 && (isPair || joins[at - 1] === "up-to");
    return [isRange ? (numbers[at - 1] ?? number) : number, number];
  });
  return { kind: labelled >= 0 ? "explicit" : "bare", spans, rest };
}

function readNumbers(tokens: string[], first: number) {
  const numbers: string[] = [];
  const joins: ("next" | "up-to" | "and")[] = [];
  for (let at = first; ; ) {
    numbers.push(String(Number(tokens[at])));
    const end = at + 1;
    const word = tokens[end] ?? "";
    at = end;
    while (UP_TO.has(tokens[at] ?? "") || AND.has(tokens[at] ?? "")) at++;
    if (isModuleLabel(tokens[at])) at++;
    if (!isNumber(tokens[at])) return { numbers, joins, end };
    joins.push(UP_TO.has(word) ? "up-to" : AND.has(word) ? "and" : "next");
  }
}

/** Four digits are a year. */
function isNumber(token = ""): boolean {
  return /^\d{1,3}(?:\.\d+)*$/.test(token);
}

export function isModuleLabel(token = ""): boolean {
  return token === "m" || token === "mod" || isModuleWord(token);
}

function isLessonLabel(token = ""): boolean {
  return token === "l" || isLessonWord(token);
}
