import { type Reader, readOutputs } from "@dogear/state";
import { isPanelStep } from "./panel.ts";

/** Names one writing of a lesson, as its steps' keys do. */
export const writingOf = (documentId: string, base: number) => `${documentId}@${base}`;

/** How many turns of each lesson's panel a resume of this run would replay, by `writingOf`. */
export async function readTurns(db: Reader, runId: string): Promise<Map<string, number>> {
  const turns = new Map<string, number>();
  for (const { key } of await readOutputs(db, runId, { containing: "/@send:" })) {
    const [, writing, name] = /^\/document:([^/]+)\/.*\/@send:([^/]+)$/.exec(key) ?? [];
    if (!writing || !isPanelStep(key)) continue;
    // A conversation that began again has left its earlier turns behind.
    turns.set(writing, name === "opening" ? 1 : (turns.get(writing) ?? 0) + 1);
  }
  return turns;
}
