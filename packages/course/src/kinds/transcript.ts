import { escapeMarkdown, onceFor, textDigest } from "@dogear/formats/text";
import {
  type Companion,
  deletedContent,
  type Log,
  listDocuments,
  RevisionBatch,
  type RevisionView,
  type Written,
} from "@dogear/state";
import { transcriptAttributes } from "../model/attributes.ts";
import {
  documentIds,
  hasLeft,
  idFor,
  isFile,
  isWritten,
  ofKind,
  written,
  writtenAt,
} from "../model/documents.ts";
import type { Course } from "../model/load-course.ts";
import type { Task } from "../model/order.ts";
import { Paths } from "../model/paths.ts";
import { paragraphs } from "../prompts/parts/delimit.ts";
import type { Review } from "../prompts/parts/panel.ts";

const MARK = /^\uFEFF?<!-- dogear:transcript ([\da-f]+) -->/;

/**
 * A transcript's first line tells it from a person's own transcripts, which are sources, and gives the digest
 * of the lesson's text. Undefined for any other file.
 */
export function reviewedTextIn(bytes: Uint8Array): string | undefined {
  return MARK.exec(Buffer.from(bytes.subarray(0, 128)).toString())?.[1];
}

/** It holds no time and no number of a lesson, so it is the same after any resume or renumbering. */
function renderTranscript(title: string, { cast, rounds, verdict }: Review, lessonText: string): string {
  const { words, students, opening } = cast;
  const speech = (speaker: string, text: string) => `**${escapeMarkdown(speaker)}**\n\n${quoted(text)}`;
  return `${paragraphs(
    `<!-- dogear:transcript ${lessonText} -->`,
    `# ${escapeMarkdown(`${words.panel}: ${title}`)}`,
    students
      .map(({ role, concern }) => `- **${escapeMarkdown(role)}**: ${escapeMarkdown(concern)}`)
      .join("\n"),
    quoted(opening),
    ...rounds.flatMap((sitting, index) => [
      `## ${escapeMarkdown(words.round)} ${index + 1}`,
      ...sitting.flatMap(({ role, question, answer }) => [
        speech(role, question),
        speech(words.author, answer),
      ]),
    ]),
    `## ${escapeMarkdown(words.check)}`,
    escapeMarkdown(verdict),
  )}\n`;
}

/** Inside a quotation a speaker keeps its lists and code, and cannot add a heading or pass for another speaker. */
function quoted(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join("\n");
}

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

export function hasTranscripts({ documents }: Pick<Course, "documents">): boolean {
  return documents.some(({ kind }) => kind === "transcript");
}

/** Renames each transcript whose lesson was renamed, and takes away those whose lesson has left the curriculum. */
export async function followLessons(log: Log): Promise<void> {
  const documents = await listDocuments(log.tx, log.workspaceId);
  const byId = new Map(documents.map((each) => [each.documentId, each]));
  // A person may have added a file of that name while the transcript was being written.
  const theirs = documents.filter((each) => each.kind !== "transcript" && isFile(each));
  const taken = new Set(theirs.map(({ path }) => path.toLowerCase()));
  const behind = [...transcriptsByLesson(documents)].flatMap(([lessonId, transcript]) => {
    const lesson = byId.get(lessonId);
    if (!lesson || !isFile(transcript)) return [];
    const misplaced =
      lesson.path !== transcript.attributes.lessonPath || taken.has(transcript.path.toLowerCase());
    const moved = isFile(lesson) && misplaced;
    return moved || (hasLeft(lesson) && lesson.attributes.removed) ? [{ lesson, transcript }] : [];
  });

  // When every number shifts, each takes the path that another is leaving.
  const leaving = new Set(behind.map(({ transcript }) => transcript));
  const paths = new Paths(documents.filter((each) => !leaving.has(each)));
  await RevisionBatch.within(log, async (batch) => {
    for (const { lesson, transcript } of behind) {
      if (isFile(lesson)) {
        const attributes = { ...transcript.attributes, lessonPath: lesson.path };
        await batch.copy(transcript, {
          path: paths.claim(transcriptPath(lesson.path), undefined),
          attributes,
        });
      } else {
        const by = { author: log.actor, copyOf: writtenAt(transcript) };
        await batch.add({ ...transcript, ...by, content: await deletedContent() });
      }
    }
  });
}
