import { type Entry, nameOf } from "../curriculum/entries.ts";
import { looksLikeId, numbersIn } from "../curriculum/numbering.ts";
import { hasWord, isModuleWord, MODULE_WORDS } from "../curriculum/vocabulary.ts";
import { fieldsOf, textOf, type YamlField } from "../text/yaml-tree.ts";
import type { Present } from "./marks.ts";

type Home = Present & { slug: string | undefined };

/** For each lesson, the fields that name its module. A `week` that does so only now and then is about something else. */
export function findPointers(lessons: { entry: Entry; home: Home }[]): YamlField[][] {
  const unrelated = new Set<string>();
  const found = lessons.map(({ entry, home }) => {
    const { titleField } = nameOf(entry, "lesson");
    return fieldsOf(entry.node).filter((field) => {
      const text = textOf(field.value);
      if (text === undefined || field === titleField || !field.words.some(isModuleWord)) return false;
      const agrees = kindOfName(text, home) !== undefined;
      if (!agrees && !hasWord(field.words, MODULE_WORDS)) unrelated.add(field.key);
      return agrees;
    });
  });
  return found.map((fields) => fields.filter(({ key }) => !unrelated.has(key)));
}

/** Which of a module's names a text is, if any. */
export function kindOfName(text: string, { entry, id, title, slug, module }: Home) {
  // Where no list gives the modules titles, the pointer is the only place for one.
  if (text === title && (!entry || text !== id)) return "title";
  if (text === id) return "id";
  if (text === slug) return "slug";
  if (looksLikeId(text)) return numbersIn(text).join() === module ? "number" : undefined;
  return text.toLowerCase() === title.toLowerCase() ? "title" : undefined;
}
