import type { Companion, RevisionView, Written } from "@dogear/state";
import { documentIds, idFor, isFile, isWritten, ofKind } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { textDigest, written } from "../course/text-notes.ts";
import { transcriptAttributes } from "../kinds/attributes.ts";
import { onceFor } from "../once-for.ts";
import { Paths } from "../plan/paths.ts";
import type { Task } from "../runs/order.ts";
import type { Review } from "./editor.ts";
import { renderTranscript } from "./render-transcript.ts";

/** `lessons/1.2-x.md` has `transcripts/1.2-x.md`. A lesson that is `1.2-x/index.md` goes by its folder. */
export function transcriptPath(lessonPath: string): string {
  const parts = lessonPath.replace(/\.[^./]+$/, "").split("/");
  const name = parts.findLast((part) => !/^(?:index|readme)$/i.test(part)) ?? "lesson";
  return `transcripts/${name}.md`;
}

/** Each lesson's transcript, by the lesson's document. The link is in the provenance, which a fork renames. */
export function transcriptsByLesson(documents: readonly RevisionView[]): Map<string, RevisionView> {
  const all = ofKind(documents, "transcript").sort((a, b) => Number(isFile(a)) - Number(isFile(b)));
  return new Map(
    all.flatMap((each) => (each.provenance.notes.lesson ? [[each.provenance.notes.lesson, each]] : [])),
  );
}

const transcriptsOf = onceFor(transcriptsByLesson);

export function transcriptOfLesson({ documents }: Course, lessonId: string): RevisionView | undefined {
  const head = transcriptsOf(documents).get(lessonId);
  return isWritten(head) ? head : undefined;
}

export interface TranscriptPlace {
  id: string;
  path: string;
  lesson: Task;
}

/** Where each lesson's transcript is to go: in the place of its last, and never over another file. */
export function placeTranscripts(course: Course, lessons: readonly Task[]): Map<Task, TranscriptPlace> {
  const heads = transcriptsByLesson(course.documents);
  const [paths, taken] = [new Paths(course.documents), documentIds(course.documents)];
  return new Map(
    lessons.map((lesson) => {
      const head = heads.get(lesson.documentId);
      const stays = head && isFile(head) && head.attributes.lessonPath === lesson.path;
      const path = paths.claim(stays ? head.path : transcriptPath(lesson.path), head);
      const id = head?.documentId ?? idFor(course.id, ["transcript", lesson.documentId], taken);
      return [lesson, { id, path, lesson }];
    }),
  );
}

export function transcriptOf(
  place: TranscriptPlace,
  title: string,
  review: Review,
  lesson: Written,
): Companion {
  const reviewed = textDigest(lesson.text);
  const text = { value: renderTranscript(title, review, reviewed), model: review.revision.model };
  const notes = {
    lesson: place.lesson.documentId,
    reviewed,
    outcome: review.revised ? "revised" : "kept",
    draftScore: String(review.draft.check.score),
    revisionScore: String(review.revision.check.score),
  };
  return {
    id: place.id,
    kind: "transcript",
    path: place.path,
    attributes: transcriptAttributes.encode({
      title: `${review.cast.words.panel}: ${title}`,
      lessonPath: place.lesson.path,
    }),
    ...written("markdown", text, notes),
  };
}

/** What a lesson's page says of its review. */
export interface ReviewView {
  transcriptId: string;
  /** The lesson's text is still the one that the review ended with. */
  current: boolean;
  /** Unknown for a transcript that was imported, whose text alone says it. */
  outcome: { revised: boolean; draftScore: number; revisionScore: number } | undefined;
}

export function reviewOf(course: Course, lesson: RevisionView | undefined): ReviewView | undefined {
  const transcript = lesson && transcriptOfLesson(course, lesson.documentId);
  if (!lesson || !transcript) return undefined;
  const { reviewed, outcome, draftScore, revisionScore } = transcript.provenance.notes;
  const scores = { draftScore: Number(draftScore), revisionScore: Number(revisionScore) };
  return {
    transcriptId: transcript.documentId,
    current: isWritten(lesson) && reviewed === lesson.provenance.notes.text,
    outcome: outcome === undefined ? undefined : { revised: outcome === "revised", ...scores },
  };
}
