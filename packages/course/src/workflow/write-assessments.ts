import type { DocumentSpec, RevisionRef } from "@dogear/state";
import { renderQuiz } from "../assessments/quiz.ts";
import { spreadAnswers } from "../assessments/spread-answers.ts";
import type { Course } from "../course/load-course.ts";
import { textDigest, written } from "../course/text-notes.ts";
import { inModule } from "../curriculum/curriculum.ts";
import { basisNotes, briefInputs, lessonInput, projectInputs } from "../plan/inputs.ts";
import { quizAttributes } from "../plan/pair-quizzes.ts";
import { labelOf } from "../plan/plan.ts";
import { projectPrompt } from "../prompts/project.ts";
import { quizPrompt } from "../prompts/quiz.ts";
import type { Task } from "../runs/order.ts";
import { type Job, readText } from "./job.ts";

export interface FinishedLesson {
  title: string;
  moduleIndex: number;
  revision: RevisionRef;
}

export async function writeAssessments(
  job: Job,
  course: Course,
  tasks: Task[],
  lessons: FinishedLesson[],
): Promise<void> {
  await job.ctx.each(tasks, job.order.options, (task) =>
    task.kind === "quiz" ? writeQuiz(job, course, task, lessons) : writeProject(job, course, task),
  );
}

function specOf(task: Task, rest: Pick<DocumentSpec, "attributes" | "inputs">): DocumentSpec {
  return { ...task, id: task.documentId, label: labelOf(task), ...rest };
}

async function writeQuiz({ ctx, llm }: Job, course: Course, task: Task, all: FinishedLesson[]) {
  const index = course.modules.findIndex(({ id }) => id === task.id);
  const module = course.modules[index];
  if (!module) throw new Error(`The confirmed curriculum has no module ${task.id}.`);
  const own = inModule(all, index);
  const lessons = await ctx.each(own, { concurrency: 4 }, async ({ title, revision }) => ({
    title,
    input: lessonInput(revision.documentId),
    text: await readText(ctx, revision),
  }));

  const texts = Object.fromEntries(lessons.map(({ input, text }) => [input, textDigest(text)]));
  const inputs = { language: briefInputs(course.setting).language, ...texts };
  return ctx.document(specOf(task, { attributes: quizAttributes([module]), inputs }), async (ctx) => {
    const { value, model } = await llm.value(
      ctx,
      "write",
      null,
      quizPrompt(course.setting, { module, lessons }),
    );
    return written("yaml", { value: renderQuiz(spreadAnswers(value)), model }, basisNotes(course));
  });
}

function writeProject({ ctx, llm }: Job, course: Course, task: Task) {
  const modules = course.modules.map(({ title }, index) => ({
    title,
    lessons: inModule(course.entries, index).map((entry) => entry.title),
  }));
  const inputs = projectInputs(briefInputs(course.setting));
  return ctx.document(specOf(task, { attributes: {}, inputs }), async (ctx) =>
    written(
      "markdown",
      await llm.text(ctx, "write", null, projectPrompt(course.setting, { modules })),
      basisNotes(course),
    ),
  );
}
