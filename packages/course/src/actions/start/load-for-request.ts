import { badInput } from "@dogear/errors";
import { findPassage } from "@dogear/formats/edits";
import { decodeText } from "@dogear/formats/text";
import { type Reader, readContent } from "@dogear/state";
import { isWritten } from "../../model/documents.ts";
import type { Course, CourseRef } from "../../model/load-course.ts";
import type { PlanChoices } from "../../model/order.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { loadSituation } from "../../plan/load-situation.ts";
import type { Situation } from "../../plan/plan.ts";
import { lessonsWithSmallChanges } from "../../plan/small-changes.ts";
import { commentsToRevise } from "../feedback/comments-to-revise.ts";
import { type CourseRequest, requestSchema } from "./proposal.ts";

/** The situation for a quote or a start, with what only a request to edit needs to have read. */
export async function loadForRequest(db: Reader, ref: CourseRef, request: CourseRequest): Promise<Situation> {
  const { choices } = requestSchema.parse(request);
  const loaded = await loadSituation(db, ref, { check: true });
  const situation = { ...loaded, comments: await commentsToRevise(db, loaded.course, choices.suggest) };
  await refuseLostSelections(db, situation.course, choices);
  const { tasks, later } = situation.pending ?? {};
  const updates = choices.drift === "update" || [...(tasks ?? []), ...(later ?? [])].some(({ edit }) => edit);
  return updates ? { ...situation, small: await lessonsWithSmallChanges(db, situation.course) } : situation;
}

async function refuseLostSelections(db: Reader, course: Course, choices: PlanChoices): Promise<void> {
  const { rewrite, instruction, selection, suggest, fromScratch } = choices;
  if (selection && (rewrite.length !== 1 || fromScratch)) {
    const hint = "Name that one lesson, and do not ask for it to be written from scratch.";
    throw badInput("bad-usage", "A selection is a part of one lesson that is to be edited.", hint);
  }
  for (const asked of [...suggest, ...rewrite.map((lesson) => ({ lesson, instruction, selection }))]) {
    if (!asked.selection) continue;
    if (!asked.instruction?.trim())
      throw badInput("bad-usage", "A selection needs an instruction.", "Say what should be different in it.");
    const head = pairLessons(course).slots.find(({ entry }) => entry.id === asked.lesson)?.head;
    const text = isWritten(head) ? decodeText(await readContent(db, head)) : "";
    const found = findPassage(text, asked.selection.text, asked.selection.at);
    if (found === "absent") {
      const hint = "It may have been edited since. Select or copy the passage again, with its Markdown.";
      throw badInput("selection-not-found", `The selection is not in lesson ${asked.lesson}.`, hint);
    }
    if (found === "ambiguous") {
      const message = `The selection is in lesson ${asked.lesson} more than once.`;
      throw badInput("selection-ambiguous", message, "Take in more of the words around it.");
    }
  }
}
