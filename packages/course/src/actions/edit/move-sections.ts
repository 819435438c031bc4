import { badInput, listBriefly } from "@dogear/errors";
import { type Blueprint, type Card, moveSection } from "@dogear/formats/blueprint";
import { appendTo } from "@dogear/state";
import { z } from "zod";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { pauseSending } from "../../files/privacy/stop-sending.ts";
import { cardsOf } from "../../model/blueprint.ts";
import { isWritten } from "../../model/documents.ts";
import { givenRecordOf } from "../../model/given.ts";
import type { Course } from "../../model/load-course.ts";
import { type LessonSlot, pairLessons } from "../../model/pair-lessons.ts";
import { loadMaterial, type Material, type MaterialSection } from "../../model/sections.ts";
import { Sharing } from "../../model/share-sections.ts";
import { editBlueprint } from "./edit-blueprint.ts";

export const movingSchema = z.object({
  /** The ids of sections. A source's path stands for all of its own. */
  sections: z.array(z.string().max(4096)).min(1).max(10_000),
  /** A lesson's number, "not-for-learners" or "nowhere". */
  to: z.string().max(200),
});

/** A person's word on where sections go, which is saved in the blueprint. Resolves to any warnings. */
export async function moveSections(
  editor: Editor,
  { sections, to }: z.infer<typeof movingSchema>,
): Promise<string[]> {
  const warnings: string[] = [];
  let hidesMore = false;
  await editBlueprint(editor, async (blueprint, course, log) => {
    const sharing = new Sharing(course, await loadMaterial(log.tx, course));
    const moving = requireSections(course, sharing.material, sections);
    hidesMore = to === "not-for-learners" && moving.some((section) => !sharing.hidden.has(section));

    let next = withTodaysIds(blueprint, course, sharing);
    const slot = to === "not-for-learners" || to === "nowhere" ? to : requireCarded(course, to);
    const at = typeof slot === "string" ? -1 : blueprint.cards.indexOf(slot.card);
    for (const { id, digest } of moving) {
      // A mark holds for every copy of a text, so it is taken off them all.
      for (const copy of sharing.hidden)
        if (copy.digest === digest && to !== "not-for-learners" && !moving.includes(copy))
          next = moveSection(next, copy.id, "nowhere");
      next = moveSection(next, id, typeof slot === "string" ? slot : (next.cards[at] ?? "nowhere"));
    }
    if (typeof slot !== "string" && isWritten(slot.head) && givenRecordOf(slot.head)?.card === undefined)
      warnings.push(
        `Lesson ${to} was not written from the blueprint, so it is not stale. Write it again to use these sections.`,
      );
    return next;
  });
  if (!hidesMore) return warnings;
  const { db, course, actor } = editor;
  return appendTo(db, { workspaceId: course.id, actor }, (log) => pauseSending(log, "a section"));
}

function requireSections({ slug }: Course, material: Material, names: readonly string[]): MaterialSection[] {
  const known = new Set(material.sections.flatMap(({ id, path }) => [id, path]));
  const unknown = names.filter((name) => !known.has(name));
  if (unknown.length > 0) {
    const hint = `Its source may have changed. \`dogear sections ${slug}\` and the Sources tab list the sections as they are now.`;
    throw badInput("unknown-section", `The material has no section ${listBriefly(unknown)}.`, hint);
  }
  const wanted = new Set(names);
  return material.sections.filter(({ id, path }) => wanted.has(id) || wanted.has(path));
}

function requireCarded(course: Course, id: string): LessonSlot & { card: Card } {
  const slot = pairLessons(course).slots.find(({ entry }) => entry.id === id);
  if (!slot) {
    const hint = 'Give a lesson\'s number, such as 1.2, or "not-for-learners" or "nowhere".';
    throw badInput("unknown-lesson", `${course.slug} has no lesson "${id}".`, hint);
  }
  const card = cardsOf(course).get(slot.entry);
  if (card) return { ...slot, card };
  const hint = `Draw the blueprint first, with \`dogear generate ${course.slug} --only blueprint\`.`;
  throw badInput(
    "no-card",
    `Lesson ${id} is not in the blueprint yet, so no section can be moved to it.`,
    hint,
  );
}

/**
 * Spells out what ids from before a source changed have come to mean, so that one section can be moved without its
 * kin. An id that means nothing today is kept, since its file may come back.
 */
function withTodaysIds(
  blueprint: Blueprint,
  course: Course,
  { material, assigned, hidden }: Sharing,
): Blueprint {
  const today = new Set(material.sections.map(({ id }) => id));
  const former = new Set(material.sections.flatMap(({ formerIds }) => formerIds));
  const spelt = (ids: string[], meant: Iterable<MaterialSection>) => [
    ...new Set([
      ...ids.filter((id) => today.has(id) || !former.has(id)),
      ...Array.from(meant, ({ id }) => id),
    ]),
  ];
  const own = new Map(Array.from(cardsOf(course), ([entry, card]) => [card, assigned.get(entry)]));
  return {
    ...blueprint,
    notForLearners: spelt(blueprint.notForLearners, hidden),
    cards: blueprint.cards.map((card) => {
      const meant = own.get(card);
      return meant ? { ...card, sections: spelt(card.sections, meant) } : card;
    }),
  };
}
