import { setImmediate as letOthersRun } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { LIMITS } from "@dogear/formats/limits";
import { checkLesson, type LessonCheck, languageOf } from "@dogear/formats/quality";
import { decodeText } from "@dogear/formats/text";
import { hex, readEach } from "@dogear/state";
import { LRUCache } from "lru-cache";
import type { PlanItem } from "../../kinds/kind.ts";
import { byPlannedKind, KINDS, labelOf, type Nouns, nounsOf } from "../../kinds/table.ts";
import { formOf } from "../../model/blueprint.ts";
import { brokenQuizzes } from "../../model/check-quiz.ts";
import { isByPerson, isSimulatedText, isWritten, PLANNED_KINDS } from "../../model/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { survey } from "../../plan/make-plan.ts";
import { findSourceDrift } from "../../plan/source-drift.ts";
import { type FactsView, factsOf } from "./findings-view.ts";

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
  /** The same in order, each with its names. */
  tallies: (Nouns & { heading: string; done: number; total: number })[];
  /** Why it is not complete. */
  missing: string[];
  /** What does not make it incomplete, and is worth knowing before it is published. */
  stale: string[];
  simulated: string[];
  flagged: string[];
  averageScore: number | null;
  lessons: LessonReport[];
  /** The lessons with findings of the fact check that nobody has dismissed. */
  disputed: string[];
  facts: FactsView;
}

/** By checksum and language: a report that follows a run scores only the lessons that are new. */
const checks = new LRUCache<string, LessonCheck>({ max: 5 * LIMITS.lessons });

/** The documents that are written and intact, each lesson with its check. */
async function readAndCheck(
  db: Database,
  items: PlanItem[],
  course: Course,
): Promise<Map<string, LessonCheck | undefined>> {
  const intact = new Map<string, LessonCheck | undefined>();
  const wanted = languageOf(course.setting);
  const numbers = new Map(items.map(({ documentId, id }) => [documentId, id]));
  for await (const [head, bytes] of readEach(db.prisma, items.map(({ head }) => head).filter(isWritten))) {
    if (!bytes) continue;
    const language = isSimulatedText(head) ? undefined : wanted;
    const form = formOf(course, numbers.get(head.documentId));
    const key = `${hex(head.sha256)} ${language} ${form}`;
    if (head.kind === "lesson" && !checks.has(key)) {
      // A dashboard has other viewers, and thousands of lessons take seconds.
      await letOthersRun();
      checks.set(key, checkLesson(decodeText(bytes), language, form));
    }
    intact.set(head.documentId, checks.get(key));
  }
  return intact;
}

export async function validateCourse(db: Database, ref: CourseRef): Promise<Validation> {
  return validateLoaded(db, await loadCourse(db.prisma, ref));
}

export async function validateLoaded(db: Database, course: Course): Promise<Validation> {
  const counts = byPlannedKind(() => ({ done: 0, total: 0 }));
  const missing = [
    course.curriculum.trouble,
    course.entries.length === 0 ? "The course has no list of lessons yet." : undefined,
  ].filter((each) => each !== undefined);
  const lists = { stale: [] as string[], simulated: [] as string[], flagged: [] as string[] };
  const lessons: LessonReport[] = [];

  const items = survey(course, await findSourceDrift(db.prisma, course)).filter(
    ({ verdict }) => verdict !== "removed",
  );
  const intact = await readAndCheck(db, items, course);
  const broken = await brokenQuizzes(db.prisma, course.documents);
  for (const item of items) {
    const { kind, id, label, title, documentId, head } = item;
    counts[kind].total++;
    if (!intact.has(documentId) || !head) {
      missing.push(
        `${label} ${isWritten(head) ? "is damaged" : item.unresolved ? "is unresolved" : "is not written"}.`,
      );
      continue;
    }
    const fault = broken.get(documentId);
    if (fault) {
      missing.push(`${label} cannot be read. ${fault}`);
      continue;
    }
    counts[kind].done++;
    if (item.drift) lists.stale.push(label);
    if (isSimulatedText(head)) lists.simulated.push(label);
    const check = intact.get(documentId);
    if (kind !== "lesson" || !check) continue;
    const report = { id, title, documentId, advisory: isByPerson(head), ...check };
    // A model's lesson stays flagged when it is exported and imported again.
    if (!report.passed && (!report.advisory || head.provenance.notes.flagged)) lists.flagged.push(label);
    lessons.push(report);
  }

  const averageScore =
    lessons.length === 0
      ? null
      : Math.round(lessons.reduce((sum, { score }) => sum + score, 0) / lessons.length);
  const facts = await factsOf(db.prisma, course);
  return {
    slug: course.slug,
    complete: missing.length === 0,
    counts,
    tallies: PLANNED_KINDS.map((kind) => ({
      ...nounsOf({ kind }),
      heading: KINDS[kind].heading,
      ...counts[kind],
    })),
    missing,
    ...lists,
    averageScore,
    lessons,
    disputed: facts.lessons.filter(({ open }) => open > 0).map(({ id }) => labelOf({ kind: "lesson", id })),
    facts,
  };
}
