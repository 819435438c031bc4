import { asShownTo } from "../model/blueprint.ts";
import { isPassedBy } from "../model/stages.ts";
import { Exhibits, type ToCheck } from "./exhibits.ts";
import type { Job } from "./job.ts";
import { finishedLessons, type Progress } from "./write-documents.ts";

/** How long the stage before is given to begin its calls, and how many lessons are searched for while it waits for them. */
const AHEAD = { afterMs: 250, lessons: 32 };

/** Undefined if the run neither wrote a lesson that is to be checked nor was asked to check one. */
export async function gatherLessons({ ctx, order }: Job, progress: Progress): Promise<ToCheck | undefined> {
  const course = asShownTo(order.model, progress.course);
  const own = isPassedBy("facts", order.options) || order.only ? [] : progress.tasks;
  const wanted = new Set([...order.checks, ...own.map(({ documentId }) => documentId)]);
  const finished = finishedLessons(progress);
  if (!finished.some(({ revision }) => wanted.has(revision.documentId))) return undefined;

  // Inside queries, so that the run does not look idle, and park, while texts are being indexed and searched.
  const exhibits = await ctx.query((db) => Exhibits.open(db, course, finished));
  const lessons = exhibits.lessons.filter(({ revision }) => wanted.has(revision.documentId));
  return { course, exhibits, lessons };
}

/** Once the lessons are finished, does the check's searches while the model writes something else. It calls no model. */
export function gatherMeanwhile(job: Job, progress: Progress): () => Promise<ToCheck | undefined> {
  let gathered: Promise<ToCheck | undefined> | undefined;
  const timer = setTimeout(() => {
    gathered = gatherLessons(job, progress);
    // A failure is for the stage itself to meet.
    gathered.then((got) => got?.exhibits.searchAhead(got.lessons.slice(0, AHEAD.lessons))).catch(() => {});
  }, AHEAD.afterMs).unref();
  return () => {
    clearTimeout(timer);
    return gathered ?? gatherLessons(job, progress);
  };
}
