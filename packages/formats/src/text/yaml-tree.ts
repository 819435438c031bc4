import { wordsOf } from "./words.ts";

/** YAML with aliases resolved and every scalar as text, so that 1.10 stays 1.10. A null is "". */
export type YamlNode = YamlText | YamlList | YamlMap;

export interface YamlText {
  kind: "text";
  text: string;
  line: number;
}

export interface YamlList {
  kind: "list";
  items: YamlNode[];
  line: number;
}

export interface YamlMap {
  kind: "map";
  fields: YamlField[];
  line: number;
}

export interface YamlField {
  key: string;
  /** The key's folded words: `lessonTitle`, `Lesson title` and `lesson_title` are the same. */
  words: string[];
  value: YamlNode;
  line: number;
}

export function keyWords(key: string): string[] {
  return wordsOf(key.replace(/(\p{Ll})(\p{Lu})/gu, "$1 $2").replace(/(\p{L})(\d)/gu, "$1 $2"));
}

export function fieldsOf(node: YamlNode | undefined): YamlField[] {
  return node?.kind === "map" ? node.fields : [];
}

export function textOf(node: YamlNode | undefined): string | undefined {
  return node?.kind === "text" && node.text !== "" ? node.text : undefined;
}

export function countOf(node: YamlNode | undefined): number | undefined {
  const digits = textOf(node)?.match(/^(\d{1,9})(?: \p{L}+)?$/u)?.[1];
  return digits === undefined ? undefined : Number(digits);
}

/** The text under the first of `keys` that has any. Keys are folded words joined by "_". */
export function textAt(fields: YamlField[], keys: Iterable<string>): string | undefined {
  for (const key of keys) {
    const found = fields.find((field) => field.words.join("_") === key && textOf(field.value));
    if (found) return textOf(found.value);
  }
  return undefined;
}

/** The fields of a map and of the maps inside it, outermost first. Lists are not entered. */
export function nestedFields(node: YamlNode | undefined, enter = (_: YamlField) => true): YamlField[] {
  const found = [...fieldsOf(node)];
  for (const field of found) {
    if (enter(field)) for (const inner of fieldsOf(field.value)) found.push(inner);
  }
  return found;
}
