import { useEffect, useRef } from "react";
import { useWorkspace } from "./use-course.ts";

/** Agents can take many turns a second. */
const REST_MS = 1000;

/**
 * Keeps a query that is too dear to poll in step with the course or run, which is watched anyway. It waits while
 * the query `isBusy`: a refetch would join a first fetch that is under way, whose answer may predate the progress.
 * `also` is anything else whose change counts as progress.
 */
export function useRefetchOnProgress(refetch: () => unknown, isBusy: boolean, also?: number): void {
  const workspace = useWorkspace();
  const done =
    "lessons" in workspace
      ? [
          workspace.factsChecked,
          [...workspace.lessons, ...workspace.assessments].map(({ writtenAt }) => writtenAt),
        ]
      : [workspace.steps, workspace.turns, workspace.cleaned];
  const progress = [workspace.status, workspace.phase, workspace.run?.movedAt, done, also].join();
  const seen = useRef({ progress, at: 0 });
  useEffect(() => {
    if (isBusy || seen.current.progress === progress) return;
    const timer = setTimeout(
      () => {
        seen.current = { progress, at: Date.now() };
        refetch();
      },
      // A browser wraps a very negative delay round to a positive one, of up to 24 days.
      Math.max(0, seen.current.at + REST_MS - Date.now()),
    );
    return () => clearTimeout(timer);
  }, [progress, refetch, isBusy]);
}
