import { badInput } from "@dogear/errors";
import { type Blueprint, type CardChange, formNamedIn, writeBlueprint } from "@dogear/formats/blueprint";
import type { Log } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { blueprintOf, cardOf } from "../../model/blueprint.ts";
import type { Course } from "../../model/load-course.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { placeOfBlueprint } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";
import { save } from "./save-document.ts";

/** Saves a person's change to the blueprint as it is now, and begins one if there is none. Its comments stay. */
export function editBlueprint(
  editor: Editor,
  change: (blueprint: Blueprint, course: Course, log: Log) => Blueprint | Promise<Blueprint>,
): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const { trouble } = course.blueprint;
    if (trouble) throw badInput("unusable-blueprint", trouble, "Mend the blueprint's text first.");
    const place = placeOfBlueprint(course);
    const next = await change(blueprintOf(course), course, log);
    return save(log, course, place, place.head?.position ?? 0, (text) => writeBlueprint(next, text));
  });
}

/** Changes these parts of a lesson's card and no others, so two people can work on one blueprint at once. */
export function saveCard(editor: Editor, lessonDocumentId: string, change: CardChange): Promise<void> {
  return editBlueprint(editor, (blueprint, course) => {
    const entry = pairLessons(course).slots.find(({ documentId }) => documentId === lessonDocumentId)?.entry;
    const card = entry && cardOf(course, entry);
    if (!card) {
      throw badInput(
        "no-card",
        "That lesson has no card in the blueprint now.",
        "Draw the missing cards first.",
      );
    }
    const named = formNamedIn(entry);
    if (named && change.form && change.form !== named) {
      const message = `The curriculum says that lesson ${entry.id} is a ${named}, and it has the last word.`;
      throw badInput("form-in-curriculum", message, "Change its entry there.");
    }
    return {
      ...blueprint,
      cards: blueprint.cards.map((each) => (each === card ? { ...card, ...change } : each)),
    };
  });
}
