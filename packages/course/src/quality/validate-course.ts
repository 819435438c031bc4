import type { Database } from "@dogear/db";
import { readIntact } from "@dogear/state";
import { isByPerson, isSimulatedText, isWritten } from "../course/documents.ts";
import { type CourseRef, loadCourse } from "../course/load-course.ts";
import { survey } from "../plan/make-plan.ts";
import { labelOf, type PlanItem } from "../plan/plan.ts";
import { decodeText } from "../text/decode-text.ts";
import { checkLesson, type LessonCheck } from "./check-lesson.ts";

export interface LessonReport extends LessonCheck {
  id: string;
  title: string;
  documentId: string;
  /** A person wrote or imported it, so the check only advises. */
  advisory: boolean;
}

/** The one report behind both `validate-course` and the dashboard. */
export interface Validation {
  slug: string;
  /** Every lesson, each module's quiz and the final project exist, and none is empty or damaged. */
  complete: boolean;
  counts: Record<PlanItem["kind"], { done: number; total: number }>;
  /** Why it is not complete. */
  missing: string[];
  /** What does not make it incomplete, and is worth knowing before it is published. */
  stale: string[];
  simulated: string[];
  flagged: string[];
  averageScore: number | null;
  lessons: LessonReport[];
}

export async function validateCourse(db: Database, ref: CourseRef): Promise<Validation> {
  const course = await loadCourse(db.prisma, ref);
  const counts = {
    lesson: { done: 0, total: 0 },
    quiz: { done: 0, total: 0 },
    project: { done: 0, total: 0 },
  };
  const missing = [
    course.curriculum.trouble,
    course.entries.length === 0 ? "The course has no list of lessons yet." : undefined,
  ].filter((each) => each !== undefined);
  const lists = { stale: [] as string[], simulated: [] as string[], flagged: [] as string[] };
  const lessons: LessonReport[] = [];

  for (const item of survey(course).filter(({ verdict }) => verdict !== "removed")) {
    const { kind, id, title, documentId, head } = item;
    const label = labelOf(item);
    const bytes = isWritten(head) ? await readIntact(db.prisma, head) : undefined;
    counts[kind].total++;
    if (!bytes || !head) {
      missing.push(
        `${label} ${isWritten(head) ? "is damaged" : item.unresolved ? "is unresolved" : "is not written"}.`,
      );
      continue;
    }
    counts[kind].done++;
    if (item.drift) lists.stale.push(label);
    if (isSimulatedText(head)) lists.simulated.push(label);
    if (kind !== "lesson") continue;
    const report = { id, title, documentId, advisory: isByPerson(head), ...checkLesson(decodeText(bytes)) };
    if (!report.passed && !report.advisory) lists.flagged.push(label);
    lessons.push(report);
  }

  const averageScore =
    lessons.length === 0
      ? null
      : Math.round(lessons.reduce((sum, { score }) => sum + score, 0) / lessons.length);
  return {
    slug: course.slug,
    complete: missing.length === 0,
    counts,
    missing,
    ...lists,
    averageScore,
    lessons,
  };
}
