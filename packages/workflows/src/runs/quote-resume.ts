import { DogearError } from "@dogear/errors";
import {
  type Authority,
  costOf,
  describeLimits,
  isSimulated,
  loadTeamLimits,
  modelId,
  obstacleInConnection,
  obstacleInLimits,
  settleBudget,
  whyStuck,
} from "@dogear/llm";
import {
  countWork,
  digest,
  isFinal,
  liveWorkers,
  type Reader,
  type RunView,
  readSpend,
  toUsd,
} from "@dogear/state";
import { orderOf } from "./order.ts";
import { runOf, type WorkflowRef } from "./workspace.ts";

/** What a resume would keep, and a fresh start repeat. There is no price: only the workflow's code knows what is left. */
export interface ResumeQuote {
  /** Given to `resumeWorkflow`, it refuses if the run has been started again since. */
  token: string;
  steps: number;
  turns: number;
  /** Why it can only be started fresh, if that is so. */
  onlyFresh: "completed" | "cleaned" | undefined;
  model: string;
  simulated: boolean;
  /** Of this run. Null if a price is unknown. */
  spentUsd: number | null;
  /** False once a step has charged real money, whatever the model. */
  spentIsSimulated: boolean;
  /** It needs a budget above this to get any further: what it has used, or the budget that it is waiting at. */
  aboveUsd: number;
  /** What it gets unless another is given. */
  budgetUsd: number | null;
  /** The most that this person may set. Null if they may set any, or none. */
  mostUsd: number | null;
  notes: string[];
  /** Why no worker would take it, as things stand. */
  stuck: string | undefined;
  obstacle: { code: string; message: string; hint: string } | undefined;
}

export async function quoteResume(
  db: Reader,
  ref: WorkflowRef,
  asked: Authority & { fresh?: boolean | undefined } = {},
): Promise<ResumeQuote> {
  const run = await runOf(db, ref);
  const { model } = orderOf(run);
  const [{ steps, turns, cleaned }, limits, spend, workers] = await Promise.all([
    countWork(db, run.id),
    loadTeamLimits(db, ref, asked).then((loaded) => ({ ...loaded, anyModel: true })),
    readSpend(db, ref.id),
    liveWorkers(db),
  ]);
  const onlyFresh = isFinal(run.status) ? "completed" : cleaned ? "cleaned" : undefined;
  const fresh = Boolean(asked.fresh || onlyFresh);
  const budget = settleBudget(limits, model, undefined, { ...run, model, fresh });
  const obstacle =
    limits.archived ?? (await obstacleInConnection(db, model)) ?? obstacleInLimits(limits, model, budget);
  const cost = costOf(spend.filter(({ runId }) => runId === run.id));
  const { spentUsd, unconfirmedUsd } = cost;
  const reachedUsd = run.reasonCode === "budget" ? toUsd(run.budgetMicros ?? 0) : 0;
  return {
    ...{ token: tokenOf(run), steps, turns, onlyFresh, spentUsd },
    model: modelId(model),
    simulated: isSimulated(model),
    spentIsSimulated: cost.simulated,
    aboveUsd: fresh
      ? 0
      : Math.max((spentUsd ?? 0) + (unconfirmedUsd ?? 0) + toUsd(run.carriedMicros), reachedUsd),
    budgetUsd: budget.micros && toUsd(budget.micros),
    mostUsd: budget.mostMicros && toUsd(budget.mostMicros),
    notes: await describeLimits(db, limits, { model, budget, estimateUsd: null }),
    stuck: whyStuck({ ...run, status: "queued", interrupted: false }, workers),
    obstacle: obstacle && { code: obstacle.code, message: obstacle.message, hint: obstacle.hint },
  };
}

function tokenOf({ id, round }: RunView): string {
  return digest([id, round]);
}

export function refuseIfStartedSince({ slug }: WorkflowRef, run: RunView, token: string | undefined): void {
  if (token === undefined || token === tokenOf(run)) return;
  throw new DogearError({
    kind: "needs-person",
    code: "plan-changed",
    message: `${slug} has been resumed, restored or started again since this was shown, so nothing was done.`,
    hint: "Look at where it stands now.",
  });
}
