import { setTimeout as sleep } from "node:timers/promises";
import { type CourseView, courseWorkflow, followCourse } from "@dogear/course";
import type { Models } from "@dogear/llm";
import { Executor, type Lease } from "@dogear/state";
import { HOLDER, type OpenCourse, viewOf } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { progress as howFar } from "../terminal/words.ts";
import type { Interruption } from "./interruption.ts";
import { Progress } from "./progress.ts";

/** Ctrl+C is answered within two seconds, even with the database away. */
const PROMPT_PAUSE_MS = 1700;
/** A database that is only slow gets longer: leaving early would cost the ends of the drafts. */
const SLOW_PAUSE_MS = 30_000;

export interface Foreground {
  out: Output;
  opened: OpenCourse;
  models: Models;
  interruption: Interruption;
}

/** Runs a course in this process until it ends or parks. Resolves to how it then stands, unless a pause ran out of time. */
export async function runHere(
  foreground: Foreground,
  lease: Lease,
  before: CourseView,
): Promise<CourseView | undefined> {
  const { out, opened, models, interruption } = foreground;
  const { db, course, actor } = opened;
  const executor = new Executor({ db, holder: HOLDER, workflows: [courseWorkflow(models)] });
  const execution = executor.execute(lease);
  const progress = new Progress(out, opened, before);
  const stopFollowing = followCourse(db, course.id, actor, (warning) => progress.warn(warning));

  async function finish(): Promise<CourseView> {
    const result = await execution.done;
    progress.stop();
    if (result.kind === "error") throw result.error;
    const [view] = await Promise.all([viewOf(opened), stopFollowing(), executor.close()]);
    progress.tell(view);
    return view;
  }

  async function pause(): Promise<undefined> {
    progress.stop();
    void execution.stop("paused", actor);
    const away = db.pool.query("SELECT 1").then(
      () => sleep(SLOW_PAUSE_MS),
      () => undefined,
    );
    await sleep(PROMPT_PAUSE_MS);
    out.alert("Still saving. Press Ctrl+C again to leave at once, which is safe.");
    await Promise.race([away, sleep(SLOW_PAUSE_MS)]);
    out.say(`Stopped before the database had answered. At least ${howFar(progress.latest)} are saved.`);
  }

  return Promise.race([finish(), interruption.signalled.then(pause)]);
}
