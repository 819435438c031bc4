import { useEffect, useRef } from "react";
import { useCourse } from "./use-course.ts";

/** Keeps a query that is too dear to poll in step with the course, which is polled anyway. */
export function useRefetchOnProgress(refetch: () => unknown): void {
  const { status, phase, run, lessons, assessments } = useCourse();
  const written = [...lessons, ...assessments].map(({ writtenAt }) => writtenAt);
  const progress = [status, phase, run?.movedAt, written].join();
  const seen = useRef(progress);
  useEffect(() => {
    if (seen.current !== progress) refetch();
    seen.current = progress;
  }, [progress, refetch]);
}
