import { compareChecks, type LessonCheck } from "../quality/check-lesson.ts";

/** The check scores form alone, so a few points do not outweigh answers to a reader's questions. */
const POINTS_TO_SPARE = 5;

export function isGoodRevision(revision: LessonCheck, draft: LessonCheck): boolean {
  return revision.passed && (!draft.passed || revision.score >= draft.score - POINTS_TO_SPARE);
}

/** Where neither passes, the better stands. */
export function replacesDraft(revision: LessonCheck, draft: LessonCheck): boolean {
  return isGoodRevision(revision, draft) || (!draft.passed && compareChecks(revision, draft) >= 0);
}
