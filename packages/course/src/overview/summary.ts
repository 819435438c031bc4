import type { Database } from "@dogear/db";
import { costOf, type Model } from "@dogear/llm";
import { countWork, isFinal, latestRun, openQuestions, readSpend } from "@dogear/state";
import { COURSE, type CourseRef } from "../course/load-course.ts";
import { type CourseView, courseView } from "../views/course-view.ts";

type Summary = Pick<
  CourseView,
  "title" | "drift" | "awaitsApproval" | "hasWork" | "lessons" | "secondsLeft" | "cost"
> & { steps: number; turns: number };

/** A workspace that is no course is known only by its run: by its steps, its turns and its open questions. */
export async function summaryOf(
  db: Database,
  workspace: CourseRef & { kind: string },
  configured: Pick<Model, "provider">,
): Promise<Summary> {
  if (workspace.kind === COURSE)
    return { ...(await courseView(db, workspace, configured, [])), steps: 0, turns: 0 };

  const run = await latestRun(db.prisma, workspace.id);
  const [work, questions, spend] = await Promise.all([
    run && countWork(db.prisma, run.id),
    run && openQuestions(db.prisma, run),
    readSpend(db.prisma, workspace.id),
  ]);
  return {
    title: workspace.slug,
    drift: undefined,
    awaitsApproval: Boolean(questions?.length),
    hasWork: run !== undefined && !isFinal(run.status),
    lessons: [],
    steps: work?.steps ?? 0,
    turns: work?.turns ?? 0,
    secondsLeft: undefined,
    cost: costOf(spend),
  };
}
