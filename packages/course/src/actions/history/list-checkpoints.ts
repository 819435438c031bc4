import type { CheckpointKind, Database } from "@dogear/db";
import { listCheckpoints, listDocuments, listRevisions, type RevisionView, sameBytes } from "@dogear/state";
import { isFile, isPlanned, isWritten } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";

export interface CourseCheckpoint {
  number: number;
  label: string;
  kind: CheckpointKind;
  name: string | null;
  pinned: boolean;
  damaged: boolean;
  phase: string;
  createdAt: Date;
  lessonsDone: number;
  /** Quizzes and the final project. */
  assessmentsDone: number;
  /** How many files are not now what they were then. */
  filesChangedSince: number;
}

/** Oldest first, each with what it holds. One pass over the history serves them all. */
export async function courseCheckpoints(db: Database, course: CourseRef): Promise<CourseCheckpoint[]> {
  const checkpoints = await listCheckpoints(db.prisma, course.id);
  const now = new Map((await listDocuments(db.prisma, course.id)).map((each) => [each.documentId, each]));
  const history = (await listRevisions(db.prisma, course.id)).filter(({ shadowed }) => !shadowed).reverse();

  const then = new Map<string, RevisionView>();
  const totals = {
    lessonsDone: 0,
    assessmentsDone: 0,
    filesChangedSince: [...now.values()].filter(isFile).length,
  };
  function count(documentId: string, sign: 1 | -1): void {
    const revision = then.get(documentId);
    if (isWritten(revision) && revision.kind === "lesson") totals.lessonsDone += sign;
    if (isWritten(revision) && isPlanned(revision.kind) && revision.kind !== "lesson")
      totals.assessmentsDone += sign;
    if (!isSameFile(revision, now.get(documentId))) totals.filesChangedSince += sign;
  }

  return checkpoints.map(({ number, label, kind, name, pinned, damaged, phase, createdAt, position }) => {
    for (let next = history.at(-1); next && next.position <= position && !damaged; next = history.at(-1)) {
      count(next.documentId, -1);
      then.set(next.documentId, next);
      count(next.documentId, 1);
      history.pop();
    }
    return { number, label, kind, name, pinned, damaged, phase, createdAt, ...totals };
  });
}

function isSameFile(a: RevisionView | undefined, b: RevisionView | undefined): boolean {
  const [was, is] = [a, b].map((each) => (each && isFile(each) ? each : undefined));
  return was && is ? was.path === is.path && sameBytes(was.sha256, is.sha256) : was === is;
}
