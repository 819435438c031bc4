import { type CourseView, courseWorkflow, followCourse } from "@dogear/course";
import type { Models } from "@dogear/llm";
import type { Executor, Lease } from "@dogear/state";
import type { Foreground } from "../foreground.ts";
import { type OpenCourse, viewOf } from "../open-course.ts";
import type { Progress } from "./progress.ts";

export interface Here {
  opened: OpenCourse;
  models: Models;
  foreground: Foreground;
}

/** Runs a course in this process until it ends or parks, and resolves to how it then stands. */
export async function runHere(
  { opened, models, foreground: { signal } }: Here,
  executor: Executor,
  lease: Lease,
  progress: Progress,
): Promise<CourseView> {
  const { db, course, actor } = opened;
  const ended = executor.executeToEnd(lease, courseWorkflow(models), { signal, actor });
  const stopFollowing = followCourse(db, course.id, actor, (warning) => progress.warn(warning));
  progress.start(signal);
  await ended.finally(() => progress.stop());
  const [view] = await Promise.all([viewOf(opened), stopFollowing()]);
  progress.tell(view);
  return view;
}
