import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { parseCurriculum } from "@dogear/formats/curriculum";
import type { FolderState } from "@dogear/formats/recognise";
import { decodeText } from "@dogear/formats/text";
import {
  addApproval,
  appendTo,
  copyRevision,
  damagedAmong,
  type Log,
  listDocuments,
  RevisionBatch,
  readContent,
  readIntact,
  storableText,
} from "@dogear/state";
import { followLessons } from "../../kinds/transcript.ts";
import { curriculumAttributes } from "../../model/attributes.ts";
import { isWritten, ofKind } from "../../model/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { editedCurriculum } from "./edited-curriculum.ts";
import { recordedRole } from "./follow-record.ts";
import { type Incoming, type Intake, prepare } from "./incoming.ts";
import { gatherPieces, type Piece } from "./pieces.ts";
import { describeReadings, give, Recorder, type Sorting } from "./record-piece.ts";
import { bringBackParts, settleRemovals } from "./returning-files.ts";
import { sortAssessments } from "./sort-assessments.ts";
import { sortByName, sortInput } from "./sort-inputs.ts";
import { sortLessons } from "./sort-lessons.ts";
import { sortRest } from "./sort-rest.ts";
import { setTranscriptsAside, sortTranscripts } from "./sort-transcripts.ts";

export interface TakenIn {
  /** The document that each of the course's files is, by path. */
  ids: ReadonlyMap<string, string>;
  warnings: string[];
}

/**
 * The one way in for a person's files, be it from a folder, an upload or an editor. It works out what each
 * is, and stores all of them or, if it throws, none. It calls no model.
 */
export function takeIn(log: Log, ref: CourseRef, intake: Intake): Promise<TakenIn> {
  return RevisionBatch.within(log, (batch) => sortAll(log, batch, ref, intake));
}

async function sortAll(log: Log, batch: RevisionBatch, ref: CourseRef, intake: Intake): Promise<TakenIn> {
  const stored = () => batch.flush().then(() => loadCourse(log.tx, ref));
  const first = await loadCourse(log.tx, ref);
  const files = await bringBackParts(batch, first.documents, intake.files ?? []);
  const before = files.length < (intake.files?.length ?? 0) ? await stored() : first;
  const { pieces, gone } = gatherPieces(before.documents, { ...intake, files });
  refuseUnknownPaths(pieces, intake);
  const sorting: Sorting = {
    recorder: new Recorder(log, batch, before),
    unsorted: new Set(pieces),
    warnings: [],
  };

  const absent = new Set(intake.absent);
  for (const head of gone) await sorting.recorder.remove(head, { absent: absent.has(head.documentId) });
  const transcripts = setTranscriptsAside(sorting);
  for (const piece of [...sorting.unsorted]) {
    const role = recordedRole(piece);
    if (role) await give(sorting, piece, role);
  }
  await sortInput(sorting, before, "brief", intake.choices?.brief);
  await sortInput(sorting, before, "curriculum", intake.choices?.curriculum, (picked) =>
    editedCurriculum(log.tx, before, picked, intake.origins),
  );
  await sortByName(log.tx, sorting, before);

  // Each step sees what the one before it stored: a lesson's baseline is the inputs as they now are.
  const withInputs = await stored();
  if (before.documents.length === 0) await refuseUnreadable(log, withInputs);
  const reading = await sortLessons(log.tx, sorting, withInputs, intake);

  const course = await stored();
  await settleRemovals(batch, course, gone);
  await sortTranscripts(sorting, course, transcripts);
  await sortAssessments(log.tx, sorting, course);
  await sortRest(sorting, before, course, [...pieces.map(({ path }) => path), ...(intake.top ?? [])]);

  await batch.flush();
  if (transcripts.length > 0) await followLessons(log);
  if (!before.curriculum.good) await adoptProgress(log, course, reading.state, intake);
  await log.tx.workspace.updateMany({
    where: { id: ref.id },
    data: { title: storableText(course.setting.title) },
  });
  const remarks = await describeReadings(log, sorting.recorder);
  return {
    ids: sorting.recorder.ids,
    warnings: [
      ...(intake.warnings ?? []),
      ...sorting.recorder.notices,
      ...sorting.warnings,
      ...reading.warnings,
      ...remarks,
    ],
  };
}

function refuseUnknownPaths(pieces: readonly Piece[], { choices = {} }: Intake): void {
  const paths = new Set(pieces.map(({ path }) => path));
  const named = [choices.brief, choices.curriculum, ...Object.keys(choices.lessons ?? {})];
  const unknown = named.find((path) => path !== undefined && !paths.has(path));
  if (unknown === undefined) return;
  throw badInput(
    "unknown-file",
    `The course has no file ${unknown}.`,
    "Give its path from the top of the course folder.",
  );
}

/** No course begins with a curriculum that cannot be read. Later, one is stored, and stops every start until it is mended. */
async function refuseUnreadable(log: Log, { curriculum }: Course): Promise<void> {
  const { head, trouble, choices } = curriculum;
  // One that only raises a question is stored, so that the question can be answered.
  if (head && trouble && !choices) parseCurriculum(decodeText(await readContent(log.tx, head)), head.path);
}

/** A course that was under way elsewhere was confirmed there, so later changes to its curriculum are drift. */
async function adoptProgress(
  log: Log,
  course: Course,
  state: FolderState,
  { approved }: Intake,
): Promise<void> {
  const revision = course.curriculum.good?.revision;
  // A draft that was waiting for a yes is still waiting, whatever lessons came with it.
  if (approved === false && revision?.provenance.notes.drafted) return;
  const underWay =
    approved ||
    state.curriculumApproved ||
    state.lessonsTotal !== undefined ||
    ofKind(course.documents, "lesson").length > 0;
  if (!revision || course.entries.length === 0 || !underWay) return;

  const { lessonsTotal: expectedLessons = course.entries.length } = state;
  const attributes = { ...revision.attributes, ...curriculumAttributes.encode({ expectedLessons }) };
  const differs = expectedLessons !== course.entries.length;
  const { position } = differs ? await copyRevision(log, revision, { attributes }) : revision;
  await addApproval(log, revision.documentId, position);
}

/** Takes a source's text from it again, where that text is damaged. One that is damaged itself is done without, until a folder brings it back. */
export async function mendSources(db: Database, course: CourseRef, actor: string): Promise<void> {
  const documents = (await listDocuments(db.prisma, course.id)).filter(isWritten);
  const damaged = await damagedAmong(db.prisma, ofKind(documents, "source-text"));
  if (damaged.length === 0) return;

  const paths = new Set(damaged.map(({ path }) => path));
  const files: Incoming[] = [];
  const absent: string[] = [];
  for (const source of ofKind(documents, "source").filter(({ path }) => paths.has(path))) {
    const bytes = await readIntact(db.prisma, source);
    if (bytes) files.push(await prepare({ path: source.path, bytes }, source.documentId, { isSource: true }));
    else absent.push(source.documentId);
  }
  await appendTo(db, { workspaceId: course.id, actor }, (log) => takeIn(log, course, { files, absent }));
}
