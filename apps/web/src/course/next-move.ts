import type { CourseSummary } from "@/api/types.ts";
import type { PlanOpening } from "@/plan/use-plan-dialog.tsx";

type Standing = Pick<CourseSummary, "status" | "run" | "drift" | "hasWork" | "awaitsApproval">;

export type NextMove =
  | { kind: "pause" }
  /** The decision needs more than a dialog, and is made on the course's page. */
  | { kind: "decide"; label: string }
  | { kind: "plan"; label: string; opening: PlanOpening }
  | { kind: "none" };

export function isAtWork({ status }: Pick<Standing, "status">): boolean {
  return status === "running" || status === "queued";
}

/** The one button of a course, wherever it is shown. */
export function nextMove(course: Standing): NextMove {
  const { status, run } = course;
  if (isAtWork(course)) return { kind: "pause" };
  if (course.awaitsApproval) return { kind: "decide", label: "Review" };
  if (!course.hasWork) return { kind: "none" };
  if (status === "waiting" && run?.reason?.code === "budget") {
    const label = "Raise budget and resume";
    const budgetUsedUsd = (run.cost.spentUsd ?? 0) + (run.cost.unconfirmedUsd ?? 0);
    return { kind: "plan", label, opening: { title: label, confirmLabel: label, budgetUsedUsd } };
  }
  const label = status === "new" ? "Start" : "Resume";
  return { kind: "plan", label, opening: { title: `${label} writing`, confirmLabel: label } };
}

export const START_FRESH: PlanOpening = {
  title: "Start fresh",
  confirmLabel: "Start fresh",
  request: { choices: { drift: "fresh" } },
};
