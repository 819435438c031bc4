import type { Blueprint, Card } from "@dogear/formats/blueprint";
import type { Reader } from "@dogear/state";
import { cardOf, chosenForm, isEdited, strayCards } from "../../model/blueprint.ts";
import type { Course } from "../../model/load-course.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { loadMaterial } from "../../model/sections.ts";

export interface CardView extends Omit<Card, "lesson" | "title" | "sections" | "seal"> {
  edited: boolean;
  /** It does not start from the state that the lesson before it leaves. */
  seam: boolean;
  /** Its sections, as people know them. */
  sources: string[];
}

export interface BlueprintView extends Pick<Blueprint, "example" | "conventions" | "leftOut"> {
  /** Every lesson of today's curriculum, in its order. */
  lessons: { id: string; title: string; documentId: string; card: CardView | undefined }[];
  /** The titles on cards whose lessons have left the curriculum. */
  strays: string[];
}

/** Undefined while there is no blueprint, or its text cannot be read. */
export async function blueprintView(db: Reader, course: Course): Promise<BlueprintView | undefined> {
  const { good, trouble } = course.blueprint;
  if (!good || trouble) return undefined;
  const material = await loadMaterial(db, course);
  const { slots } = pairLessons(course);
  const cards = slots.map(({ entry }) => cardOf(course, entry));

  const lessons = slots.map(({ entry, documentId }, index) => {
    const [card, previous] = [cards[index], cards[index - 1]];
    const lesson = { id: entry.id, title: entry.title, documentId };
    if (!card) return { ...lesson, card };
    const { lesson: _, title, sections, seal, ...said } = card;
    const sources = material
      .named(sections)
      .map(({ path, heading, place }) => [path, heading, place].filter(Boolean).join(" · "));
    const seam = Boolean(previous?.after && card.before && previous.after !== card.before);
    return {
      ...lesson,
      card: { ...said, form: chosenForm(entry, card), edited: isEdited(card), seam, sources },
    };
  });
  const { example, conventions, leftOut } = good.parsed;
  return { example, conventions, leftOut, lessons, strays: strayCards(course).map(({ title }) => title) };
}
