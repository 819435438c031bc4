import {
  damagedAmong,
  damagedWork,
  isFinal,
  latestRun,
  listRevisions,
  type Reader,
  type RevisionView,
  readActivity,
  readIntact,
} from "@dogear/state";
import { isWritten } from "../course/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../course/load-course.ts";
import { inputAt } from "../course/load-input.ts";
import { orderOf } from "../runs/order.ts";
import type { Situation } from "./plan.ts";

/** `check` also reads every written lesson, quiz and project, to find any that is damaged. */
export async function loadSituation(
  db: Reader,
  ref: CourseRef,
  { check }: { check: boolean },
): Promise<Situation> {
  // The run is read first: what it says is finished is then sure to be among the documents.
  const run = await latestRun(db, ref.id);
  const unfinished = run && !isFinal(run.status) ? run : undefined;
  const activity = unfinished ? await readActivity(db, unfinished.id) : new Map();
  const course = await loadCourse(db, ref);
  const { approval, curriculum } = course;
  const changed = approval && approval.position !== curriculum.good?.revision.position;
  return {
    course,
    run,
    pending: unfinished && orderOf(unfinished),
    activity,
    confirmed: changed ? (await inputAt(db, course.id, "curriculum", approval))?.parsed : undefined,
    damaged: check ? await findDamaged(db, course) : new Map(),
    damagedWork: check && unfinished ? await damagedWork(db, unfinished.id) : [],
  };
}

async function findDamaged(db: Reader, course: Course): Promise<Map<string, RevisionView | undefined>> {
  const planned = course.documents.filter(
    (each) => isWritten(each) && ["lesson", "quiz", "project"].includes(each.kind),
  );
  const damaged = new Map<string, RevisionView | undefined>();
  for (const { documentId } of await damagedAmong(db, planned)) {
    damaged.set(documentId, await newestGood(db, await listRevisions(db, course.id, documentId)));
  }
  return damaged;
}

async function newestGood(db: Reader, history: RevisionView[]): Promise<RevisionView | undefined> {
  for (const revision of history.filter(isWritten).reverse())
    if (await readIntact(db, revision)) return revision;
  return undefined;
}
