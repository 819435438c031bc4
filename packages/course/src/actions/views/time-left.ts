import { type DocumentActivity, isHeld } from "@dogear/state";
import type { Situation } from "../../plan/plan.ts";
import type { PieceView } from "./piece-view.ts";

const secondsOf = ({ startedAt, activeAt }: DocumentActivity["latest"]) =>
  (activeAt.getTime() - startedAt.getTime()) / 1000;

/** From this run's own pace. Lessons come first and the assessments after them, each so many at once. */
export function secondsLeft(
  { run, pending, activity }: Situation,
  pieces: readonly PieceView[],
): number | undefined {
  if (!run || !isHeld(run) || !pending?.tasks) return undefined;
  // A check is much shorter than a lesson, so the pace so far says nothing of it.
  if (run.phase === "facts") return undefined;
  const { review, concurrency } = pending.options;
  const finished = [...activity.values()].filter(({ latest }) => latest.outcome === "succeeded");
  // A reviewed lesson is many calls, most of them short, so only finished lessons say how long one takes.
  const reviewed = pieces.flatMap(({ kind, done, documentId }) =>
    review && kind === "lesson" && done ? (activity.get(documentId) ?? []) : [],
  );
  const typicalCall = upperQuartile((review ? reviewed : finished).map(({ latest }) => secondsOf(latest)));
  if (typicalCall === undefined) return undefined;
  const typicalReview = upperQuartile(reviewed.map(({ seconds }) => seconds));

  const planned = new Set(pending.tasks.map(({ documentId }) => documentId));
  const left = pieces.filter(
    ({ done, state, documentId }) => !done && state !== "failed" && planned.has(documentId),
  );
  const stage = (some: PieceView[], whole?: number) => {
    const typical = whole ?? typicalCall;
    const each = some.map(({ documentId }) => {
      const doing = activity.get(documentId);
      const inCall = doing?.latest.outcome === "open" ? secondsOf(doing.latest) : 0;
      return Math.max(typical - (whole === undefined ? inCall : (doing?.seconds ?? 0)), typical / 10);
    });
    const longest = each.reduce((most, seconds) => Math.max(most, seconds), 0);
    return Math.max(longest, each.reduce((sum, seconds) => sum + seconds, 0) / concurrency);
  };
  const lessons = left.filter(({ kind }) => kind === "lesson");
  return Math.ceil(stage(lessons, typicalReview) + stage(left.filter(({ kind }) => kind !== "lesson")));
}

/** Not the median, because a call that only finished a draft says little of how long a whole one takes. */
function upperQuartile(times: number[]): number | undefined {
  return times.sort((a, b) => a - b)[Math.floor(times.length * 0.75)];
}
