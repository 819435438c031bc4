import { costOf, statusOf } from "@dogear/llm";
import { awaitedEvents, openQuestions, type Reader, type RunView, readSpend } from "@dogear/state";
import type { RunReport } from "../api/dogear.ts";
import { readResult } from "./outcome.ts";
import type { WorkflowRef } from "./workspace.ts";

/** Less than `workflowView` reads, because every call of `dogear.run` ends with this. */
export async function reportOf<Result>(
  db: Reader,
  { id, slug }: WorkflowRef,
  run: RunView,
): Promise<RunReport<Result>> {
  const [spend, questions, awaited, result] = await Promise.all([
    readSpend(db, id),
    openQuestions(db, run),
    awaitedEvents(db, run),
    readResult(db, run),
  ]);
  const { workflow, phase, reason, reasonCode } = run;
  // The latest run of a workspace is never new or superseded, and its result is what the workflow returned.
  return {
    ...{ slug, workflow, status: statusOf(run), phase, result, questions },
    awaiting: awaited.map(({ name }) => name),
    reason: reason === null ? undefined : { code: reasonCode ?? "error", message: reason },
    spentUsd: costOf(spend).spentUsd,
  } as RunReport<Result>;
}
