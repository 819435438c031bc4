import { addTo } from "@dogear/basics";
import { isTextPath } from "@dogear/formats/recognise";
import { decodeText, textDigest } from "@dogear/formats/text";
import { hex, listRevisions, type Reader, type RevisionBatch, type RevisionView } from "@dogear/state";
import { documentIds, isFile, isWritten, PLANNED_KINDS } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { isCoursePart, markOf } from "../../model/material.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { pairQuizzes } from "../../model/pair-quizzes.ts";
import type { Incoming } from "./incoming.ts";

/** A file that is not what its folder last held, and the document that its path suggests. */
export interface Changed {
  incoming: Incoming;
  head: RevisionView | undefined;
}

/** The document that a file was before, and which of its revisions, unless that is the current text. */
export interface Return {
  head: RevisionView;
  earlier: RevisionView | undefined;
}

export interface Standing {
  /** Every document's current revision, by id. */
  heads: ReadonlyMap<string, RevisionView>;
  /** Documents that some other file of the folder still is. */
  placed: ReadonlySet<string>;
  /** Whether the folder last held the document as it is now. */
  wasInStep(head: RevisionView): boolean;
}

/** These are followed to a new name. Other kinds are sorted afresh there. */
const FOLLOWED = new Set<string>(["brief", "curriculum", ...PLANNED_KINDS]);

/**
 * Finds the files that the course has had before, as after a checkout of another branch. A file is an earlier
 * revision if it has its text, and is either that document's file or in a place that the document is free to take.
 */
export async function findReturns(
  db: Reader,
  courseId: string,
  changed: readonly Changed[],
  { heads, placed, wasInStep }: Standing,
): Promise<Map<Changed, Return>> {
  const returns = new Map<Changed, Return>();
  if (changed.length === 0) return returns;
  const withTextOf = await indexHistory(db, courseId, heads);
  const taken = new Set(placed);
  const isFree = (head: RevisionView) =>
    isFile(head) ? wasInStep(head) : !hasSuccessor(head, heads, placed);

  function match(fits: (file: Changed, revision: RevisionView, head: RevisionView) => boolean): void {
    for (const file of changed) {
      if (returns.has(file)) continue;
      const alike = withTextOf(file.incoming);
      const found = alike.find(
        ({ revision, head }) => !taken.has(head.documentId) && fits(file, revision, head),
      );
      if (!found) continue;
      const isCurrent = alike.some(({ revision }) => isSameRevision(revision, found.head));
      returns.set(file, { head: found.head, earlier: isCurrent ? undefined : found.revision });
      taken.add(found.head.documentId);
    }
  }
  const wasHere = ({ incoming }: Changed, { path }: RevisionView) => incoming.path === path;
  match((file, revision, head) => head === file.head && wasHere(file, revision));
  // When lessons are renumbered, one takes the very name that another had.
  match(
    (file, revision, head) => wasHere(file, revision) && isFree(head) && (!file.head || isFree(file.head)),
  );
  match((file, _, head) => head === file.head);
  // A copy of a file that is being edited in its old place is no rename.
  for (const file of changed) if (file.head && !returns.has(file)) taken.add(file.head.documentId);
  match((file, _, head) => !file.head && FOLLOWED.has(head.kind) && isFree(head));

  // Whatever is now at the path of a file that a person left out is left out too.
  const leftOut = [...heads.values()].filter(
    (head) => !isFile(head) && markOf(head.attributes) === "left-out",
  );
  for (const file of changed.filter((each) => !each.head && !returns.has(each))) {
    const head = leftOut.find((each) => each.path === file.incoming.path && !taken.has(each.documentId));
    if (head) returns.set(file, { head, earlier: undefined });
  }
  return returns;
}

function isSameRevision(a: RevisionView, b: RevisionView): boolean {
  return a.documentId === b.documentId && a.position === b.position;
}

/** A brief or curriculum that has been replaced by another file does not take over again by coming back. */
function hasSuccessor(gone: RevisionView, heads: Standing["heads"], placed: Standing["placed"]): boolean {
  if (gone.kind !== "brief" && gone.kind !== "curriculum") return false;
  return [...placed].some((id) => heads.get(id)?.kind === gone.kind);
}

/** Gives the revisions with a file's bytes, newest first, and then those with its text: git may change line ends. */
async function indexHistory(db: Reader, courseId: string, heads: Standing["heads"]) {
  const index = new Map<string, { revision: RevisionView; head: RevisionView }[]>();
  for (const revision of (await listRevisions(db, courseId)).filter(isWritten).reverse()) {
    const head = heads.get(revision.documentId);
    if (head?.kind !== revision.kind) continue;
    for (const key of [hex(revision.sha256), isCoursePart(revision) && revision.provenance.notes.text]) {
      if (key) addTo(index, key, { revision, head });
    }
  }
  const found = new Map<Incoming, { revision: RevisionView; head: RevisionView }[]>();
  return (file: Incoming) => {
    if (!found.has(file)) {
      const keys = [hex(file.content.sha256), isTextPath(file.path) && textDigest(decodeText(file.bytes))];
      found.set(
        file,
        file.content.presence === "written" ? keys.flatMap((key) => (key && index.get(key)) || []) : [],
      );
    }
    return found.get(file) ?? [];
  };
}

/**
 * Makes each part of the course that has come back its earlier revision again: its author's, and made from the
 * same inputs. Resolves to the files that are still to be sorted, and those include a curriculum, whose rows are then recorded.
 */
export async function bringBackParts(
  batch: RevisionBatch,
  documents: readonly RevisionView[],
  files: readonly Incoming[],
): Promise<Incoming[]> {
  const heads = new Map(documents.map((head) => [head.documentId, head]));
  const rest: Incoming[] = [];
  for (const file of files) {
    const { earlier, path, content } = file;
    const head = earlier && heads.get(earlier.documentId);
    if (!earlier || !head || !isCoursePart(head) || head.kind === "curriculum") {
      rest.push(file);
      continue;
    }
    // Under an unchanged name it is an earlier text of the lesson in that place, whatever number it then had.
    const staysPut = head.kind === "lesson" && isFile(head) && head.path === path;
    const attributes = staysPut
      ? { ...head.attributes, title: earlier.attributes.title ?? "" }
      : earlier.attributes;
    const notes = { ...earlier.provenance.notes, ...(head.attributes.removed && { hadLeft: "yes" }) };
    const provenance = { ...earlier.provenance, notes };
    await batch.add({ ...earlier, path, attributes, provenance, content, copyOf: null });
  }
  return rest;
}

/** What had been removed, came back with an old curriculum and has gone with it again needs no second decision. */
export async function settleRemovals(
  batch: RevisionBatch,
  course: Course,
  gone: readonly RevisionView[],
): Promise<void> {
  const visitors = documentIds(gone.filter(({ provenance }) => provenance.notes.hadLeft));
  if (visitors.size === 0) return;
  for (const head of [...pairLessons(course).leftOver, ...pairQuizzes(course).leftOver]) {
    if (visitors.has(head.documentId))
      await batch.copy(head, { attributes: { ...head.attributes, removed: "yes" }, copyOf: null });
  }
}
