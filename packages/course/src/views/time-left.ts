import { type DocumentActivity, isHeld } from "@dogear/state";
import type { Situation } from "../plan/plan.ts";
import type { PieceView } from "./piece-view.ts";

const secondsOf = ({ startedAt, activeAt }: DocumentActivity["latest"]) =>
  (activeAt.getTime() - startedAt.getTime()) / 1000;

/** From this run's own pace. Lessons come first and the assessments after them, each so many at once. */
export function secondsLeft(
  { run, pending, activity }: Situation,
  pieces: readonly PieceView[],
): number | undefined {
  if (!run || !isHeld(run) || !pending?.tasks) return undefined;
  const finished = [...activity.values()].filter(({ latest }) => latest.outcome === "succeeded");
  // The upper quartile, because a call that only finished a draft says little of how long a whole one takes.
  const times = finished.map(({ latest }) => secondsOf(latest)).sort((a, b) => a - b);
  const typical = times[Math.floor(times.length * 0.75)];
  if (typical === undefined) return undefined;

  const planned = new Set(pending.tasks.map(({ documentId }) => documentId));
  const left = pieces.filter(
    ({ done, state, documentId }) => !done && state !== "failed" && planned.has(documentId),
  );
  const stage = (some: PieceView[]) => {
    const each = some.map(({ documentId }) => {
      const latest = activity.get(documentId)?.latest;
      return latest?.outcome === "open" ? Math.max(typical - secondsOf(latest), typical / 10) : typical;
    });
    const longest = each.reduce((most, seconds) => Math.max(most, seconds), 0);
    return Math.max(longest, each.reduce((sum, seconds) => sum + seconds, 0) / pending.options.concurrency);
  };
  const lessons = left.filter(({ kind }) => kind === "lesson");
  return Math.ceil(stage(lessons) + stage(left.filter(({ kind }) => kind !== "lesson")));
}
