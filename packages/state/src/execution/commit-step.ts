import type { StepIdentity } from "../attempts/attempt.ts";
import type { Commit, FencedWriter } from "../leases/fenced-writer.ts";
import type { Log } from "../log/log.ts";
import type { StoredOutput } from "./step-output.ts";

export interface FinishedStep extends StepIdentity {
  /** Counted under this lease: a commit that is sent twice carries the same one, and lands once. */
  ordinal: number;
  output: StoredOutput;
  durationMs: number;
}

const INSERT_STEP = `
  saved AS (
    INSERT INTO step (run_id, epoch, position, ordinal, key, fingerprint, output, codec, sha256, format, duration_ms)
    SELECT run_id, $2, position, $4, $5, $6, $7, $8, $9, $10, $11 FROM fence
    ON CONFLICT DO NOTHING
  )`;

/** A plain step: one statement and one row. */
export function commitStep(writer: FencedWriter, step: FinishedStep): Promise<void> {
  const { ordinal, key, fingerprint, output, durationMs } = step;
  const values = [
    ordinal,
    key,
    fingerprint,
    output.content,
    output.codec,
    output.sha256,
    output.format,
    durationMs,
  ];
  return writer.statement("step", key, INSERT_STEP, values);
}

/** A step and its effects, such as a cost or a revision, which commit together or not at all. */
export function commitStepWith(
  writer: FencedWriter,
  commit: Commit,
  step: FinishedStep,
  effects: (log: Log) => Promise<void>,
): Promise<void> {
  const { runId, epoch } = writer.lease;
  const { ordinal, key, fingerprint, durationMs } = step;
  const { content, ...packing } = step.output;
  return writer.transaction(commit, key, async (log) => {
    const row = { runId, epoch, ordinal, key, fingerprint, durationMs, output: content, ...packing };
    const { count } = await log.tx.step.createMany({
      data: { ...row, position: log.nextPosition() },
      skipDuplicates: true,
    });
    if (count === 1) await effects(log);
  });
}
