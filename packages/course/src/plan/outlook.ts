import { isSimulated } from "@dogear/llm";
import type { Outlook, Reader } from "@dogear/state";
import { generationOf, idFor } from "../model/documents.ts";
import type { CourseRef } from "../model/load-course.ts";
import { choicesSchema } from "../model/order.ts";
import { loadSituation, writingOf } from "./load-situation.ts";
import { makePlan } from "./make-plan.ts";

/**
 * Which of a stopped course's saved steps its resume would replay. The steps outside any document are the notes on
 * its sources, which the brief and each draft of the curriculum read, and the answers of a fact check.
 */
export async function courseOutlook(db: Reader, ref: CourseRef): Promise<Outlook | undefined> {
  const situation = await loadSituation(db, ref, { check: false });
  const { course, pending } = situation;
  if (!pending) return undefined;
  const { items, stages } = makePlan(situation, {
    choices: choicesSchema.parse({}),
    options: pending.options,
    realModel: !isSimulated(pending.model),
  });
  const inputs = [
    ...(stages.extract.length > 0 ? (["brief"] as const) : []),
    ...(stages.draft ? (["curriculum"] as const) : []),
    ...(pending.cards.length > 0 || (pending.options.blueprint && items.some(({ write }) => write))
      ? (["blueprint"] as const)
      : []),
  ].map((kind) => ({
    head: course[kind].head,
    documentId: course[kind].head?.documentId ?? idFor(course.id, [kind]),
  }));
  const continued = items.filter(({ write, later, losesDraft }) => (write || later) && !losesDraft);
  const suggested = items.flatMap(({ suggestion }) =>
    suggestion ? [{ documentId: suggestion.suggestionId, head: undefined }] : [],
  );
  const isChecking = situation.run?.phase === "facts";
  return {
    documents: [...inputs, ...continued, ...suggested].map(({ documentId, head }) =>
      writingOf(documentId, generationOf(head)),
    ),
    shared:
      stages.extract.length > 0 || stages.draft
        ? "yes"
        : stages.awaitsApproval || isChecking
          ? "maybe"
          : "no",
  };
}
