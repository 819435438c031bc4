import type { CourseStatus } from "@/api/types.ts";

const MOVING: readonly CourseStatus[] = ["queued", "running", "interrupted", "waiting"];

/** A course at rest is still watched, since a terminal or another browser can start it. */
export function pollInterval(...statuses: CourseStatus[]): number {
  return statuses.some((status) => MOVING.includes(status)) ? 1000 : 3000;
}
