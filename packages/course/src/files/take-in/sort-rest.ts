import { isLessonPicture, isNamedAs, looksLikeLessonFile } from "@dogear/formats/recognise";
import { whyNotMaterial } from "@dogear/formats/sources";
import { sameBytes } from "@dogear/state";
import { sourceTextAttributes } from "../../model/attributes.ts";
import { isFile, isWritten, type Kind, ofKind } from "../../model/documents.ts";
import { isImagePath, pathsMeant } from "../../model/images.ts";
import type { Course } from "../../model/load-course.ts";
import { isUnderSources, type MaterialMark, markOf } from "../../model/material.ts";
import type { Incoming } from "./incoming.ts";
import type { Piece } from "./pieces.ts";
import type { Role } from "./record-piece.ts";
import { give, type Sorting } from "./record-piece.ts";
import { sourceAttributes } from "./source-text.ts";

/**
 * What is left is material, or a file that is only kept. Once a folder has a brief, a curriculum or `sources/`,
 * nothing outside `sources/` becomes material by lying there. `paths` is all that the folder holds.
 */
export async function sortRest(sorting: Sorting, before: Course, course: Course, paths: readonly string[]) {
  const isLaidOut =
    [course.brief.head, course.curriculum.head].some((head) => head !== undefined) ||
    paths.some((path) => isUnderSources(path) || isNamedAs("brief", path) || isNamedAs("curriculum", path));
  const leftOut = before.documents.filter((each) => isFile(each) && markOf(each.attributes) === "left-out");

  const pictures = linkedPictures(before, sorting.unsorted);

  /** A snapshot that has been moved or renamed is still of its web page. */
  const staying = new Set(course.documents.filter(isFile).map(({ documentId }) => documentId));
  const pagesGone = before.documents.filter(
    (each) => each.attributes.address && isFile(each) && !staying.has(each.documentId),
  );
  const originOf = ({ fetched, exported, content }: Incoming) =>
    fetched ??
    exported?.attributes ??
    pagesGone.find(({ sha256 }) => sameBytes(sha256, content.sha256))?.attributes;

  function markFor(incoming: Incoming): MaterialMark | undefined {
    if (leftOut.some(({ sha256 }) => sameBytes(sha256, incoming.content.sha256))) return "left-out";
    if (before.documents.length > 0 && incoming.gitIgnored && !ALWAYS_LET_IN.test(incoming.path)) {
      if (!isUnderSources(incoming.path)) return undefined;
      sorting.warnings.push(
        `${incoming.path} is named in .gitignore, so it is left out of the material. To send it, tick it on the Files tab, or use \`dogear material --add\`.`,
      );
      return "left-out";
    }
    return (
      markOf(incoming.exported?.attributes) ?? (!isLaidOut && !incoming.gitIgnored ? "loose" : undefined)
    );
  }

  function roleOf({ head, incoming, path }: Piece): Role {
    if (incoming?.source && head?.kind === "source") {
      const before = incoming.fetched ?? head.attributes;
      return {
        kind: "source",
        attributes: sourceAttributes(incoming.source, markOf(head.attributes), before),
      };
    }
    // An export says of a file that its course only kept it, perhaps from before its kind could be read.
    const isNew = !head && incoming?.exported?.kind !== "file";
    if (incoming?.source && isNew && !pictures.has(path.normalize().toLowerCase())) {
      const [mark, before] = [markFor(incoming), originOf(incoming)];
      if (mark || isUnderSources(path))
        return { kind: "source", attributes: sourceAttributes(incoming.source, mark, before) };
    }
    if (head && head.kind !== "file") return { kind: head.kind as Kind, attributes: head.attributes };
    return { kind: "file", attributes: head?.attributes.settled ? { settled: "yes" } : {} };
  }

  const roles = [...sorting.unsorted].map((piece) => ({ piece, role: roleOf(piece) }));
  // Sources come first, so that the copies of their figures are known for what they are.
  for (const { piece, role } of roles) if (role.kind !== "file") await give(sorting, piece, role);
  for (const { piece, role } of roles.filter(({ role }) => role.kind === "file")) {
    const arrival = piece.head ? undefined : piece.incoming;
    const isFigure = isUnderSources(piece.path) && pictures.has(piece.path.normalize().toLowerCase());
    if (arrival && sorting.recorder.hasFigure(arrival)) continue;
    if (arrival?.gitIgnored && !isOfUse(course, piece.path) && !isFigure) continue;
    await give(sorting, piece, role);
    if (!arrival || arrival.source || isFigure || !isUnderSources(piece.path)) continue;
    const why = whyNotMaterial(piece.path);
    if (why) sorting.warnings.push(`${piece.path} was not used: ${why.cause}. ${why.nextMove}`);
  }
}

/**
 * Under sources/, .gitignore once kept out every other kind of file. One of those that turns up in a course's folder
 * may have lain there all along, and only a newer Dogear have noticed it. That is nobody's word that it may be sent.
 */
const ALWAYS_LET_IN = /\.(?:md|txt|srt|vtt|pdf|docx)$/i;

/** The images that sources link to, in lower case. Each is a figure of its source, and not a source of its own. */
function linkedPictures(before: Course, pieces: Iterable<Piece>): Set<string> {
  const stored = ofKind(before.documents, "source-text")
    .filter(isWritten)
    .map(({ path, attributes }) => ({ path, links: sourceTextAttributes.decode(attributes).links }));
  const arriving = [...pieces].map(({ path, incoming }) => ({ path, links: incoming?.source?.links }));
  const paths = [...stored, ...arriving].flatMap(({ path, links = [] }) =>
    links.flatMap((link) => pathsMeant(path, link)),
  );
  return new Set(paths.filter(isImagePath).map((path) => path.toLowerCase()));
}

/** Whether a file that has no role is part of the course even so: a lesson's picture, or a lesson yet to be listed. */
export function isOfUse({ entries }: Pick<Course, "entries">, path: string): boolean {
  return isLessonPicture(path) || (entries.length === 0 && looksLikeLessonFile(path));
}
