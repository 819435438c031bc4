import { BLUEPRINT_PATH, type Card, writeBlueprint } from "@dogear/formats/blueprint";
import { LIMITS } from "@dogear/formats/limits";
import { decodeText } from "@dogear/formats/text";
import { isSimulated, type Model, modelId } from "@dogear/llm";
import { addRevision, type Log, readContent, textContent } from "@dogear/state";
import {
  asShownTo,
  beyondModel,
  blueprintOf,
  cardOf,
  cardsOf,
  inOrder,
  isByDemo,
  isOutdated,
  isSharedEdited,
  strayCards,
} from "../model/blueprint.ts";
import { documentIds, idFor, isUndone, isWritten, textNotes } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import type { Options, Task } from "../model/order.ts";
import { type LessonSlot, pairLessons } from "../model/pair-lessons.ts";
import { Paths } from "../model/paths.ts";
import { loadMaterial } from "../model/sections.ts";
import { isPassedBy } from "../model/stages.ts";
import type { BlueprintRequest } from "../prompts/blueprint.ts";

/** The most cards that one call draws. Half an answer is worth nothing, and this many take a few minutes. */
const MOST_AT_ONCE = 12;
/** A written lesson gets a card if it is this near to one that is still to be written. */
const WITHIN_REACH = 24;

interface Intent {
  model: Model;
  options: Options;
  /** The numbers of the lessons that the run writes from scratch. */
  writes: readonly string[];
  /** A person has asked for the blueprint itself. */
  asked: boolean;
}

export interface DueCard extends LessonSlot {
  /** Its lesson has a text that stays, so the card is to say what that text says. */
  fromText: boolean;
}

export function fromScratch(work: readonly Pick<Task, "kind" | "id" | "edit">[]): string[] {
  return work.filter(({ kind, edit }) => kind === "lesson" && !edit).map(({ id }) => id);
}

/**
 * The cards that a run would draw, in teaching order. Lessons that were never written call for a blueprint, and so
 * does writing them all again. One lesson that is written again in a finished course does not.
 */
export function cardsDue(course: Course, { model, options, writes, asked }: Intent): DueCard[] {
  const { entries } = course;
  const gaveUp = beyondModel(course) === modelId(model);
  const isOn = options.blueprint && !isPassedBy("blueprint", options);
  const isWanted = asked || (isOn && writes.length > 0 && !gaveUp);
  if (!isWanted || entries.length > LIMITS.blueprintLessons) return [];

  const written = new Set(writes);
  const slots = slotsOf(course).map((slot) => ({
    ...slot,
    fromText: isWritten(slot.head) && !written.has(slot.entry.id),
  }));
  const isWhole = asked || written.size === entries.length;
  const fresh = slots.flatMap(({ head }, index) => (isWhole || !head || isUndone(head) ? [index] : []));
  const extending = isWhole || fresh.some((index) => written.has(entries[index]?.id ?? ""));

  return slots.filter(({ entry, fromText }, index) => {
    const card = cardOf(course, entry);
    const inReach = extending && fresh.some((at) => Math.abs(at - index) <= WITHIN_REACH);
    if (!card) return inReach || (written.has(entry.id) && cardsOf(course).size > 0);
    if (isByDemo(card) && !isSimulated(model)) return inReach || written.has(entry.id);
    return !fromText && isOutdated(course, entry, card);
  });
}

/** A curriculum that is only assumed, for a price, has no documents. */
function slotsOf(course: Course): LessonSlot[] {
  if (course.curriculum.good) return pairLessons(course).slots;
  return course.entries.map((entry) => ({ entry, documentId: "", head: undefined, confirmed: entry }));
}

/** The cards of the next call: whole modules where they fit, and what is already written before what is not. */
function nextBatch(due: readonly DueCard[], most: number): DueCard[] {
  if (due.length <= most) return [...due];
  const written = due.filter(({ fromText }) => fromText);
  const queue = written.length > 0 ? written : due;
  const moduleAt = (index: number) => queue[index]?.entry.moduleIndex;
  for (let count = Math.min(most, queue.length); count > 0; count--)
    if (moduleAt(count) !== moduleAt(count - 1)) return queue.slice(0, count);
  const inModule = queue.filter(({ entry }) => entry.moduleIndex === moduleAt(0)).length;
  return queue.slice(0, Math.ceil(inModule / Math.ceil(inModule / most)));
}

/** The batches to try, from the largest down to one card. */
export function batchesOf(due: readonly DueCard[], most = MOST_AT_ONCE): DueCard[][] {
  const batch = nextBatch(due, most);
  return batch.length > 1 ? [batch, ...batchesOf(due, Math.floor(batch.length * 0.6))] : [batch];
}

export function blueprintPlace(course: Course) {
  const { head } = course.blueprint;
  return {
    documentId: head?.documentId ?? idFor(course.id, ["blueprint"], documentIds(course.documents)),
    path: new Paths(course.documents).claim(head?.path ?? BLUEPRINT_PATH, head),
  };
}

/**
 * Gives the cards their lessons' new numbers, titles and order, as a plan is accepted. It costs nothing. What is not
 * for learners gets today's ids too, since a copy of the folder has no history to follow the old ones through.
 */
export async function relabelCards(log: Log, course: Course): Promise<void> {
  const { good, trouble } = course.blueprint;
  if (!good || trouble) return;
  const blueprint = blueprintOf(course);
  const cards = [...inOrder(course, cardsOf(course)), ...strayCards(course)];
  const labelOf = ({ lesson, title }: Card) => `${lesson} ${title}`;
  const marks = blueprint.notForLearners;
  const marked = marks.length > 0 ? (await loadMaterial(log.tx, course)).named(marks) : [];
  const notForLearners = [...new Set([...marks, ...marked.map(({ id }) => id)])];
  const isInOrder = cards.map(labelOf).join("\n") === blueprint.cards.map(labelOf).join("\n");
  if (isInOrder && marked.every(({ id }) => marks.includes(id))) return;

  const { documentId, kind, path, attributes, origin, author, provenance } = good.revision;
  const text = writeBlueprint(
    { ...blueprint, cards, notForLearners },
    decodeText(await readContent(log.tx, good.revision)),
  );
  await addRevision(log, {
    ...{ documentId, kind, path, attributes, origin, author },
    content: await textContent(text),
    provenance: { ...provenance, notes: { ...provenance.notes, ...textNotes(text) } },
  });
}

/** What a call is told is settled. The shared part is drawn again only when no card that rests on it is left. */
export function requestFor(
  course: Course,
  due: readonly DueCard[],
  model: Model,
): Omit<BlueprintRequest, "batch"> {
  const usable = asShownTo(model, course);
  const blueprint = blueprintOf(usable);
  const cards = new Map(cardsOf(usable));
  for (const { entry } of due) cards.delete(entry);
  const stands = isSharedEdited(blueprint) || (cards.size > 0 && blueprint.example !== "");
  return {
    modules: course.modules,
    entries: course.entries,
    shared: stands ? blueprint : undefined,
    cards,
    material: "",
  };
}
