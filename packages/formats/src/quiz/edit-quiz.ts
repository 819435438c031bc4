import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  parse,
  parseDocument,
  Scalar,
  stringify,
  visit,
  YAMLMap,
  YAMLSeq,
} from "yaml";
import { pairUp } from "../text/pair-up.ts";
import { optionsOf } from "./marking.ts";
import type { QuizQuestion } from "./question.ts";
import { needsType, parseQuiz, type Quiz, renderQuiz } from "./quiz.ts";
import { kindNamed } from "./stated-question.ts";

/**
 * Puts what the quiz form shows into a quiz's file. The keys and comments that it does not show stay, each with
 * its question or option, wherever that has moved.
 */
export function editQuiz(text: string, path: string, quiz: Quiz): string {
  const yaml = editYaml(text, quiz);
  return /\.json$/i.test(path) ? `${JSON.stringify(parse(yaml), undefined, 2)}\n` : yaml;
}

function editYaml(text: string, quiz: Quiz): string {
  const before = parseQuiz(text);
  // Every scalar stays as written, so that 007 does not become 7.
  const file: Document = parseDocument(text, { schema: "failsafe" });
  if (!before || !isMap(file.contents)) return (/^(?:#.*\n)*/.exec(text)?.[0] ?? "") + renderQuiz(quiz);
  // Two questions may share their options by an alias, and the form changes only one of them.
  visit(file, { Alias: (_, alias) => copyOf(alias.resolve(file)) });

  setText(file.contents, "title", quiz.title);
  const likenesses = [
    ({ question }: QuizQuestion) => question,
    ({ explanation }: QuizQuestion) => explanation || undefined,
    (question: QuizQuestion) => ("options" in question ? JSON.stringify(question.options) : undefined),
  ];
  editList(file.contents, "questions", [before.questions, quiz.questions], likenesses, editQuestion);
  return file.toString({ lineWidth: 0, flowCollectionPadding: false });
}

function copyOf(node: ReturnType<Scalar["clone"]> | undefined) {
  const copy = node?.clone();
  return isNode(copy) ? Object.assign(copy, { anchor: undefined }) : undefined;
}

function editQuestion(node: unknown, now: QuizQuestion, was: QuizQuestion | undefined): YAMLMap {
  const map = isMap(node) ? node : new YAMLMap();
  setText(map, "question", now.question);
  // New keys go before an explanation that closes the question.
  const last = String(map.items.at(-1)?.key) === "explanation" ? map.items.splice(-1) : [];

  if (was && was.kind !== now.kind) {
    const keepsOptions = "options" in was && "options" in now;
    for (const key of keepsOptions ? ["type"] : ["type", "options", "answer", "accept"]) map.delete(key);
    // Keys that came with its options could be taken for a part of its new answer.
    if (!("options" in now) && map.items.length > 1) setText(map, "type", now.kind);
  }
  if (needsType(now) && kindNamed(String(map.get("type"))) !== now.kind) setText(map, "type", now.kind);

  if (now.kind === "true-false") {
    if (was?.kind !== now.kind || was.answer !== now.answer)
      map.set("answer", new Scalar(String(now.answer)));
  } else if (now.kind === "short") {
    editAccepted(map, now.accepted, was?.kind === now.kind ? was.accepted : []);
  } else {
    editOptions(map, optionsOf(now), was && "options" in was ? optionsOf(was) : { options: [], right: [] });
  }
  map.items.push(...last);
  if (now.explanation || map.has("explanation")) setText(map, "explanation", now.explanation);
  return map;
}

type Options = ReturnType<typeof optionsOf>;

function editOptions(map: YAMLMap, now: Options, was: Options): void {
  const isAmongRight = ({ options, right }: Options, text?: string) =>
    right.some((index) => options[index] === text);
  editList(map, "options", [was.options, now.options], [String], (option, text, wasText) => {
    const [isRight, wasRight] = [isAmongRight(now, text), isAmongRight(was, wasText)];
    if (isScalar(option) && !isRight) return withText(option, text);
    const fields = isMap(option) ? option : new YAMLMap();
    if (isScalar(option)) fields.set("text", option);
    setText(fields, "text", text);
    if (isRight && !wasRight) fields.set("correct", "true");
    if (wasRight && !isRight) fields.delete("correct");
    return fields;
  });
}

function editAccepted(map: YAMLMap, now: string[], was: string[]): void {
  if (JSON.stringify(now) === JSON.stringify(was)) return;
  map.delete("answer");
  const list = map.get("accept", true);
  const listed = isSeq(list) ? list.items.map(String) : [];
  editList(map, "accept", [listed, now], [String], (item, text) =>
    withText(isScalar(item) ? item : new Scalar<unknown>(undefined), text),
  );
}

/** An item is the one that it was if they share a likeness, or else a place. */
function editList<Item>(
  parent: YAMLMap,
  key: string,
  [before, after]: [Item[], Item[]],
  likenesses: ((item: Item) => string | undefined)[],
  edit: (node: unknown, now: Item, was: Item | undefined) => unknown,
): void {
  const found = parent.get(key, true);
  const list = isSeq(found) ? found : new YAMLSeq();
  // The parser gives the comment above the first item to the list, where it would stay when that item moved.
  const [first] = list.items;
  if (isNode(first) && list.commentBefore) {
    first.commentBefore = list.commentBefore;
    list.commentBefore = null;
  }
  const numbered = (items: Item[]) => items.map((item, index) => [index, { item, index }] as const);
  const origins = pairUp(numbered(after), numbered(before), [
    ...likenesses.map(
      (likeness) =>
        ({ item }: { item: Item }) =>
          likeness(item),
    ),
    ({ index }) => String(index),
  ]);
  list.items = after.map((item, index) => {
    const origin = origins.get(index) ?? -1;
    return edit(list.items[origin], item, before[origin]);
  });
  parent.set(key, list);
}

function setText(map: YAMLMap, key: string, text: string): void {
  const found = map.get(key, true);
  map.set(key, withText(isScalar(found) ? found : new Scalar<unknown>(undefined), text));
}

function withText(scalar: Scalar, text: string): Scalar {
  if (typeof scalar.value === "string" && scalar.value.trim() === text) return scalar;
  scalar.value = text;
  // Other tools read an unquoted 1.10 as a number.
  scalar.type = /^["']/.test(stringify(text)) ? "QUOTE_DOUBLE" : undefined;
  return scalar;
}
