import { canRun, type RunView, type Spend, servicesOf, toUsd, type WorkerView } from "@dogear/state";
import { connectionIn } from "../connections/connected-providers.ts";
import { isSimulated, type Model, modelId } from "../model.ts";
import { type Cost, costOf } from "./cost.ts";

export type ShownStatus = RunView["status"] | "new" | "interrupted";

export function statusOf(run: RunView | undefined): ShownStatus {
  if (!run) return "new";
  return run.interrupted ? "interrupted" : run.status;
}

export interface ShownRun {
  model: string;
  /** The connection that it goes through. Without one, the model is the environment's. */
  connection: string | undefined;
  simulated: boolean;
  startedBy: string;
  startedAt: Date;
  movedAt: Date;
  holder: string | null;
  holderKind: RunView["holderKind"];
  /** A pause or cancel has been asked for, and its drafts are being saved. */
  stopping: boolean;
  /** Why it is waiting, failed or paused. Among the codes: answer, budget, past-price, out-of-credit, bad-key, cooling-down. */
  reason: { code: string; message: string } | undefined;
  wakeAt: Date | null;
  /** Why nothing will pick it up by itself, where something should. */
  stuck: string | undefined;
  budgetUsd: number | null;
  /** What was used of the budget before a restore or a fork. It is no part of `cost`. */
  carriedUsd: number;
  /** With no budget: the spend past which it stops to ask. */
  priceLimitUsd: number | null;
  cost: Cost;
}

export function describeRun(
  run: RunView,
  model: Model,
  spend: readonly Spend[],
  workers: readonly WorkerView[],
): ShownRun {
  const { startedBy, movedAt, holder, holderKind, wakeAt, reason, reasonCode, budgetMicros } = run;
  return {
    startedBy,
    movedAt,
    holder,
    holderKind,
    wakeAt,
    model: modelId(model),
    connection: model.connection?.name,
    simulated: isSimulated(model),
    startedAt: run.createdAt,
    stopping: run.stopRequest !== null,
    reason: reason === null ? undefined : { code: reasonCode ?? "error", message: reason },
    stuck: whyStuck(run, workers),
    budgetUsd: budgetMicros && toUsd(budgetMicros),
    carriedUsd: toUsd(run.carriedMicros),
    priceLimitUsd: run.priceLimitMicros && toUsd(run.priceLimitMicros),
    cost: costOf(spend.filter(({ runId }) => runId === run.id)),
  };
}

type Standing = Pick<RunView, "workflow" | "service" | "interrupted" | "holderKind" | "wakeAt"> & {
  status: ShownStatus;
};

export function whyStuck(run: Standing, workers: readonly WorkerView[]): string | undefined {
  if (run.interrupted && run.holderKind === "terminal")
    return "It was running in a terminal that has gone, so it waits for a person to resume it.";
  const wantsWorker = run.status === "queued" || run.interrupted || run.wakeAt !== null;
  if (!wantsWorker || workers.some((worker) => canRun(worker, run))) return undefined;
  if (workers.length === 0) {
    const flags = run.workflow === "course" ? "" : " --workflows FILE";
    return `No worker is running. Start one with \`npx dogear worker${flags}\`, and it goes on by itself.`;
  }
  if (!workers.some(({ workflows }) => workflows.includes(run.workflow)))
    return `No running worker has loaded ${run.workflow}. Start one with \`npx dogear worker --workflows FILE\`, and it goes on by itself.`;
  const lacking = servicesOf(run).find((each) => !workers.some(({ services }) => services.includes(each)));
  const service = lacking ?? servicesOf(run).join(" and ");
  if (!lacking && service !== run.service)
    return `This run needs ${service}, and no one worker can reach them all. Set one up for all of them, and it goes on by itself.`;
  const connection = connectionIn(service);
  if (connection)
    return `No running worker can use the connection ${connection}: it has been removed, or they cannot decrypt its key. An admin can put that right under Admin → Model, and it goes on by itself. Or pause it, and resume it with another model.`;
  return `No running worker is set up for ${service}. Give one that provider's key, and it goes on by itself.`;
}
