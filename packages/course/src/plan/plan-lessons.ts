import type { RevisionView } from "@dogear/state";
import { hasLeft, idFor, isWritten, writtenAt } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { unresolvedLessons } from "../intake/unresolved.ts";
import { lessonPath } from "../reading/lesson-path.ts";
import {
  briefInputs,
  changedInputs,
  entryDigest,
  lessonInputs,
  neighbourDigests,
  PROMPT_VERSION,
  sourcesDigest,
} from "./inputs.ts";
import { briefReason, type Judging, judge, removedItem } from "./judge.ts";
import { type LessonSlot, lessonAttributes, pairLessons } from "./pair-lessons.ts";
import { renumbered } from "./paths.ts";
import type { PlanItem } from "./plan.ts";

/** An item for each entry of the curriculum, in its order, and then one for each lesson that has left it. */
export function planLessons(judging: Judging): { items: PlanItem[]; outlineDrift: string | undefined } {
  const { course } = judging;
  const brief = briefInputs(course.setting);
  const sources = sourcesDigest(course);
  const unresolved = unresolvedLessons(course.documents);
  const pairing = pairLessons(course);
  const stranded = strandedDrafts(judging, pairing.slots);

  const items = pairing.slots.map((slot, index): PlanItem => {
    const { entry, documentId, head } = slot;
    const inputs = lessonInputs(brief, entry);
    const changed = head ? changedInputs(course, head.provenance.inputs, inputs) : [];
    const formerNumber = head && !hasLeft(head) ? head.attributes.number : undefined;
    const candidates = unresolved.get(entry.id)?.join(" or ");
    const item = judge(judging, {
      kind: "lesson",
      id: entry.id,
      title: entry.title,
      documentId,
      head,
      today: { path: "", attributes: lessonAttributes(course.modules, entry), inputs },
      changed: changed.map((input) => [input, reasonFor(input, slot)]),
      reworded: slot.confirmed && entryDigest(slot.confirmed) !== inputs.entry,
      movedFrom: formerNumber === entry.id ? undefined : formerNumber,
      notes:
        head && advisoryNotes(head, { sources, neighbours: neighbourDigests(course.entries)[index] ?? "" }),
      unresolved: candidates && `It may already be ${candidates}. Say which file is this lesson, if any.`,
    });
    item.today.path = pathFor(slot, item.write);
    if (slot.confirmed && stranded.has(slot.confirmed.id)) item.losesDraft = true;
    if (slot.confirmed || isWritten(head)) return item;
    return { ...item, drift: true, reasons: [...item.reasons, "It was added to the curriculum."] };
  });
  const removed = removedLessons(course, pairing).map((item) => ({
    ...item,
    losesDraft: stranded.has(item.id),
  }));
  return { items: [...items, ...removed], outlineDrift: countDrift(course) };
}

/** The numbers, as last confirmed, of lessons that were begun and no longer have a row. */
function strandedDrafts({ course, pendingTasks, begun }: Judging, slots: LessonSlot[]): Set<string> {
  const placed = new Set(slots.map(({ documentId }) => documentId));
  const headOf = (id: string) => course.documents.find(({ documentId }) => documentId === id);
  const tasks = [...begun].flatMap((id) => (placed.has(id) ? [] : (pendingTasks.get(id) ?? [])));
  return new Set(
    tasks
      .filter(({ kind, documentId, base }) => kind === "lesson" && writtenAt(headOf(documentId)) <= base)
      .map(({ id }) => id),
  );
}

function removedLessons(course: Course, { leftOver, dropped }: ReturnType<typeof pairLessons>): PlanItem[] {
  const documents = leftOver
    .filter((head) => !hasLeft(head))
    .map((head) => {
      const { number = "", title = head.path } = head.attributes;
      return removedItem({ kind: "lesson", id: number, title, documentId: head.documentId, head });
    });
  const listed = new Set(documents.map(({ id }) => id));
  const neverWritten = dropped
    .filter(({ id }) => !listed.has(id))
    .map(({ id, title }) => {
      const documentId = idFor(course.id, ["removed", id]);
      return removedItem({ kind: "lesson", id, title, documentId, head: undefined });
    });
  return [...documents, ...neverWritten];
}

function countDrift({ curriculum, confirmed, entries }: Course): string | undefined {
  const stated = curriculum.head?.attributes.expectedLessons;
  const expected = stated === undefined ? (confirmed?.parsed.lessons ?? entries).length : Number(stated);
  if (expected === entries.length) return undefined;
  return `The number of lessons changed: expected ${expected}, found ${entries.length}.`;
}

function reasonFor(input: string, { entry, head }: LessonSlot): string {
  if (input !== "entry") return briefReason(input);
  const before = head?.attributes.title;
  return before === entry.title
    ? "Its entry in the curriculum changed."
    : `Its title changed from "${before}" to "${entry.title}".`;
}

function pathFor({ entry, head }: LessonSlot, write: boolean): string {
  if (!head || hasLeft(head)) return lessonPath(entry);
  const { number = "", title = "" } = head.attributes;
  // A name that Dogear made from the old title follows the new one. A person's own name for the file stays.
  if (title !== entry.title && (write || head.path === lessonPath({ id: number, title })))
    return lessonPath(entry);
  return number === entry.id ? head.path : (renumbered(head.path, number, entry.id) ?? lessonPath(entry));
}

function advisoryNotes(
  { provenance: { notes } }: RevisionView,
  today: { sources: string; neighbours: string },
) {
  const differs = (name: string, value: string) => notes[name] !== undefined && notes[name] !== value;
  return [
    differs("neighbours", today.neighbours) && "The lessons around it have changed since it was written.",
    differs("sources", today.sources) && "The sources have changed since it was written.",
    differs("prompt", PROMPT_VERSION) && "It was written with an earlier version of Dogear's prompts.",
  ].filter((note) => note !== false);
}
