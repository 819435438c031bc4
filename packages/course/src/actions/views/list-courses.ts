import type { Database } from "@dogear/db";
import type { Model } from "@dogear/llm";
import { liveWorkers } from "@dogear/state";
import { COURSE } from "../../model/load-course.ts";
import { type CourseView, courseView } from "./course-view.ts";

export type CourseSummary = Pick<
  CourseView,
  "slug" | "title" | "status" | "phase" | "drift" | "hasWork" | "awaitsApproval" | "cost" | "run"
> & {
  lessonsDone: number;
  lessonsTotal: number;
  forkedFrom: string | null;
  createdAt: Date;
};

/** Newest first. */
export async function listCourses(
  db: Database,
  configured: Pick<Model, "provider">,
  page: { skip?: number; take?: number } = {},
) {
  const where = { kind: COURSE };
  const rows = await db.prisma.workspace.findMany({ where, orderBy: { id: "desc" }, ...page });
  const workers = await liveWorkers(db.prisma);
  const courses: CourseSummary[] = [];
  for (const row of rows) {
    const { slug, title, status, phase, drift, hasWork, awaitsApproval, cost, run, lessons } =
      await courseView(db, row, configured, workers);
    const progress = { lessonsDone: lessons.filter(({ done }) => done).length, lessonsTotal: lessons.length };
    courses.push({
      slug,
      title,
      status,
      phase,
      drift,
      hasWork,
      awaitsApproval,
      cost,
      run,
      ...progress,
      forkedFrom: row.forkedFrom,
      createdAt: row.createdAt,
    });
  }
  return { courses, total: await db.prisma.workspace.count({ where }), workers: workers.length };
}
