import { isDeepStrictEqual } from "node:util";
import { DogearError } from "@dogear/errors";
import { Document, isMap, isSeq, type Node, Pair } from "yaml";
import type { Detail, LessonEntry } from "../curriculum.ts";
import type { Role } from "../entries.ts";
import { parseCurriculum } from "../parse-curriculum.ts";
import { editCurriculum } from "./edit-curriculum.ts";
import { addField, bare, mapOf, required, textLike, Unsupported } from "./nodes.ts";
import type { OutlineEdit } from "./outline-edit.ts";
import { presentOutline } from "./plan-outline.ts";
import { YamlFile } from "./yaml-file.ts";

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
  return ifPossible(text, () => {
    const from = locate(editCurriculum(earlier.text, fileName, earlier.outline), fileName, role, index);
    const into = locate(text, fileName, role, index);
    into.file.arrange([into.file.itemOf(into.entry)], [from.file.itemOf(from.entry)]);

    const edited = into.file.toString();
    const lessons = into.parsed.lessons.map((lesson, at) =>
      (role === "lesson" ? at : lesson.moduleIndex) === index
        ? { ...lesson, details: from.parsed.lessons[at]?.details }
        : lesson,
    );
    const read = parseCurriculum(edited, fileName);
    const titles = [read, into.parsed].map(({ modules }) => modules.map(({ id, title }) => [id, title]));
    return isDeepStrictEqual(titles[0], titles[1]) && isDeepStrictEqual(read.lessons, lessons)
      ? edited
      : text;
  });
}

/**
 * Gives the lesson at `index`, if it has only a title, the details that it once had. Where the way that the file is
 * written has no room for them, the text comes back as it was.
 */
export function addDetails(
  text: string,
  fileName: string,
  index: number,
  details: LessonEntry["details"],
): string {
  return ifPossible(text, () => {
    const { parsed, file, entry } = locate(text, fileName, "lesson", index);
    const { title, details: present } = required(parsed.lessons[index], "lesson");
    if (isDeepStrictEqual(present, details)) return text;

    const node = file.origin(entry.node);
    if (isSeq(node) && details.topics) file.replace(node, nodeOf(details.topics));
    else {
      const map = isMap(node) ? node : mapOf([new Pair(bare("title"), textLike(title))]);
      for (const [key, detail] of Object.entries(details)) addField(map, key, nodeOf(detail));
      if (map !== node) file.replace(node, map);
    }
    const edited = file.toString();
    const wanted = parsed.lessons.map((lesson, at) => (at === index ? { ...lesson, details } : lesson));
    return isDeepStrictEqual(parseCurriculum(edited, fileName).lessons, wanted) ? edited : text;
  });
}

function nodeOf(detail: Detail): Node {
  return new Document(undefined, { schema: "failsafe" }).createNode(detail);
}

function locate(text: string, fileName: string, role: Role, index: number) {
  const parsed = parseCurriculum(text, fileName);
  const file = new YamlFile(text, fileName);
  const { lessons, modules } = presentOutline(file.root, parsed);
  return { parsed, file, entry: required((role === "lesson" ? lessons : modules)[index]?.entry, role) };
}

function ifPossible(text: string, edit: () => string): string {
  try {
    return edit();
  } catch (error) {
    if (error instanceof Unsupported || error instanceof DogearError) return text;
    throw error;
  }
}
