import type { Curriculum } from "../curriculum/curriculum.ts";
import { isLessonCountKey } from "../curriculum/entries.ts";
import {
  ASIDE_WORDS,
  COUNT_WORDS,
  FILLER_WORDS,
  hasWord,
  isModuleWord,
  MODULE_WORDS,
} from "../curriculum/vocabulary.ts";
import { countOf, nestedFields, textOf, type YamlField } from "../text/yaml-tree.ts";
import type { PresentOutline } from "./plan-outline.ts";
import type { Source } from "./source.ts";
import { setValue } from "./write-scalar.ts";

/** Keeps right the course's totals of lessons and modules, where they were right. */
export function updateTotals(
  source: Source,
  outline: PresentOutline,
  before: Curriculum,
  after: Curriculum,
): void {
  const entries = new Set([...outline.modules, ...outline.lessons].map(({ entry }) => entry?.node));
  const header = nestedFields(
    source.root,
    ({ words, value }) => !entries.has(value) && !hasWord(words, ASIDE_WORDS),
  );
  for (const field of header) {
    const total = isLessonCountKey(field) ? lessonTotal : isModuleCountKey(field) ? moduleTotal : undefined;
    if (!total || countOf(field.value) !== total(before) || total(before) === total(after)) continue;
    const written = (textOf(field.value) ?? "").replace(/\d+/, String(total(after)));
    setValue(source, source.origin(field.value), written);
  }
}

function lessonTotal({ lessons, modules }: Curriculum): number {
  return lessons.length || modules.reduce((sum, { declaredLessons = 0 }) => sum + declaredLessons, 0);
}

function moduleTotal({ modules }: Curriculum): number {
  return modules.length;
}

/** `total_units` counts modules, but `weeks: 6` may be the course's length. */
function isModuleCountKey({ words }: YamlField): boolean {
  const [subject = "", ...more] = words.filter((word) => !COUNT_WORDS.has(word) && !FILLER_WORDS.has(word));
  const isCount = hasWord(words, COUNT_WORDS) || (MODULE_WORDS.has(subject) && subject.endsWith("s"));
  return more.length === 0 && isModuleWord(subject) && isCount;
}
