import { type Reader, readOutputs } from "@dogear/state";
import { isPanelStep } from "./panel.ts";

/** Names one writing of a lesson, as its steps' keys do. */
export const writingOf = (documentId: string, base: number) => `${documentId}@${base}`;

/** How many turns of each lesson's panel a resume of this run would replay, by `writingOf`. */
export async function readTurns(db: Reader, runId: string): Promise<Map<string, number>> {
  const turns = new Map<string, number>();
  const sends = await readOutputs(db, runId, { containing: "/@send:" });
  for (const key of new Set(sends.map((step) => step.key))) {
    const writing = /^\/document:([^/]+)\/.*\/@send:[^/]+$/.exec(key)?.[1];
    if (writing && isPanelStep(key)) turns.set(writing, (turns.get(writing) ?? 0) + 1);
  }
  return turns;
}
