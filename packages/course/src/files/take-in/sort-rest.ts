import { isLessonPicture, isNamedAs, looksLikeLessonFile } from "@dogear/formats/recognise";
import { sameBytes } from "@dogear/state";
import { source } from "../../kinds/unplanned.ts";
import { isFile, type Kind } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { isUnderSources, type MaterialMark, markOf } from "../../model/material.ts";
import type { SourceText } from "./incoming.ts";
import type { Piece } from "./pieces.ts";
import type { Role } from "./record-piece.ts";
import { give, type Sorting } from "./record-piece.ts";

export function sourceAttributes({ kind, warning }: SourceText, material: MaterialMark | undefined) {
  return source.attributes.encode({ kind, ...(warning && { warning }), ...(material && { material }) });
}

/**
 * What is left is material, or a file that is only kept. Once a folder has a brief, a curriculum or `sources/`,
 * nothing outside `sources/` becomes material by lying there. `paths` is all that the folder holds.
 */
export async function sortRest(sorting: Sorting, before: Course, course: Course, paths: readonly string[]) {
  const isLaidOut =
    [course.brief.head, course.curriculum.head].some((head) => head !== undefined) ||
    paths.some((path) => isUnderSources(path) || isNamedAs("brief", path) || isNamedAs("curriculum", path));
  const leftOut = before.documents.filter((each) => isFile(each) && markOf(each.attributes) === "left-out");

  function roleOf({ head, incoming, path }: Piece): Role {
    if (incoming?.source && head?.kind === "source")
      return { kind: "source", attributes: sourceAttributes(incoming.source, markOf(head.attributes)) };
    if (incoming?.source && !head) {
      const isCopy = leftOut.some(({ sha256 }) => sameBytes(sha256, incoming.content.sha256));
      const isLoose = !isLaidOut && !incoming.gitIgnored;
      const mark = isCopy
        ? "left-out"
        : (markOf(incoming.exported?.attributes) ?? (isLoose ? "loose" : undefined));
      if (mark || isUnderSources(path))
        return { kind: "source", attributes: sourceAttributes(incoming.source, mark) };
    }
    if (head && head.kind !== "file") return { kind: head.kind as Kind, attributes: head.attributes };
    return { kind: "file", attributes: head?.attributes.settled ? { settled: "yes" } : {} };
  }

  for (const piece of [...sorting.unsorted]) {
    const role = roleOf(piece);
    const isUnwanted = !piece.head && piece.incoming?.gitIgnored && role.kind === "file";
    if (!isUnwanted || isOfUse(course, piece.path)) await give(sorting, piece, role);
  }
}

/** Whether a file that has no role is part of the course even so: a lesson's picture, or a lesson yet to be listed. */
export function isOfUse({ entries }: Pick<Course, "entries">, path: string): boolean {
  return isLessonPicture(path) || (entries.length === 0 && looksLikeLessonFile(path));
}
