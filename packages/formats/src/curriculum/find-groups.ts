import { countOf, fieldsOf, type YamlField, type YamlNode } from "../text/yaml-tree.ts";
import { type Entry, entriesOf, fieldEntry, isLessonCountKey, nameOf } from "./entries.ts";
import { looksLikeId } from "./numbering.ts";
import {
  ASIDE_WORDS,
  FILLER_WORDS,
  hasWord,
  isLessonWord,
  isModuleWord,
  LESSON_WORDS,
  MODULE_WORDS,
} from "./vocabulary.ts";

/** A module as written, with the lessons written inside it. */
export interface Group {
  entry: Entry;
  lessons: Entry[];
}

/** Entries under one key, or side by side under keys such as `module_1` and `module_2`. */
export interface Collection {
  /** As written. Of several keys, the first. */
  key: string;
  line: number;
  words: string[];
  entries: Entry[];
}

export function collectionsIn(node: YamlNode): Collection[] {
  const fields = fieldsOf(node).filter(({ words }) => !hasWord(words, ASIDE_WORDS));
  const numbered = new Map<string, YamlField[]>();
  const collections: Collection[] = [];
  for (const field of fields) {
    const [word = ""] = field.words;
    if (looksLikeId(field.key) && (isLessonWord(word) || isModuleWord(word))) {
      const siblings = numbered.get(word) ?? [];
      numbered.set(word, siblings);
      siblings.push(field);
    } else
      collections.push({
        key: field.key,
        line: field.line,
        words: field.words,
        entries: entriesOf(field.value),
      });
  }
  for (const [word, siblings] of numbered) {
    const { key = word, line = node.line } = siblings[0] ?? {};
    collections.push({ key, line, words: [word], entries: siblings.map(fieldEntry) });
  }
  return collections.filter(({ entries }) => entries.length > 0);
}

/** `lessons`, `course_lessons` and `aulas_do_curso` hold lessons; `lesson_structure` does not. */
export function namesLessons(words: string[]): boolean {
  const last = words.findLast((word) => !/^(list|lista|plan|plans|details|outline|titles)$/.test(word));
  return (
    LESSON_WORDS.has(last ?? "") ||
    (/s$/.test(words[0] ?? "") && LESSON_WORDS.has(words[0] ?? "") && FILLER_WORDS.has(words[1] ?? ""))
  );
}

export function declaredLessons({ node }: Entry): number | undefined {
  return fieldsOf(node)
    .filter(isLessonCountKey)
    .map(({ value }) => countOf(value))
    .find((count) => count !== undefined);
}

/**
 * Reads a collection as modules. One rule picks the lessons for all of them, so that a module whose lessons are
 * not yet listed does not have its topics taken for lessons.
 */
export function findGroups({ words, entries }: Collection): Group[] {
  const groups = entries.flatMap((entry) => groupsByName(entry, hasWord(words, MODULE_WORDS)));
  if (groups.some(({ lessons }) => lessons.length > 0)) return groups;

  const counted = entries.some((entry) => declaredLessons(entry) !== undefined);
  const inner = entries.map(({ node }) => collectionsIn(node));
  const [best] = inner
    .flat()
    .map((collection) => ({ key: collection.words.join(), score: likeness(collection, counted) }))
    .filter(({ score }) => score > 0)
    .sort((a, b) => b.score - a.score || a.key.localeCompare(b.key));
  return entries.map((entry, index) => ({
    entry,
    lessons: inner[index]?.find((collection) => collection.words.join() === best?.key)?.entries ?? [],
  }));
}

/** Of three levels, the one called "modules" is kept, or else the one that holds the lessons. */
function groupsByName(entry: Entry, isModule: boolean): Group[] {
  if (entry.node.kind === "list") return [{ entry, lessons: entriesOf(entry.node) }];
  const collections = collectionsIn(entry.node);
  const lessons = collections.filter(({ words }) => namesLessons(words)).flatMap(({ entries }) => entries);
  const below = collections
    .filter(({ words }) => !namesLessons(words) && (lessons.length === 0 || words.some(isModuleWord)))
    .flatMap(({ words, entries }) =>
      entries
        .filter(({ node }) => node.kind === "map")
        .flatMap((inner) => groupsByName(inner, hasWord(words, MODULE_WORDS))),
    );
  const lessonsBelow = below.flatMap((group) => group.lessons);
  if (lessonsBelow.length === 0 || isModule) return [{ entry, lessons: [...lessons, ...lessonsBelow] }];
  return lessons.length > 0 ? [{ entry, lessons }, ...below] : below;
}

/** How much a collection inside a module looks like its lessons, where nothing is called that. 0 is not at all. */
function likeness({ words, entries }: Collection, counted: boolean): number {
  const known = words.some((word) => isLessonWord(word) || isModuleWord(word));
  const described = entries.every((entry) => entry.node.kind === "map" && nameOf(entry, "lesson").title);
  if (described) return known ? 3 : 2;
  return known && !counted ? 1 : 0;
}
