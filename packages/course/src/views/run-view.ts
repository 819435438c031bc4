import type { HolderKind, RunStatus } from "@dogear/db";
import { isSimulated, modelId } from "@dogear/llm";
import { canRun, type RunView, type Spend, toUsd, type WorkerView } from "@dogear/state";
import { orderOf } from "../runs/order.ts";
import { type Cost, costOf } from "./cost.ts";

export type CourseStatus = RunStatus | "new" | "interrupted";

export function statusOf(run: RunView | undefined): CourseStatus {
  if (!run) return "new";
  return run.interrupted ? "interrupted" : run.status;
}

export interface CourseRun {
  model: string;
  simulated: boolean;
  startedBy: string;
  startedAt: Date;
  movedAt: Date;
  holder: string | null;
  holderKind: HolderKind | null;
  /** A pause or cancel has been asked for, and its drafts are being saved. */
  stopping: boolean;
  /** Why it is waiting, failed or paused. Among the codes: answer, budget, out-of-credit, bad-key, cooling-down. */
  reason: { code: string; message: string } | undefined;
  wakeAt: Date | null;
  /** Why nothing will pick it up by itself, where something should. */
  stuck: string | undefined;
  budgetUsd: number | null;
  cost: Cost;
}

export function courseRun(run: RunView, spend: readonly Spend[], workers: readonly WorkerView[]): CourseRun {
  const { model } = orderOf(run);
  const { startedBy, movedAt, holder, holderKind, wakeAt, reason, reasonCode, budgetMicros } = run;
  return {
    startedBy,
    movedAt,
    holder,
    holderKind,
    wakeAt,
    model: modelId(model),
    simulated: isSimulated(model),
    startedAt: run.createdAt,
    stopping: run.stopRequest !== null,
    reason: reason === null ? undefined : { code: reasonCode ?? "error", message: reason },
    stuck: whyStuck(run, workers),
    budgetUsd: budgetMicros && toUsd(budgetMicros),
    cost: costOf(spend.filter(({ runId }) => runId === run.id)),
  };
}

type Standing = Pick<RunView, "workflow" | "service" | "interrupted" | "holderKind" | "wakeAt"> & {
  status: CourseStatus;
};

export function whyStuck(run: Standing, workers: readonly WorkerView[]): string | undefined {
  if (run.interrupted && run.holderKind === "terminal")
    return "It was running in a terminal that has gone, so it waits for a person to resume it.";
  const wantsWorker = run.status === "queued" || run.interrupted || run.wakeAt !== null;
  if (!wantsWorker || workers.some((worker) => canRun(worker, run))) return undefined;
  return workers.length === 0
    ? "No worker is running. Start one with `npx dogear worker`, and it goes on by itself."
    : `No running worker is set up for ${run.service}. Give one that provider's key, and it goes on by itself.`;
}
