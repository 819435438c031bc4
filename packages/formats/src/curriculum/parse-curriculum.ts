import { counted } from "@dogear/basics";
import { badInput } from "@dogear/errors";
import { LIMITS } from "../limits.ts";
import { readYaml } from "../text/read-yaml.ts";
import { wordSet } from "../text/words.ts";
import { countOf, fieldsOf, nestedFields, textAt, textOf, type YamlField } from "../text/yaml-tree.ts";
import { chooseOutline } from "./choose-outline.ts";
import type { Curriculum } from "./curriculum.ts";
import { isLessonCountKey } from "./entries.ts";
import { identifyLessons } from "./identify-lessons.ts";
import { mergeDocuments } from "./merge-documents.ts";
import { type PlacedModule, placeLessons } from "./place-lessons.ts";
import { COURSE_WORDS, FILLER_WORDS, LANGUAGE_KEYS, TITLE_KEYS } from "./vocabulary.ts";

const HEADER_WORDS = wordSet(
  "meta metadata metadados metadatos info information details overview summary structure estrutura estructura",
  "settings config stats statistics totals",
);

/** Reads a curriculum by its structure, whatever its keys are called. Throws a bad-input DogearError. */
export function parseCurriculum(text: string, fileName: string): Curriculum {
  const root = mergeDocuments(readYaml(text, fileName));
  const outline = root && chooseOutline(root, fileName);
  if (!outline || outline.groups.length + outline.flat.length === 0) {
    throw badInput(
      "no-outline",
      text.trim() === "" ? `${fileName} is empty.` : `${fileName} lists no modules or lessons.`,
      'List the modules under "modules:", each with a "title:" and its "lessons:".',
    );
  }
  const nested = outline.groups.reduce((sum, { lessons }) => sum + lessons.length, 0);
  refuseBeyondLimit(outline.flat.length || nested, "lessons", fileName);
  refuseBeyondLimit(outline.groups.length, "modules", fileName);

  const header = nestedFields(root, ({ words }) =>
    words.every((word) => COURSE_WORDS.has(word) || HEADER_WORDS.has(word)),
  );
  const title = courseTitle(header);
  const warnings: string[] = [];
  const placed = placeLessons(outline, title, warnings);
  const lessons = identifyLessons(placed, fileName);
  if (lessons.length === 0) refuseBeyondLimit(countedIn(placed), "lessons", fileName);

  warnings.push(...countWarnings(placed, header, lessons.length));
  for (const { node, line } of placed.flatMap((each) => each.lessons)) {
    const stray = fieldsOf(node).find(({ value }) => value.kind === "text" && value.line === 0);
    if (stray)
      warnings.push(`On line ${line}, a comma cuts off "${stray.key}". Put the whole text in quotes.`);
  }
  return {
    title,
    language: textAt(header, LANGUAGE_KEYS),
    modules: placed.map(({ module }) => module),
    lessons,
    warnings: warnings.map((warning) => `${fileName}: ${warning}`),
    ...(outline.formerList && { formerList: outline.formerList }),
  };
}

function refuseBeyondLimit(count: number, what: string, fileName: string): void {
  if (count <= LIMITS.lessons) return;
  const [found, limit] = [count, LIMITS.lessons].map((number) => number.toLocaleString("en"));
  throw badInput(
    "too-many-lessons",
    `${fileName} has ${found} ${what}, and the limit is ${limit}.`,
    "Split it into several courses.",
  );
}

function courseTitle(header: YamlField[]): string | undefined {
  const own = header.map((field) => ({
    ...field,
    words: field.words.filter((word) => !COURSE_WORDS.has(word) && !FILLER_WORDS.has(word)),
  }));
  return (
    textAt(own, TITLE_KEYS) ??
    textOf(own.find(({ words, value }) => words.length === 0 && textOf(value))?.value)
  );
}

function countedIn(placed: PlacedModule[]): number {
  return placed.reduce((sum, { module }) => sum + (module.declaredLessons ?? 0), 0);
}

function countWarnings(placed: PlacedModule[], header: YamlField[], named: number): string[] {
  const total = header
    .filter(isLessonCountKey)
    .map(({ value }) => countOf(value))
    .find((count) => count !== undefined);
  if (named === 0) {
    const claimed = countedIn(placed) || total;
    return [
      claimed
        ? `${counted(claimed, "lesson is", "lessons are")} counted, but none is named.`
        : "No lesson is named.",
    ];
  }
  const mismatch = (subject: string, declared: number, listed: number) =>
    `${subject} declares ${counted(declared, "lesson")} but lists ${listed}. The list was used.`;
  const warnings = placed.flatMap(({ module: { title, declaredLessons }, lessons }) => {
    if (declaredLessons === undefined)
      return lessons.length === 0 ? [`Module "${title}" has no lessons.`] : [];
    return declaredLessons === lessons.length
      ? []
      : [mismatch(`Module "${title}"`, declaredLessons, lessons.length)];
  });
  return total === undefined || total === named
    ? warnings
    : [mismatch("The course", total, named), ...warnings];
}
