import { fieldsOf, textOf, type YamlField, type YamlNode } from "../text/yaml-tree.ts";
import { looksLikeId } from "./numbering.ts";
import {
  ASIDE_WORDS,
  COUNT_WORDS,
  DESCRIPTION_KEYS,
  FILLER_WORDS,
  hasWord,
  ID_KEYS,
  isLessonWord,
  isModuleWord,
  LESSER_TITLE_KEYS,
  LESSON_WORDS,
  NUMBER_KEYS,
  TITLE_KEYS,
} from "./vocabulary.ts";

/** One module or lesson as written: an item of a list, or a value of a map with its key. */
export interface Entry {
  key: string | undefined;
  node: YamlNode;
  line: number;
}

export type Role = "lesson" | "module";

/** The entries of a list, or of a map keyed by id or title. A map that describes one thing has none. */
export function entriesOf(node: YamlNode): Entry[] {
  if (node.kind === "text") return [];
  if (node.kind === "list") {
    const items = node.items.filter((item) => item.kind !== "text" || item.text !== "");
    // A lower-case key that every item has is the name of a field, not an id or a title.
    const keys = new Set(items.map((item) => fieldsOf(item)[0]?.key ?? ""));
    const shareKey = items.length > 1 && keys.size === 1 && !/\p{Lu}/u.test([...keys].join());
    return items.map((item) => listEntry(item, shareKey));
  }
  const wrapped = node.fields.find(
    ({ key, value }) => /^(items|list|lista)$/i.test(key) && value.kind === "list",
  );
  if (wrapped) return entriesOf(wrapped.value);
  const fields = node.fields.filter(({ words, value }) => !(hasWord(words, COUNT_WORDS) && textOf(value)));
  const isCollection = fields.every(
    (field) =>
      looksLikeId(field.key) || (!isKnownKey(field.words) && !/^\d+$/.test(textOf(field.value) ?? "")),
  );
  return isCollection ? fields.map(fieldEntry) : [];
}

export function fieldEntry({ key, value, line }: YamlField): Entry {
  return { key, node: value, line };
}

function listEntry(node: YamlNode, shareKey: boolean): Entry {
  const [only, ...more] = fieldsOf(node);
  if (!only || more.length > 0) return { key: undefined, node, line: node.line };
  if (!shareKey && !isKnownKey(only.words)) return fieldEntry(only);
  const isWrapper = only.value.kind === "map" && /^(lesson|aula|module|modulo)$/.test(only.words.join());
  return { key: undefined, node: isWrapper ? only.value : node, line: node.line };
}

function isKnownKey(words: string[]): boolean {
  const bare = words.filter((word) => !isLessonWord(word) && !isModuleWord(word) && !FILLER_WORDS.has(word));
  const name = bare.join("_");
  return (
    name === "" ||
    name === "slug" ||
    [TITLE_KEYS, ID_KEYS, NUMBER_KEYS, DESCRIPTION_KEYS].some((keys) => keys.has(name))
  );
}

/** A key without the words that only repeat what the entry is: a lesson's `lesson_title` is its `title`. */
export function ownName({ words }: YamlField, role: Role): string {
  const isOwn = (word: string) =>
    role === "module" ? isModuleWord(word) : isLessonWord(word) || /^(chapter|unit|section)$/.test(word);
  return words.filter((word) => !isOwn(word) && !FILLER_WORDS.has(word)).join("_");
}

/** The field with text under the first of `keys`. The choice never depends on the order they were written in. */
export function ownField(entry: Entry, role: Role, keys: Iterable<string>): YamlField | undefined {
  // A lesson's `unit_id` points at its module, unless the lesson has nothing better to go by.
  const distance = ({ words }: YamlField) => words.length + (words.some(isModuleWord) ? 10 : 0);
  const fields = fieldsOf(entry.node)
    .filter((field) => textOf(field.value))
    .sort((a, b) => distance(a) - distance(b))
    .map((field) => ({ field, name: ownName(field, role) }));
  for (const key of keys) {
    const found = fields.find(({ name }) => name === key);
    if (found) return found.field;
  }
  return undefined;
}

export interface Naming {
  id: string | undefined;
  title: string | undefined;
  /** The field the title came from, which is therefore not a detail. */
  titleField: YamlField | undefined;
}

export function nameOf(entry: Entry, role: Role): Naming {
  const { key, node } = entry;
  if (node.kind !== "map") return { ...nameOfPlainEntry(key, textOf(node)), titleField: undefined };
  // `lesson: 3` is a number, and `lesson: Soil` a title.
  const bare = node.fields.filter(
    (field) =>
      ownName(field, role) === "" &&
      textOf(field.value) &&
      (role === "module" || !field.words.some(isModuleWord)),
  );
  const bareId = bare.find((field) => looksLikeId(textOf(field.value) ?? ""));
  const keyIsId = key !== undefined && looksLikeId(key);
  const titleField =
    ownField(entry, role, TITLE_KEYS) ??
    bare.find((field) => !looksLikeId(textOf(field.value) ?? "")) ??
    ownField(entry, role, LESSER_TITLE_KEYS) ??
    (key === undefined || keyIsId ? node.fields.find(mayBeTitle) : undefined);
  const id =
    textOf(ownField(entry, role, ID_KEYS)?.value) ??
    (keyIsId || titleField ? key : undefined) ??
    textOf((ownField(entry, role, NUMBER_KEYS) ?? bareId)?.value);
  return { id, title: textOf(titleField?.value) ?? (keyIsId ? undefined : key), titleField };
}

function nameOfPlainEntry(key: string | undefined, text: string | undefined): Omit<Naming, "titleField"> {
  if (key === undefined) {
    return text !== undefined && isReference(text)
      ? { id: text, title: undefined }
      : { id: undefined, title: text };
  }
  if (looksLikeId(key) || (text !== undefined && /^[a-z\d_-]+$/.test(key))) return { id: key, title: text };
  // YAML reads the unquoted title `- Knots: the basics` as a map of one field.
  return { id: undefined, title: text === undefined ? key : `${key}: ${text}` };
}

/** `1984` and `B12` can be titles; `1.2`, `3` and `m1-l2` are not. */
function isReference(text: string): boolean {
  return looksLikeId(text) && !/\s|^\d{3,}$|^[A-Z]\d+$|^\d+\p{L}$/u.test(text);
}

/** Where the keys are in a language we lack, the title is the first text that could be one. */
function mayBeTitle({ words, value }: YamlField): boolean {
  const text = textOf(value) ?? "";
  const isOther =
    isKnownKey(words) ||
    hasWord(words, ASIDE_WORDS) ||
    words.some(isModuleWord) ||
    hasWord(words, LESSON_WORDS) ||
    /dura|status|type|level|file|path|url|date/.test(words.join());
  return !isOther && /\p{L}/u.test(text) && !looksLikeId(text) && !/^(true|false)$/i.test(text);
}

/** Whether a key can claim a count of lessons, as `lessons: 4` or `total_lessons: 4` does. */
export function isLessonCountKey({ words }: YamlField): boolean {
  return (
    hasWord(words, LESSON_WORDS) &&
    words.every((word) => LESSON_WORDS.has(word) || COUNT_WORDS.has(word) || FILLER_WORDS.has(word))
  );
}
