import { digest, type RevisionView } from "@dogear/state";
import { idFor, isFile, isWritten } from "../course/documents.ts";
import { unresolvedLessons } from "../intake/unresolved.ts";
import { lessonPath } from "../reading/lesson-path.ts";
import {
  briefInputs,
  changedInputs,
  lessonInputs,
  neighboursOf,
  PROMPT_VERSION,
  sourcesDigest,
} from "./inputs.ts";
import { briefReason, type Judging, judge, removedItem } from "./judge.ts";
import { compareOutlines, type LessonSlot, lessonAttributes, pairLessons } from "./pair-lessons.ts";
import { type Paths, renumbered } from "./paths.ts";
import type { PlanItem } from "./plan.ts";

export function planLessons(
  judging: Judging,
  paths: Paths,
): { items: PlanItem[]; outlineDrift: string | undefined } {
  const { course, confirmed } = judging;
  const brief = briefInputs(course.setting);
  const sources = sourcesDigest(course);
  const unresolved = unresolvedLessons(course.documents);
  const { slots, leftOver } = pairLessons(course);
  const outline = confirmed ? compareOutlines(confirmed, course) : { added: [], removed: [] };
  const added = new Set(outline.added);

  const items = slots.map((slot, index): PlanItem => {
    const { entry, documentId, head } = slot;
    const inputs = lessonInputs(brief, entry);
    const candidates = unresolved.get(entry.id);
    const item = judge(judging, {
      ...{ kind: "lesson", id: entry.id, title: entry.title, documentId, head },
      today: { path: "", attributes: lessonAttributes(course.modules, entry), inputs },
      changed: head
        ? changedInputs(course, head, inputs).map((input) => [input, reasonFor(input, slot)])
        : [],
      movedFrom: head?.attributes.number === entry.id ? undefined : head?.attributes.number,
      notes:
        head && advisoryNotes(head, { sources, neighbours: digest(neighboursOf(course.entries, index)) }),
      unresolved:
        candidates && `It may already be ${candidates.join(" or ")}. Say which file is this lesson, if any.`,
    });
    item.today.path = paths.claim(pathFor(slot, item.write), head);
    if (!added.has(entry) || isWritten(head)) return item;
    return { ...item, drift: true, reasons: ["It was added to the curriculum.", ...item.reasons] };
  });

  const removed = leftOver.filter(isFile).map((head) => {
    const { number = "", title = head.path } = head.attributes;
    return removedItem({ kind: "lesson", id: number, title, documentId: head.documentId, head });
  });
  const neverWritten = outline.removed
    .filter((entry) => !removed.some(({ id }) => id === entry.id))
    .map(({ id, title }) =>
      removedItem({
        kind: "lesson",
        id,
        title,
        documentId: idFor(course.id, ["removed", id]),
        head: undefined,
      }),
    );

  const stated = course.curriculum.head?.attributes.expectedLessons;
  const expected = stated === undefined ? (confirmed?.lessons.length ?? slots.length) : Number(stated);
  return {
    items: [...items, ...removed, ...neverWritten],
    outlineDrift:
      expected === slots.length
        ? undefined
        : `The number of lessons changed: expected ${expected}, found ${slots.length}.`,
  };
}

function reasonFor(input: string, { entry, head }: LessonSlot): string {
  if (input !== "entry") return briefReason(input);
  const before = head?.attributes.title;
  return before === entry.title
    ? "Its entry in the curriculum changed."
    : `Its title changed from "${before}" to "${entry.title}".`;
}

function pathFor({ entry, head }: LessonSlot, write: boolean): string {
  if (!head || head.attributes.removed) return lessonPath(entry);
  const { number = "", title } = head.attributes;
  if (write && title !== entry.title) return lessonPath(entry);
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
