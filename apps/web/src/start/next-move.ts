import type { Course, CourseStatus } from "@/api/types.ts";
import type { PlanOpening } from "./plan-dialog.tsx";

export type NextMove =
  | { kind: "pause" }
  /** The decision needs more than a dialog, and is made on the course's page. */
  | { kind: "decide"; label: string }
  | { kind: "plan"; opening: PlanOpening }
  | { kind: "none" };

/** Why nothing that would set it going can be used. */
export function archivedReason({ archived }: Pick<Course, "archived">): string | false {
  return archived && "It is archived. An admin can unarchive it.";
}

export function isAtWork({ status }: Pick<Course, "status">): boolean {
  return status === "running" || status === "queued";
}

/** A course that came with lessons has had no run, but "Start" would sound as if it threw them away. */
export function goOnLabel(status: CourseStatus, hasLessons: boolean): string {
  if (status !== "new") return "Resume";
  return hasLessons ? "Continue" : "Start";
}

export function goOn({ status, lessons }: Course): PlanOpening {
  const hasLessons = lessons.some(({ done }) => done);
  const label = goOnLabel(status, hasLessons);
  return { title: `${label} writing`, confirmLabel: label };
}

/** The one button of a course's page. */
export function nextMove(course: Course): NextMove {
  const { status, run } = course;
  if (isAtWork(course)) return { kind: "pause" };
  if (course.awaitsApproval) return { kind: "decide", label: "Review" };
  if (!course.hasWork) return { kind: "none" };
  if (status === "waiting" && run?.reason?.code === "budget") {
    const label = "Raise budget and resume";
    const budgetUsedUsd = (run.cost.spentUsd ?? 0) + (run.cost.unconfirmedUsd ?? 0) + run.carriedUsd;
    return { kind: "plan", opening: { title: label, confirmLabel: label, budgetUsedUsd, atLimit: true } };
  }
  if (status === "waiting" && run?.reason?.code === "past-price") {
    const opening = { title: "Confirm a new price", confirmLabel: "Resume", atLimit: true };
    return { kind: "plan", opening };
  }
  return { kind: "plan", opening: goOn(course) };
}

export function startFresh({ onlyLessons }: { onlyLessons: boolean }): PlanOpening {
  const request = { choices: { drift: "fresh" as const }, options: { onlyLessons } };
  return { title: "Start fresh", confirmLabel: "Start fresh", request };
}
