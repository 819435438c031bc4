import {
  fieldsOf,
  nestedFields,
  textAt,
  textOf,
  tryYaml,
  type YamlField,
  type YamlNode,
} from "../text/index.ts";
import type { QuizQuestion } from "./question.ts";
import { parseQuiz, type Quiz } from "./quiz.ts";
import {
  ACCEPTED,
  ANSWER,
  ANSWER_INDEX,
  EXPLANATION,
  IS_RIGHT,
  OPTION_NAME,
  OPTION_TEXT,
  OPTIONS,
  QUESTION,
  QUESTIONS,
  SCENARIO,
  TITLE,
  TYPE,
} from "./quiz-keys.ts";
import { kindNamed, questionFrom } from "./stated-question.ts";

interface Option {
  name: string | undefined;
  text: string;
  right: boolean;
}

/** Dogear's own shape, or the common ones that people bring. A question whose answer would be a guess is skipped. */
export function readQuiz(text: string): Quiz & { skipped: number } {
  const own = parseQuiz(text);
  if (own) return { ...own, skipped: 0 };
  const { fields, all } = findQuestions(text);
  const questions = all.flatMap((item) => readQuestion(fieldsOf(item)) ?? []);
  return { title: textAt(fields, TITLE) ?? "", questions, skipped: all.length - questions.length };
}

/** Where the questions that `readQuiz` skips begin. */
export function unmarkableLines(text: string): number[] {
  return findQuestions(text).all.flatMap((item) => (readQuestion(fieldsOf(item)) ? [] : item.line));
}

function findQuestions(text: string): { fields: YamlField[]; all: YamlNode[] } {
  const fields = (tryYaml(text) ?? []).flatMap((document) => nestedFields(document));
  const list = nestedAt(fields, QUESTIONS);
  return { fields, all: list?.kind === "list" ? list.items : [] };
}

/** The list or map under the first of `names` that has one. */
function nestedAt(fields: YamlField[], names: string[]): YamlNode | undefined {
  const nested = fields.filter(({ value }) => value.kind !== "text");
  return names.flatMap((name) => nested.filter(({ words }) => words.join("_") === name))[0]?.value;
}

/** One text, or a list of them. */
function textsAt(fields: YamlField[], names: string[]): string[] {
  const [one, list] = [textAt(fields, names), nestedAt(fields, names)];
  if (one !== undefined) return [one];
  return list?.kind === "list" ? list.items.map((item) => textOf(item) ?? "") : [];
}

function readQuestion(all: YamlField[]): QuizQuestion | undefined {
  const type = textAt(all, TYPE);
  // "answers" are its options, unless it has others or is to be typed.
  const listed = nestedAt(
    all,
    kindNamed(type) === "short" ? OPTIONS.filter((name) => !ANSWER.includes(name)) : OPTIONS,
  );
  const fields = all.filter(({ value }) => value !== listed);
  const options = readOptions(listed);
  return questionFrom({
    question: [textAt(fields, SCENARIO), textAt(fields, QUESTION)].filter(Boolean).join("\n\n"),
    explanation: textAt(fields, EXPLANATION) ?? "",
    type,
    options: options.map(({ text }) => text),
    right: rightOptions(fields, options),
    answers: textsAt(fields, ANSWER),
    accepted: textsAt(fields, ACCEPTED),
    keys: all.map(({ words, value }) => [words.join("_"), value.kind !== "text"]),
  });
}

function readOptions(node: YamlNode | undefined): Option[] {
  const named = fieldsOf(node).map(({ key, value }) => readOption(value, key));
  const options = node?.kind === "list" ? node.items.map((item) => readOption(item)) : named;
  // "A) …", "B) …": the letters are names, and every format letters the options itself.
  const lettered = options.every(({ text }, index) =>
    new RegExp(`^${letterOf(index)}[).:] `, "i").test(text),
  );
  return lettered ? options.map((option) => ({ ...option, text: option.text.slice(3) })) : options;
}

function readOption(node: YamlNode, key?: string): Option {
  const fields = fieldsOf(node);
  const [only] = fields.length === 1 && fields[0]?.key.length === 1 ? fields : [];
  return {
    name: key ?? only?.key ?? textAt(fields, OPTION_NAME),
    text: textOf(only?.value ?? node) ?? textAt(fields, OPTION_TEXT) ?? "",
    right: /^(?:true|yes|sim|s[ií])$/i.test(textAt(fields, IS_RIGHT) ?? ""),
  };
}

function letterOf(index: number): string {
  return String.fromCharCode(97 + (index % 26));
}

/** None, unless every answer that is stated can be found. */
function rightOptions(fields: YamlField[], options: Option[]): number[] {
  const indexes = textsAt(fields, ANSWER_INDEX).map((index) => (index ? Number(index) : -1));
  const flagged = options.flatMap(({ right }, index) => (right ? index : []));
  const stated = textsAt(fields, ANSWER).flatMap((answer) => {
    const whole = optionMeant(answer, options);
    return whole >= 0 || !LETTERS.test(answer)
      ? whole
      : (answer.match(/\b[a-z]\b/gi) ?? []).map((letter) => optionMeant(letter, options));
  });
  const found = [indexes, flagged, stated].find(({ length }) => length > 0) ?? [];
  return found.every((index) => index in options) ? [...new Set(found)].sort((a, b) => a - b) : [];
}

/** "A, C" or "A and C" */
const LETTERS = /^[a-z](?:(?: ?[,;&+] ?|,? and )[a-z])+$/i;

/** A bare 2 may count from 0 or from 1, so a number is an answer only where it names or is an option. */
function optionMeant(stated: string, options: Option[]): number {
  const tests: ((option: Option, index: number) => boolean)[] = [
    ({ name }) => name?.toLowerCase() === stated.toLowerCase(),
    ({ text }) => text === stated || text === stated.replace(/^[a-z][).:] /i, ""),
    (_, index) => letterOf(index) === stated.toLowerCase(),
    ({ text }) => text.toLowerCase() === stated.toLowerCase(),
  ];
  const found = tests.map((test) => options.filter(test)).find(({ length }) => length > 0) ?? [];
  return found.length === 1 && found[0] ? options.indexOf(found[0]) : -1;
}
