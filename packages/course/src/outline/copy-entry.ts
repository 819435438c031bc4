import { isDeepStrictEqual } from "node:util";
import { DogearError } from "@dogear/errors";
import type { Role } from "../curriculum/entries.ts";
import { parseCurriculum } from "../curriculum/parse-curriculum.ts";
import { arrange, pieceOf } from "./arrange.ts";
import { cleanLines } from "./clean-lines.ts";
import { editCurriculum } from "./edit-curriculum.ts";
import type { OutlineEdit } from "./outline-edit.ts";
import { presentOutline } from "./plan-outline.ts";
import { Source } from "./source.ts";
import { required, Unsupported } from "./unsupported.ts";

/** An earlier curriculum's text, and the edit that would give it today's outline. */
export interface Earlier {
  text: string;
  outline: OutlineEdit;
}

/**
 * Replaces the entry at `index` by the one that the earlier text has for it, comments and all. That text is first given
 * today's outline, so that the entry's numbers and references are today's. Where the file has since been written in a
 * way that the entry does not fit, the text comes back as it was.
 */
export function copyEntry(
  text: string,
  fileName: string,
  earlier: Earlier,
  role: Role,
  index: number,
): string {
  try {
    const from = locate(editCurriculum(earlier.text, fileName, earlier.outline), fileName, role, index);
    const into = locate(text, fileName, role, index);
    const piece = pieceOf(from.source, from.item);
    const wanted = into.siblings.map((item) => ({ item: item === into.item ? piece : item }));
    arrange(into.source, into.siblings, wanted);

    const edited = into.restore(into.source.take());
    const lessons = into.parsed.lessons.map((lesson, at) =>
      (role === "lesson" ? at : lesson.moduleIndex) === index
        ? { ...lesson, details: from.parsed.lessons[at]?.details }
        : lesson,
    );
    const read = parseCurriculum(edited, fileName);
    const titles = [read, into.parsed].map(({ modules }) => modules.map(({ id, title }) => [id, title]));
    const fits = isDeepStrictEqual(titles[0], titles[1]);
    return fits && isDeepStrictEqual(read.lessons, lessons) ? edited : text;
  } catch (error) {
    if (error instanceof Unsupported || error instanceof DogearError) return text;
    throw error;
  }
}

function locate(text: string, fileName: string, role: Role, index: number) {
  const parsed = parseCurriculum(text, fileName);
  const { text: clean, restore } = cleanLines(text);
  const source = new Source(clean, fileName);
  const { lessons, modules, flat } = presentOutline(source.root, parsed);
  const lesson = role === "lesson" ? lessons[index] : undefined;
  const entry = required(lesson ? lesson.entry : modules[index]?.entry, role);
  const listed = lesson
    ? flat.length > 0
      ? flat
      : lesson.home.listed
    : modules.flatMap((each) => each.entry ?? []);
  return {
    parsed,
    source,
    restore,
    item: source.itemOf(entry),
    siblings: listed.map((each) => source.itemOf(each)),
  };
}
