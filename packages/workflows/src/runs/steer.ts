import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { answerQuestion, appendTo, findLiveRun, isFinal } from "@dogear/state";
import { alreadyRunning, confirmOrder, type Terms } from "./confirm-order.ts";
import { orderOf } from "./order.ts";
import { refuseIfStartedSince } from "./quote-resume.ts";
import { runOf, type WorkflowRef } from "./workspace.ts";

/** Queues a stopped run with the input and the model that it had. This needs none of the workflow's code. */
export async function resumeWorkflow(
  db: Database,
  ref: WorkflowRef,
  actor: string,
  terms: Omit<Terms, "holder"> & { fresh?: boolean | undefined; token?: string | undefined } = {},
): Promise<void> {
  const live = await findLiveRun(db.prisma, ref.id);
  if (live) throw alreadyRunning(ref, live);
  await appendTo(db, { workspaceId: ref.id, actor }, async (log) => {
    const run = await runOf(log.tx, ref);
    const { fresh = false, token } = terms;
    refuseIfStartedSince(ref, run, token);
    if (isFinal(run.status) && !fresh)
      throw badInput(
        "already-complete",
        `${ref.slug} is already complete.`,
        "Start it fresh to run it again.",
      );
    await confirmOrder(log, ref, {
      ...terms,
      workflow: run.workflow,
      order: orderOf(run),
      earlier: run,
      fresh,
    });
  });
}

export function answerWorkflow(
  db: Database,
  ref: WorkflowRef,
  actor: string,
  questionId: string,
  { approved, comment = "" }: { approved: boolean; comment?: string | undefined },
): Promise<void> {
  return appendTo(db, { workspaceId: ref.id, actor }, (log) =>
    answerQuestion(log, questionId, { approved, comment }),
  );
}
