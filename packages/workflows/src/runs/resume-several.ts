import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { isHeld, openQuestions, type Reader } from "@dogear/state";
import { quoteResume, type ResumeQuote } from "./quote-resume.ts";
import { resumeWorkflow } from "./steer.ts";
import { runOf, type WorkflowRef } from "./workspace.ts";

type Refusal = { slug: string; why: string };

/** Which of these runs a plain resume would set going, and why each of the others needs a decision of its own. */
export async function quoteWorkflows(db: Reader, refs: readonly WorkflowRef[]) {
  const ready: (ResumeQuote & { slug: string })[] = [];
  const leftOut: Refusal[] = [];
  for (const ref of refs) {
    const quote = await quoteResume(db, ref);
    const why = await whyLeftOut(db, ref, quote);
    if (why) leftOut.push({ slug: ref.slug, why });
    else ready.push({ slug: ref.slug, ...quote });
  }
  return { ready, leftOut };
}

async function whyLeftOut(db: Reader, ref: WorkflowRef, { obstacle, onlyFresh }: ResumeQuote) {
  const run = await runOf(db, ref);
  if (isHeld(run) || run.status === "queued") return "It is already under way.";
  if (obstacle) return obstacle.message;
  if (onlyFresh === "completed") return "It has nothing to resume.";
  if (onlyFresh === "cleaned")
    return "Its recovery state has been cleaned up, so it can only be started fresh.";
  if (run.reasonCode === "budget") return `${run.reason} Raise the budget first.`;
  const asks = run.status === "waiting" && (await openQuestions(db, run)).length > 0;
  return asks ? "It is waiting for an answer." : undefined;
}

/** Each goes by its own quote's token, so one that has changed is refused and the others go ahead. */
export async function resumeWorkflows(
  db: Database,
  runs: readonly { ref: WorkflowRef; token: string }[],
  actor: string,
) {
  const resumed: string[] = [];
  const refused: Refusal[] = [];
  for (const { ref, token } of runs) {
    try {
      await resumeWorkflow(db, ref, actor, { token });
      resumed.push(ref.slug);
    } catch (error) {
      if (!(error instanceof DogearError)) throw error;
      refused.push({ slug: ref.slug, why: error.message });
    }
  }
  return { resumed, refused };
}
