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
import { brokenQuizzes } from "../assessments/check-quiz.ts";
import { isPlanned, isWritten } from "../course/documents.ts";
import { type CourseRef, loadCourse } from "../course/load-course.ts";
import { readTurns } from "../review/read-turns.ts";
import { orderOf } from "../runs/order.ts";
import type { Situation } from "./plan.ts";

/** `check` also reads every text that a run would, to find any that is damaged. */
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

  // A run reads a source's text and never the source, nor any media, which may come to hundreds of megabytes.
  const read = course.documents.filter(
    (each) => isWritten(each) && each.kind !== "file" && each.kind !== "source",
  );
  const revisions = check ? await damagedAmong(db, read) : [];
  const work = check && unfinished ? await damagedWork(db, unfinished.id) : [];
  const damaged = new Map<string, RevisionView | undefined>();
  for (const { documentId, kind } of revisions) {
    if (!isPlanned(kind)) continue;
    damaged.set(documentId, await newestGood(db, await listRevisions(db, course.id, documentId)));
  }
  const damage = [...revisions.map((revision) => ({ type: "revision" as const, revision })), ...work];
  const turns = check && unfinished ? await readTurns(db, unfinished.id) : undefined;
  const broken = await brokenQuizzes(db, course.documents);
  return {
    course,
    run,
    pending: unfinished && orderOf(unfinished),
    activity,
    turns,
    damaged,
    broken,
    damage,
  };
}

async function newestGood(db: Reader, history: RevisionView[]): Promise<RevisionView | undefined> {
  for (const revision of history.filter(isWritten).reverse())
    if (await readIntact(db, revision)) return revision;
  return undefined;
}
