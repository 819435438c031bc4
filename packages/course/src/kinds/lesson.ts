import { counted } from "@dogear/basics";
import { type LessonEntry, lessonPath } from "@dogear/formats/curriculum";
import { onceFor } from "@dogear/formats/text";
import { digest, type RevisionView } from "@dogear/state";
import { lessonAttributes } from "../model/attributes.ts";
import { cardInput, cardOf, isEditUndone } from "../model/blueprint.ts";
import { hasLeft, idFor, isWritten, written, writtenAt } from "../model/documents.ts";
import { givenRecordOf } from "../model/given.ts";
import {
  basisNotes,
  briefInputs,
  briefReason,
  changedInputs,
  entryDigest,
  neighbourDigests,
  neighboursOf,
  PROMPT_VERSION,
  sourcesDigest,
} from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { attributesOfLesson, type LessonSlot, pairLessons } from "../model/pair-lessons.ts";
import { describeRole } from "../model/section-roles.ts";
import { unresolvedLessons } from "../model/unresolved.ts";
import { lessonPrompt } from "../prompts/lesson.ts";
import { guideFor } from "../prompts/parts/blueprint.ts";
import { lessonLength } from "../prompts/parts/lesson-brief.ts";
import type { Finish, PlanItem, PlannedDocumentKind, Planning, SourceDrift } from "./kind.ts";
import { givenAfterEdit, withSources } from "./lesson-sources.ts";

export const lesson = {
  title: "Lesson",
  noun: "lesson",
  plural: "lessons",
  heading: "Lessons",
  editable: true,
  attributes: lessonAttributes,
  stage: "lessons",
  per: "lesson",
  names: ({ id, title }) => ({ key: id, label: `Lesson ${id}`, caption: `${id} ${title}`, badge: id }),
  path: lessonPath,
  inputs,
  plan,

  price({ course, instruction, guideOf, passagesOf, writing, refining, alike }, id) {
    const { entry, module, neighbours } = placeOf(course, id);
    const guide = guideOf(entry);
    const { characters, within } = passagesOf(entry);
    const size = Math.round(JSON.stringify([entry, module, instruction, guide?.card]).length / 200);
    return alike([lessonLength(entry).tokens, size, Math.round(characters / 500)], () => {
      const bare = { entry, module, ...neighbours, guide, passages: [], instruction };
      const passagesFor = within(bare);
      const lesson = { ...bare, passages: passagesFor(1), passagesFor };
      return [...writing(lessonPrompt(course.setting, lesson)), ...refining(lesson)];
    });
  },

  write(writing, task) {
    const { course, llm, refine, edit } = writing;
    const { entry, module, neighbours } = placeOf(course, task.id);
    const { instruction, documentId, anew } = task;
    return {
      attributes: attributesOfLesson(course.modules, entry),
      inputs: { ...inputs(course, entry), ...(anew && { anew }) },
      async write(ctx) {
        const bare = {
          entry,
          module,
          ...neighbours,
          guide: guideFor(course, entry),
          passages: [],
          instruction,
        };
        const { lesson, prompt, withFiguresPlaced } = await withSources(ctx, writing, bare, task.path);
        const finish =
          (given: string | undefined): Finish =>
          ({ value, model }, quality) => {
            const notes = {
              ...contextOf(course),
              ...quality,
              ...(given && { given }),
              neighbours: digest(neighbours),
            };
            return written("markdown", { value: withFiguresPlaced(value), model }, notes);
          };
        if (task.edit) {
          const head = course.documents.find((each) => each.documentId === documentId);
          const given = await givenAfterEdit(ctx, course, head, { task, shown: prompt.note });
          const edited = await edit(ctx, { task, lesson, edit: task.edit }, finish(given));
          if (edited) return edited;
        }
        const text = await llm.text(ctx, "write", instruction, prompt);
        return refine(ctx, { task, lesson, text }, finish(text.note));
      },
    };
  },
} satisfies PlannedDocumentKind;

function inputs(course: Course, entry: LessonEntry) {
  return { entry: entryDigest(entry), ...briefInputs(course.setting), ...cardInput(cardOf(course, entry)) };
}

const contextOf = onceFor((course: Course) => ({
  ...basisNotes(course),
  sources: sourcesDigest(course),
  prompt: PROMPT_VERSION,
}));

const placesOf = onceFor(
  (entries: readonly LessonEntry[]) => new Map(entries.map(({ id }, index) => [id, index])),
);

function placeOf({ modules, entries }: Course, id: string) {
  const index = placesOf(entries).get(id) ?? -1;
  const entry = entries[index];
  const module = entry && modules[entry.moduleIndex];
  if (!entry || !module) throw new Error(`The confirmed curriculum has no lesson ${id}.`);
  return { entry, module, neighbours: neighboursOf(entries, index) };
}

/** An item for each entry of the curriculum, in its order, and then one for each lesson that has left it. */
function plan(planning: Planning): PlanItem[] {
  const { course, judge } = planning;
  const sources = sourcesDigest(course);
  const unresolved = unresolvedLessons(course.documents);
  const pairing = pairLessons(course);
  const stranded = strandedDrafts(planning, pairing.slots);

  const items = pairing.slots.map((slot, index): PlanItem => {
    const { entry, documentId, head } = slot;
    const today = inputs(course, entry);
    const changed = head ? changedInputs(course, head.provenance.inputs, today) : [];
    if (isEditUndone(cardOf(course, entry), head?.provenance.inputs.card)) changed.push("card");
    const task = planning.pendingTasks.get(documentId);
    const sourceDrift = planning.sourceDrift?.get(documentId);
    const anew = planning.outdatedDrafts?.get(documentId) ?? task?.anew;
    const formerNumber = head && !hasLeft(head) ? head.attributes.number : undefined;
    const candidates = unresolved.get(entry.id)?.join(" or ");
    const item = judge({
      kind: "lesson",
      id: entry.id,
      title: entry.title,
      documentId,
      head,
      today: { path: "", attributes: attributesOfLesson(course.modules, entry), inputs: today },
      changed: [
        ...changed.map((input): [string, string] => [input, reasonFor(input, slot)]),
        ...(sourceDrift ? [["sources", reasonOfSources(sourceDrift)] as [string, string]] : []),
      ],
      reworded:
        (slot.confirmed && entryDigest(slot.confirmed) !== today.entry) ||
        (task && (task.card !== today.card || task.anew !== anew)),
      movedFrom: formerNumber === entry.id ? undefined : formerNumber,
      notes:
        head && advisoryNotes(head, { sources, neighbours: neighbourDigests(course.entries)[index] ?? "" }),
      unresolved: candidates && `It may already be ${candidates}. Say which file is this lesson, if any.`,
    });
    item.sourceDrift = sourceDrift;
    if (anew) item.today.inputs = { ...today, anew };
    item.today.path = pathFor(slot, item.write);
    if (slot.confirmed && stranded.has(slot.confirmed.id)) item.losesDraft = true;
    if (slot.confirmed || isWritten(head)) return item;
    return { ...item, drift: true, reasons: [...item.reasons, "It was added to the curriculum."] };
  });
  const removed = removedLessons(planning, pairing).map((item) => ({
    ...item,
    losesDraft: stranded.has(item.id),
  }));
  return [...items, ...removed];
}

/** The numbers, as last confirmed, of lessons that were begun and no longer have a row. */
function strandedDrafts({ course, pendingTasks, begun }: Planning, slots: LessonSlot[]): Set<string> {
  const placed = new Set(slots.map(({ documentId }) => documentId));
  const headOf = (id: string) => course.documents.find(({ documentId }) => documentId === id);
  const tasks = [...begun].flatMap((id) => (placed.has(id) ? [] : (pendingTasks.get(id) ?? [])));
  return new Set(
    tasks
      .filter(({ kind, documentId, base }) => kind === "lesson" && writtenAt(headOf(documentId)) <= base)
      .map(({ id }) => id),
  );
}

function removedLessons(
  { course, removed }: Planning,
  { leftOver, dropped }: ReturnType<typeof pairLessons>,
): PlanItem[] {
  const documents = leftOver
    .filter((head) => !hasLeft(head))
    .map((head) => {
      const { number = "", title = head.path } = lessonAttributes.decode(head.attributes);
      return removed({ kind: "lesson", id: number, title, documentId: head.documentId, head });
    });
  const listed = new Set(documents.map(({ id }) => id));
  const neverWritten = dropped
    .filter(({ id }) => !listed.has(id))
    .map(({ id, title }) => {
      const documentId = idFor(course.id, ["removed", id]);
      return removed({ kind: "lesson", id, title, documentId, head: undefined });
    });
  return [...documents, ...neverWritten];
}

function reasonFor(input: string, { entry, head }: LessonSlot): string {
  if (input === "card") return "Its card in the blueprint was edited.";
  if (input !== "entry") return briefReason(input);
  const before = head?.attributes.title;
  return before === entry.title
    ? "Its entry in the curriculum changed."
    : `Its title changed from "${before}" to "${entry.title}".`;
}

function reasonOfSources({ changes: [first, ...others] }: SourceDrift): string {
  const more =
    others.length > 0 &&
    `There ${others.length === 1 ? "is" : "are"} ${counted(others.length, "more change")} to its sources.`;
  return [`${first?.label}.`, more].filter(Boolean).join(" ");
}

function pathFor({ entry, head }: LessonSlot, write: boolean): string {
  if (!head || hasLeft(head)) return lessonPath(entry);
  const { number = "", title = "" } = lessonAttributes.decode(head.attributes);
  // A name that Dogear made from the old title follows the new one. A person's own name for the file stays.
  if (title !== entry.title && (write || head.path === lessonPath({ id: number, title })))
    return lessonPath(entry);
  return number === entry.id ? head.path : (renumbered(head.path, number, entry.id) ?? lessonPath(entry));
}

function advisoryNotes(head: RevisionView, today: { sources: string; neighbours: string }) {
  const { notes } = head.provenance;
  const given = givenRecordOf(head)?.sections;
  const lacking = given?.filter(([, , , role]) => describeRole(role).isLacking).length ?? 0;
  const differs = (name: string, value: string) => notes[name] !== undefined && notes[name] !== value;
  return [
    differs("neighbours", today.neighbours) && "The lessons around it have changed since it was written.",
    lacking > 0 && `${counted(lacking, "assigned section")} did not fit the model when it was written.`,
    !given && differs("sources", today.sources) && "The sources have changed since it was written.",
    differs("prompt", PROMPT_VERSION) && "It was written with an earlier version of Dogear's prompts.",
  ].filter((note) => note !== false);
}

/** A file that a person named keeps its name, with the new number in place of the old. */
function renumbered(path: string, from: string, to: string): string | undefined {
  if (!/^[\w.-]+$/.test(from + to) || to.includes("..")) return undefined;
  const inName = (id: string) => new RegExp(`(?<![\\d.])${id.replaceAll(".", "\\.")}(?!\\.?\\d)(?=[^/]*$)`);
  if (inName(from).test(path)) return path.replace(inName(from), to);
  return inName(to).test(path) ? path : undefined;
}
