import type { Step } from "@dogear/db";
import { z } from "zod";
import { type AttemptView, attemptView } from "../../store/attempts/read-attempts.ts";
import type { Reader } from "../../store/log/log.ts";
import { decodeOutput, unpack } from "../../store/values/pack.ts";

/** A piece of recovery state, or why there is none to show. */
export type Kept<T> = { state: "kept"; value: T } | { state: "removed" | "damaged" };

export interface AttemptDetail extends AttemptView {
  draftDropped: boolean;
  prompt: Kept<Record<string, string>>;
  /** What it streamed. Empty once its step has committed, or the draft has been dropped. */
  draft: string;
  /** The output of its step, once that has committed. */
  output: Kept<unknown> | undefined;
}

const promptSchema = z.record(z.string(), z.string());

export async function inspectAttempt(
  db: Reader,
  workspaceId: string,
  position: number,
): Promise<AttemptDetail | undefined> {
  const row = await db.attempt.findFirst({
    where: { run: { workspaceId }, position },
    include: { prompt: true, pieces: { orderBy: { number: "asc" } } },
  });
  if (!row) return undefined;
  const { runId, key, fingerprint, draftDropped } = row;
  const step = await db.step.findFirst({
    where: { runId, key, fingerprint, position: { gt: position } },
    orderBy: { position: "asc" },
  });
  const prompt = row.prompt && unpack(row.prompt);
  return {
    ...attemptView(row),
    draftDropped,
    prompt: prompt
      ? { state: "kept", value: promptSchema.parse(JSON.parse(prompt.toString())) }
      : { state: row.prompt ? "damaged" : "removed" },
    draft: Buffer.concat(row.pieces.map(({ content }) => content)).toString(),
    output: step ? outputOf(step) : undefined,
  };
}

export async function inspectStep(
  db: Reader,
  workspaceId: string,
  position: number,
): Promise<{ key: string; output: Kept<unknown> } | undefined> {
  const step = await db.step.findFirst({ where: { run: { workspaceId }, position } });
  return step ? { key: step.key, output: outputOf(step) } : undefined;
}

function outputOf(step: Step): Kept<unknown> {
  if (step.output === null) return { state: "removed" };
  const decoded = decodeOutput<unknown>({ ...step, content: step.output });
  return decoded ? { state: "kept", value: decoded.value } : { state: "damaged" };
}
