import { badInput, DogearError } from "@dogear/errors";
import {
  type Authority,
  loadTeamLimits,
  obstacleInConnection,
  obstacleInLimits,
  serviceOf,
  settleBudget,
} from "@dogear/llm";
import { confirmRun, type Holder, type Lease, type Log, type RunView, toMicros } from "@dogear/state";
import { z } from "zod";
import { type Order, orderOf } from "./order.ts";
import type { WorkflowRef } from "./workspace.ts";

export interface Terms extends Authority {
  /** Left out, the budget of the run that is resumed or started fresh stands, or else the team's default. Null means none. */
  budgetUsd?: number | null | undefined;
  /** Run it in this process. Without a holder, it is queued for a worker. */
  holder?: Holder | undefined;
}

export interface Confirming extends Terms {
  workflow: string;
  order: Order;
  /** The run to continue or, if `fresh`, to replace. */
  earlier: RunView | undefined;
  fresh: boolean;
}

export const budgetSchema = z.number().min(0).max(1_000_000).nullish();

/** Pins an order to the workspace's run, within the team's limits. */
export async function confirmOrder(
  log: Log,
  ref: WorkflowRef,
  confirming: Confirming,
): Promise<Lease | undefined> {
  const { workflow, order, earlier, fresh, holder, budgetUsd } = confirming;
  if (!budgetSchema.safeParse(budgetUsd).success)
    throw badInput(
      "bad-budget",
      `A budget cannot be ${budgetUsd}.`,
      "Give an amount in dollars, such as 2.5.",
    );
  const limits = {
    ...(await loadTeamLimits(log.tx, { ...ref, wasArchived: log.wasArchived }, confirming)),
    anyModel: true,
  };
  const before = earlier && { ...earlier, model: orderOf(earlier).model, fresh };
  const budget = settleBudget(limits, order.model, budgetUsd && toMicros(budgetUsd), before);
  const obstacle =
    (await obstacleInConnection(log.tx, order.model)) ?? obstacleInLimits(limits, order.model, budget);
  if (obstacle) throw obstacle;

  const confirmed = await confirmRun(log, {
    workflow,
    service: serviceOf(order.model),
    input: order,
    budgetMicros: budget.micros,
    onlySteps: true,
    fresh,
    holder,
  });
  if (confirmed.kind === "busy") throw alreadyRunning(ref, confirmed.run);
  return confirmed.lease;
}

export function alreadyRunning({ slug }: WorkflowRef, run: RunView): DogearError {
  return new DogearError({
    kind: "already-running",
    code: "already-running",
    message: `${slug} is already ${run.holder ? `running, in ${run.holder}` : "queued for a worker"}.`,
    hint: "Watch its progress, or pause it first.",
  });
}
