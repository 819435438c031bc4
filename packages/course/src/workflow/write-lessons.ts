import { digest, type RevisionRef } from "@dogear/state";
import type { Course } from "../course/load-course.ts";
import { written } from "../course/text-notes.ts";
import type { LessonEntry } from "../curriculum/curriculum.ts";
import { textsIn } from "../curriculum/curriculum.ts";
import {
  basisNotes,
  briefInputs,
  lessonInputs,
  neighboursOf,
  PROMPT_VERSION,
  sourcesDigest,
} from "../plan/inputs.ts";
import { lessonAttributes } from "../plan/pair-lessons.ts";
import { labelOf } from "../plan/plan.ts";
import { lessonPrompt } from "../prompts/lesson.ts";
import { reviewLesson } from "../review/editor.ts";
import { followLessons, hasTranscripts } from "../review/follow-lessons.ts";
import { studentsAtOnce } from "../review/panel.ts";
import { placeTranscripts, transcriptOf } from "../review/transcripts.ts";
import type { Task } from "../runs/order.ts";
import { PASSAGE_CHARACTERS } from "../sources/condensing.ts";
import { type Checked, checked, improveLesson } from "./improve-lesson.ts";
import type { Job } from "./job.ts";
import type { Sources } from "./sources.ts";

/** Writes the lessons, several at once. Each commits as it finishes. Resolves to their revisions, by document. */
export async function writeLessons(
  job: Job,
  course: Course,
  tasks: Task[],
  sources: Sources,
): Promise<Map<string, RevisionRef>> {
  const { modules, entries, setting } = course;
  const {
    llm,
    order: { options, position },
  } = job;
  const brief = briefInputs(course.setting);
  const context = { ...basisNotes(course), sources: sourcesDigest(course), prompt: PROMPT_VERSION };
  const places = new Map(entries.map((entry, index) => [entry.id, index]));
  const transcripts = placeTranscripts(course, options.review ? tasks : []);
  const atOnce = studentsAtOnce(options, tasks.length);

  const revisions = await job.ctx.each(tasks, options, (task) => {
    const index = places.get(task.id) ?? -1;
    const entry = entries[index];
    const module = entry && modules[entry.moduleIndex];
    if (!entry || !module) throw new Error(`The confirmed curriculum has no lesson ${task.id}.`);

    const spec = {
      ...task,
      id: task.documentId,
      label: labelOf(task),
      attributes: lessonAttributes(modules, entry),
      inputs: lessonInputs(brief, entry),
      milestone: "lesson_generation",
    };
    return job.ctx.document(spec, async (ctx) => {
      const neighbours = neighboursOf(entries, index);
      const material = await sources.passages();
      const passagesFor = (share: number) => material.find(queryFor(entry), PASSAGE_CHARACTERS * share);
      const { instruction } = task;
      const lesson = { entry, module, ...neighbours, passages: passagesFor(1), passagesFor, instruction };
      const writing = { llm, options, setting, lesson };
      const asWritten = ({ check, ...text }: Checked) => {
        const quality = { score: String(check.score), ...(!check.passed && { flagged: "yes" }) };
        return written("markdown", text, { ...context, ...quality, neighbours: digest(neighbours) });
      };

      const first = checked(
        await llm.text(ctx, "write", instruction, lessonPrompt(setting, lesson)),
        setting,
      );
      const draft = await improveLesson(ctx, writing, first);
      const transcript = transcripts.get(task);
      if (!transcript) return asWritten(draft);

      const review = await reviewLesson(ctx, { ...writing, draft: draft.value, atOnce }, draft);
      const result = asWritten(review.revised ? review.revision : draft);
      return { ...result, companions: [transcriptOf(transcript, entry.title, review, result)] };
    });
  });
  // A lesson with a new title takes its new path only now, with its text.
  if (options.review || hasTranscripts(course))
    await job.ctx.transaction("transcripts", position, followLessons);
  return new Map(revisions.map((revision) => [revision.documentId, revision]));
}

function queryFor({ title, details }: LessonEntry): string {
  return [title, ...textsIn(details)].join(" ");
}
