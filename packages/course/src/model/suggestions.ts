import { groupBy } from "@dogear/basics";
import { onceFor } from "@dogear/formats/text";
import { digest, type RevisionView } from "@dogear/state";
import { z } from "zod";
import { isWritten, ofKind } from "./documents.ts";
import type { Course } from "./load-course.ts";

// A suggestion is a document that is no file, so it is restored, forked, backed up and spared by cleanup like any
// other. Its notes name its `lesson`, what it `updates` that lesson to, if anything, and whether it `failed`.

/** What it holds. It has both texts whole, so it can be set beside a lesson that has been edited since. */
export const suggestionSchema = z.object({
  format: z.literal(1),
  instruction: z.string().optional(),
  before: z.string(),
  after: z.string(),
  /** What the model says that it did or, if it failed, why. */
  summary: z.string(),
});
export type Suggestion = z.infer<typeof suggestionSchema>;

/** Those that nobody has decided on, by the document of their lesson. Oldest first. */
export const openSuggestions = onceFor(
  ({ documents }: Course): Map<string, RevisionView[]> =>
    groupBy(
      ofKind(documents, "suggestion").filter(isWritten),
      ({ provenance }) => provenance.notes.lesson ?? "",
    ),
);

/** All that a lesson would be made from today, in one digest. An update is an update for as long as this holds. */
export function basisOf({
  today,
  sourceDrift,
}: {
  today: { path: string; attributes: object };
  sourceDrift?: { changes: readonly { before: string; after: string }[] } | undefined;
}): string {
  const { path, attributes, ...madeFrom } = today;
  // By the passages themselves, so that an edit elsewhere in their file leaves it.
  return digest([madeFrom, sourceDrift?.changes.map(({ before, after }) => [before, after])]);
}
