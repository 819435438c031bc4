import type { Transaction } from "@dogear/db";
import type { CheckpointView } from "../../store/log/checkpoints.ts";
import { lineageOf } from "../../store/log/lineage.ts";
import { IS_ANSWER } from "../../store/runs/answers.ts";
import { IS_SENT } from "../../store/runs/outside-events.ts";
import { readRun } from "../../store/runs/read-runs.ts";
import { pack, unpack } from "../../store/values/pack.ts";
import { carryBudget } from "./carry-budget.ts";

export interface RunCopying {
  actor: string;
  /** Cuts a run's input back to a position, for a workflow whose input grows. */
  inputAt?: (input: string, position: number) => string;
  /** The id that each document which the run has yet to write is to have in the fork. */
  planned?: ReadonlyMap<string, string>;
}

interface Target {
  workspaceId: string;
  /** Swaps the ids of the original's documents for those of the copies. */
  renamed(text: string): string;
}

/**
 * Copies the steps, answers and outside events that a run had at a checkpoint into a paused run of another workspace.
 * Attempts are left behind, and with them the spend: the fork has paid for nothing, though its budget counts it.
 */
export async function forkRun(
  tx: Transaction,
  checkpoint: CheckpointView,
  { workspaceId, renamed }: Target,
  { actor, inputAt = (input) => input }: RunCopying,
): Promise<void> {
  const base = await readRun(tx, checkpoint.runId);
  const reason = `Forked from checkpoint ${checkpoint.number}.`;
  const { id: runId } = await tx.run.create({
    data: {
      ...(checkpoint.status === "completed"
        ? { status: "completed" }
        : { status: "paused", reasonCode: "forked", reason }),
      workspaceId,
      position: base.position,
      workflow: base.workflow,
      service: base.service,
      input: renamed(inputAt(base.input, checkpoint.position)),
      phase: checkpoint.phase,
      ...(await carryBudget(tx, base)),
      startedBy: actor,
      confirmedBy: actor,
    },
    select: { id: true },
  });

  const where = { OR: await lineageOf(tx, base.id), position: { lte: checkpoint.position } };
  const steps = [];
  for (const [ordinal, step] of (await tx.step.findMany({ where, orderBy: { position: "asc" } })).entries()) {
    // One that is cleaned up or damaged is copied as it is, and means the same there.
    const plain = step.output && unpack({ ...step, content: step.output });
    const { content: output, ...packing } = plain
      ? await pack(Buffer.from(renamed(plain.toString())))
      : { content: step.output };
    steps.push({ ...step, ...packing, output, runId, epoch: 0, ordinal, key: renamed(step.key) });
  }
  await tx.step.createMany({ data: steps });

  const given = await tx.event.findMany({
    where: { ...where, workspaceId: base.workspaceId, AND: { OR: [IS_ANSWER, IS_SENT] } },
  });
  await tx.event.createMany({ data: given.map((event) => ({ ...event, workspaceId, runId, epoch: 0 })) });
}
