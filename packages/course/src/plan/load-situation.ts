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
  readOutputs,
  spentAgainstPrice,
} from "@dogear/state";
import { brokenQuizzes } from "../model/check-quiz.ts";
import { isPlanned, isWritten } from "../model/documents.ts";
import { findUnaffectedChecks } from "../model/findings.ts";
import { type CourseRef, loadCourse } from "../model/load-course.ts";
import { orderOf } from "../model/order.ts";
import { isPanelStep } from "../prompts/parts/panel.ts";
import type { Situation } from "./plan.ts";
import { findOutdatedDrafts, findSourceDrift } from "./source-drift.ts";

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
    (each) => isWritten(each) && !["file", "source", "figure"].includes(each.kind),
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
  const pending = unfinished && orderOf(unfinished);
  return {
    course,
    sourceDrift: await findSourceDrift(db, course),
    unaffectedChecks: await findUnaffectedChecks(db, course),
    outdatedDrafts: check && pending ? await findOutdatedDrafts(db, course, pending, activity) : undefined,
    run,
    pending,
    activity,
    turns,
    spentMicros: check && unfinished ? await spentAgainstPrice(db, unfinished) : undefined,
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

/** Names one writing of a lesson, as its steps' keys do. */
export const writingOf = (documentId: string, base: number) => `${documentId}@${base}`;

/** How many turns of each lesson's panel a resume of this run would replay, by `writingOf`. */
async function readTurns(db: Reader, runId: string): Promise<Map<string, number>> {
  const turns = new Map<string, number>();
  for (const { key } of await readOutputs(db, runId, { containing: "/@send:" })) {
    const [, writing, name] = /^\/document:([^/]+)\/.*\/@send:([^/]+)$/.exec(key) ?? [];
    if (!writing || !isPanelStep(key)) continue;
    // A conversation that began again has left its earlier turns behind.
    turns.set(writing, name === "opening" ? 1 : (turns.get(writing) ?? 0) + 1);
  }
  return turns;
}
