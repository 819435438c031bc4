import { count, list } from "@/format/words.ts";
import { isWorkflow, type Named } from "./paths.ts";

export function nounOf(named: Named): string {
  return isWorkflow(named) ? "run" : "course";
}

/** "2 courses and 1 run". */
export function countKinds(all: readonly Named[]): string {
  const runs = all.filter(isWorkflow).length;
  const courses = all.length - runs;
  return list([
    ...(courses > 0 || runs === 0 ? [count(courses, "course")] : []),
    ...(runs > 0 ? [count(runs, "run")] : []),
  ]);
}
