import type { RevisionRef } from "@dogear/state";
import type { FinishedLesson, Writing } from "../kinds/kind.ts";
import { KINDS, labelOf } from "../kinds/table.ts";
import { placeTranscripts, transcriptOf } from "../kinds/transcript.ts";
import { asShownTo } from "../model/blueprint.ts";
import { isWritten } from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import type { Task } from "../model/order.ts";
import { pairLessons } from "../model/pair-lessons.ts";
import type { Checked } from "../prompts/parts/panel.ts";
import { studentsAtOnce } from "../prompts/parts/panel.ts";
import { LessonEditor } from "./edit-lessons.ts";
import type { ToCheck } from "./exhibits.ts";
import { checked, improveLesson } from "./improve-lesson.ts";
import { type Job, readText } from "./job.ts";
import { reviewLesson } from "./review-panel.ts";
import type { Sources } from "./sources.ts";

/** What a run's stages have come to so far. */
export interface Progress {
  course: Course;
  sources: Sources;
  /** All that there is to write. None, until the curriculum is approved. */
  tasks: Task[];
  /** By document. */
  written: Map<string, RevisionRef>;
  /** Set once the lessons are finished. */
  toCheck?(): Promise<ToCheck | undefined>;
}

/** Writes documents as their kinds say, several at once. Each commits as it finishes. */
export async function writeDocuments(
  job: Job,
  progress: Progress,
  tasks: Task[],
  milestone: string | undefined,
): Promise<RevisionRef[]> {
  if (tasks.length === 0) return [];
  const { ctx, order } = job;
  const writing = writingFor(job, progress, tasks);
  return ctx.each(tasks, order.options, async (task) => {
    const { write, ...made } = await KINDS[task.kind].write(writing, task);
    const spec = { ...task, ...made, id: task.documentId, label: labelOf(task) };
    return ctx.document(milestone ? { ...spec, milestone } : spec, write);
  });
}

export async function writeSuggestions(job: Job, progress: Progress): Promise<void> {
  const { suggestions = [], options } = job.order;
  if (suggestions.length === 0) return;
  const [writing, editor] = [writingFor(job, progress, []), new LessonEditor(job, progress.course)];
  await job.ctx.each(suggestions, options, (task) => editor.suggest(writing, task));
}

function writingFor(job: Job, progress: Progress, tasks: Task[]): Writing {
  const { ctx, llm, order } = job;
  const { sources } = progress;
  const course = asShownTo(order.model, progress.course);
  let offers: ReturnType<Sources["offers"]> | undefined;
  return {
    llm,
    course,
    lessons: finishedLessons(progress),
    read: (revisions) => ctx.each(revisions, { concurrency: 4 }, (revision) => readText(ctx, revision)),
    async offerTo(entry) {
      offers ??= sources.offers(course);
      return (await offers)(entry);
    },
    refine: refiner(
      job,
      course,
      tasks.filter(({ kind }) => kind === "lesson"),
    ),
    edit: new LessonEditor(job, progress.course).inPlace,
  };
}

export function finishedLessons({ course, written }: Progress): FinishedLesson[] {
  return pairLessons(course).slots.flatMap(({ entry, documentId, head }) => {
    const revision = written.get(documentId) ?? (isWritten(head) ? head : undefined);
    return revision ? [{ ...entry, revision }] : [];
  });
}

function refiner({ llm, order: { options } }: Job, course: Course, lessons: Task[]): Writing["refine"] {
  const { setting } = course;
  const transcripts = placeTranscripts(course, options.review ? lessons : []);
  const atOnce = studentsAtOnce(options, lessons.length);

  return async (ctx, { task, lesson, text }, finish) => {
    const asWritten = ({ check, ...best }: Checked) =>
      finish(best, { score: String(check.score), ...(!check.passed && { flagged: "yes" }) });
    const writing = { llm, options, setting, lesson };
    const draft = await improveLesson(ctx, writing, await ctx.compute(() => checked(text, setting, lesson)));
    const transcript = transcripts.get(task);
    if (!transcript) return asWritten(draft);

    const review = await reviewLesson(ctx, { ...writing, draft: draft.value, atOnce }, draft);
    const result = asWritten(review.revised ? review.revision : draft);
    return { ...result, companions: [transcriptOf(transcript, lesson.entry.title, review, result)] };
  };
}
