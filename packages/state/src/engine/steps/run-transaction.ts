import { Prisma } from "@dogear/db";
import type { StepIdentity } from "../../store/attempts/attempt.ts";
import type { Commit } from "../../store/leases/fenced-writer.ts";
import type { Log } from "../../store/log/log.ts";
import { decodeOutput, encodeOutput } from "../../store/values/pack.ts";
import type { Runtime } from "./runtime.ts";

/** Writes that they add to `alongside` go in the statement of the step's own row. */
export type Effects<T> = (log: Log, alongside: Prisma.Sql[]) => Promise<T>;

/** A step whose effects, such as a cost or a revision, commit together with its row or not at all. */
export async function commitWithEffects<T>(
  { writer, nextOrdinal }: Runtime,
  commit: Commit,
  { key, fingerprint }: StepIdentity,
  startedAt: number,
  effects: Effects<T>,
): Promise<T> {
  const id = { runId: writer.lease.runId, epoch: writer.lease.epoch, ordinal: nextOrdinal() };
  let sent = false;
  return writer.transaction(commit, key, async (log) => {
    // The last try may have committed, and only its answer been lost.
    const landed = sent ? await log.tx.step.findUnique({ where: { runId_epoch_ordinal: id } }) : null;
    const earlier = landed?.output && decodeOutput<T>({ ...landed, content: landed.output });
    if (earlier) return earlier.value;
    sent = true;

    // The step's position comes first, so that a checkpoint among its effects includes it.
    const position = log.nextPosition();
    const alongside: Prisma.Sql[] = [];
    const { stored, value } = await encodeOutput(await effects(log, alongside));
    const durationMs = Math.round(performance.now() - startedAt);
    await log.together([
      ...alongside,
      Prisma.sql`
        INSERT INTO step (run_id, epoch, ordinal, position, key, fingerprint, output, codec, sha256, format, duration_ms)
        VALUES (${id.runId}::uuid, ${id.epoch}, ${id.ordinal}, ${position}, ${key}, ${fingerprint}, ${stored.content},
                ${stored.codec}::codec, ${stored.sha256}, ${stored.format}, ${durationMs})`,
    ]);
    return value;
  });
}

export async function runTransaction<T>(runtime: Runtime, step: StepIdentity, work: Effects<T>): Promise<T> {
  const saved = runtime.saved.outputOf<T>(step);
  if (saved) return saved.value;
  return runtime.branches.busy(() =>
    commitWithEffects(runtime, "transaction", step, performance.now(), work),
  );
}
