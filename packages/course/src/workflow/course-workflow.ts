import type { Models } from "@dogear/llm";
import { defineWorkflow, type ExpectedDocument, type Workflow } from "@dogear/state";
import { isWritten } from "../course/documents.ts";
import { COURSE, loadCourse } from "../course/load-course.ts";
import { writeOutline } from "../course/write-outline.ts";
import { pairLessons } from "../plan/pair-lessons.ts";
import { labelOf } from "../plan/plan.ts";
import { orderSchema } from "../runs/order.ts";
import { completeBrief } from "./complete-brief.ts";
import type { Job } from "./job.ts";
import { PHASES } from "./phases.ts";
import { settleCurriculum } from "./settle-curriculum.ts";
import { Sources } from "./sources.ts";
import { writeAssessments } from "./write-assessments.ts";
import { writeLessons } from "./write-lessons.ts";

export function courseWorkflow(models: Models): Workflow {
  return defineWorkflow({
    name: COURSE,
    input: orderSchema,
    phases: PHASES,
    run: (ctx, order) => writeCourse({ ctx, order, llm: models.use(order.model) }),
  });
}

async function writeCourse(job: Job): Promise<ExpectedDocument[]> {
  const { ctx, order } = job;
  const confirmed = await ctx.query(async (db) =>
    loadCourse(db, await db.workspace.findUniqueOrThrow({ where: { id: ctx.workspaceId } }), order.position),
  );

  // The sources were sorted by kind, and their text taken, as they came in: the price depends on it.
  await ctx.enter("sources");
  const sources = new Sources(job, confirmed);
  await ctx.milestone("folder_organization");

  await ctx.enter("brief");
  const briefed = await completeBrief(job, confirmed, sources);
  await ctx.milestone("brief_completion");

  await ctx.enter("curriculum");
  const { course, tasks } = await settleCurriculum(job, briefed, sources);
  await ctx.milestone("curriculum_approval");

  await ctx.enter("lessons");
  const lessonTasks = tasks.filter(({ kind }) => kind === "lesson");
  const fresh = await writeLessons(job, course, lessonTasks, sources);
  if (lessonTasks.length === 0) await ctx.milestone("lesson_generation");
  const lessons = pairLessons(course).slots.flatMap(({ entry, documentId, head }) => {
    const revision = fresh.get(documentId) ?? (isWritten(head) ? head : undefined);
    return revision ? [{ ...entry, revision }] : [];
  });

  const assessments = tasks.filter(({ kind }) => kind !== "lesson");
  if (!order.options.onlyLessons) {
    await ctx.enter("assessments");
    await writeAssessments(job, course, assessments, lessons);
    await ctx.transaction("outline", order.position, (log) => writeOutline(log, course));
  }

  await ctx.enter("verify");
  return [
    ...lessons.map(({ id, revision }) => ({
      id: revision.documentId,
      label: labelOf({ kind: "lesson", id }),
    })),
    ...assessments.map((task) => ({ id: task.documentId, label: labelOf(task) })),
  ];
}
