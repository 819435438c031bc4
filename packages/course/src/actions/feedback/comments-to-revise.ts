import { badInput } from "@dogear/errors";
import type { Reader } from "@dogear/state";
import type { Course } from "../../model/load-course.ts";
import type { CommentedPassage, PlanChoices } from "../../model/order.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { type ThreadView, viewThreads } from "./read-threads.ts";

/**
 * What the model is to be shown of the comments that a request names, by the number of their lesson. A request names
 * each comment, and not its thread, so that no reply is sent which the person has not seen.
 */
export async function commentsToRevise(
  db: Reader,
  course: Course,
  suggest: PlanChoices["suggest"],
): Promise<Map<string, CommentedPassage[]>> {
  const byLesson = new Map<string, CommentedPassage[]>();
  for (const { lesson, comments = [] } of suggest) {
    const head =
      comments.length > 0 && pairLessons(course).slots.find(({ entry }) => entry.id === lesson)?.head;
    if (!head) continue;
    const named = new Set(comments);
    const threads = await viewThreads(db, course, { documentId: head.documentId });
    const passages = threads.flatMap((thread) => {
      const remarks = thread.comments.filter(({ id }) => named.delete(id)).map(({ text }) => text);
      return remarks.length > 0 ? [{ ...passageOf(thread), remarks }] : [];
    });
    if (named.size > 0) {
      const message = `One of those comments is not on lesson ${lesson}. It may have been deleted.`;
      throw badInput("comment-not-found", message, "Look at the lesson's comments, and choose again.");
    }
    byLesson.set(lesson, passages);
  }
  return byLesson;
}

function passageOf({ place, quote }: ThreadView): Omit<CommentedPassage, "remarks"> {
  if (place.kind === "passage") return { now: place.passage.quote, ...(place.changed && { was: quote }) };
  return quote ? { was: quote } : {};
}
