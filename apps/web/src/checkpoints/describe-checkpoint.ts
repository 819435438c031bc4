import type { Outputs } from "@dogear/api";
import { MILESTONES, stageOf } from "@dogear/course/stages";
import { describeWork } from "@/course/explain-run.ts";
import { count } from "@/format/words.ts";

export type Checkpoint = Outputs["checkpoint"]["list"][number];

/** By the status that a move leads to. */
const MOVES = new Map([
  ["queued", "joining the queue"],
  ["running", "starting work"],
  ["waiting", "stopping to wait"],
  ["paused", "pausing"],
  ["failed", "failing"],
  ["cancelled", "cancelling"],
  ["completed", "finishing"],
  ["superseded", "setting the run aside"],
]);

/** The label of a milestone or an undo, in a creator's words. Any other is left as it is. */
export function nameCheckpoint(label: string): string {
  return (
    MILESTONES.find(({ name }) => name === label)?.label ??
    label.replace(/^before_restoring_/, "Before going back to checkpoint ")
  );
}

/** What happened there, in a creator's words. */
export function whatHappened({ kind, label }: Checkpoint): string {
  switch (kind) {
    case "milestone":
    case "undo":
      return nameCheckpoint(label);
    case "document":
      return `${label} written`;
    case "turn":
      return `Message from ${label}`;
    case "move": {
      const [, side, target = ""] = /^(pre|post)_.*_to_(.*)$/.exec(label) ?? [];
      const move = MOVES.get(target) ?? `moving on to ${stageOf(target)?.noun ?? target}`;
      return side ? `${side === "pre" ? "Before" : "After"} ${move}` : label;
    }
  }
}

export function titleOf(checkpoint: Checkpoint): string {
  return checkpoint.name ?? whatHappened(checkpoint);
}

export function isMarked({ pinned, name }: Checkpoint): boolean {
  return pinned || name !== null;
}

/** What a course or a run has done, at a checkpoint or now. */
export type Held = { lessonsDone: number; assessmentsDone: number } | { steps: number; turns: number };

export function holdings(held: Held): string {
  if ("steps" in held) return describeWork(held);
  const { lessonsDone, assessmentsDone } = held;
  const lessons = lessonsDone === 0 ? "no lessons yet" : count(lessonsDone, "lesson");
  return assessmentsDone === 0 ? lessons : `${lessons} and ${count(assessmentsDone, "assessment")}`;
}

export function differenceFromNow(checkpoint: Checkpoint, now: Held): string {
  if ("steps" in checkpoint) return checkpoint.cleaned ? "Its steps have been cleaned up" : "";
  const { lessonsDone, filesChangedSince } = checkpoint;
  const lessonsNow = "lessonsDone" in now ? now.lessonsDone : 0;
  if (filesChangedSince === 0) return "Same as now";
  const gap = Math.abs(lessonsNow - lessonsDone);
  const files = `${count(filesChangedSince, "file differs", "files differ")}`;
  if (gap === 0) return `${files} from now`;
  return `${count(gap, "lesson")} ${lessonsDone < lessonsNow ? "fewer" : "more"} than now`;
}
