import type { Generated } from "@dogear/llm";
import { digest, type RevisionRef } from "@dogear/state";
import type { Course } from "../course/load-course.ts";
import { written } from "../course/text-notes.ts";
import type { Detail, LessonEntry } from "../curriculum/curriculum.ts";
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
import { type LessonBrief, lessonPrompt, rewritePrompt } from "../prompts/lesson.ts";
import { checkLesson, type LessonCheck } from "../quality/check-lesson.ts";
import type { Task } from "../runs/order.ts";
import type { Job } from "./job.ts";
import { PASSAGE_CHARACTERS } from "./sizes.ts";
import type { Sources } from "./sources.ts";

/** Writes the lessons, several at once. Each commits as it finishes. Resolves to their revisions, by document. */
export async function writeLessons(
  job: Job,
  course: Course,
  tasks: Task[],
  sources: Sources,
): Promise<Map<string, RevisionRef>> {
  const { modules, entries } = course;
  const brief = briefInputs(course.setting);
  const context = { ...basisNotes(course), sources: sourcesDigest(course), prompt: PROMPT_VERSION };
  const places = new Map(entries.map((entry, index) => [entry.id, index]));

  const revisions = await job.ctx.each(tasks, job.order.options, (task) => {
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
      const passages = (await sources.passages()).find(queryFor(entry), PASSAGE_CHARACTERS);
      const lesson = { entry, module, ...neighbours, passages, instruction: task.instruction };
      const { check, ...best } = await writeLesson({ ...job, ctx }, course, lesson);
      const quality = { score: String(check.score), ...(!check.passed && { flagged: "yes" }) };
      return written("markdown", best, { ...context, ...quality, neighbours: digest(neighbours) });
    });
  });
  return new Map(revisions.map((revision) => [revision.documentId, revision]));
}

type Checked = Generated<string> & { check: LessonCheck };

/** Rewrites a lesson that fails its check, with the findings, and keeps the best of the tries. */
async function writeLesson(
  { ctx, llm, order }: Job,
  { setting }: Course,
  lesson: LessonBrief,
): Promise<Checked> {
  const checked = (text: Generated<string>): Checked => ({ ...text, check: checkLesson(text.value) });
  let best = checked(await llm.text(ctx, "write", lesson.instruction, lessonPrompt(setting, lesson)));

  for (let round = 1; round <= order.options.revisions && !best.check.passed; round++) {
    const prompt = rewritePrompt(setting, lesson, { text: best.value, findings: best.check.findings, round });
    const next = checked(await llm.text(ctx, `rewrite:${round}`, best.value, prompt));
    if (next.check.passed || next.check.score > best.check.score) best = next;
  }
  return best;
}

function queryFor({ title, details }: LessonEntry): string {
  const words = (detail: Detail): string[] =>
    typeof detail === "string" ? [detail] : Object.values(detail).flatMap(words);
  return [title, ...words(details)].join(" ");
}
