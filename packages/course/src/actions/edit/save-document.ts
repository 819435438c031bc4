import { badInput } from "@dogear/errors";
import { parseBlueprint } from "@dogear/formats/blueprint";
import { fillBrief } from "@dogear/formats/brief";
import { parseCurriculum } from "@dogear/formats/curriculum";
import type { OutlineEdit } from "@dogear/formats/curriculum/edit";
import { editCurriculum, nameOutline } from "@dogear/formats/curriculum/edit";
import { parsePublishing } from "@dogear/formats/publishing";
import type { Quiz } from "@dogear/formats/quiz";
import { editQuiz } from "@dogear/formats/quiz";
import type { Choices } from "@dogear/formats/recognise";
import { decodeText } from "@dogear/formats/text";
import { audit, type Log, readIntact, storableText } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { stopSending } from "../../files/privacy/stop-sending.ts";
import { prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { type Origins, originsOfEdit } from "../../identity/follow-edit.ts";
import { isEditable } from "../../kinds/table.ts";
import { refuseBrokenQuiz } from "../../model/check-quiz.ts";
import { isWritten } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { findPlace, inputPlace, type Place } from "../views/places.ts";
import { editCourse, refuseConflict } from "./edit-course.ts";

/** A document, and the position of the revision that the person was looking at: 0 if it had none. */
export interface Opened {
  documentId: string;
  base: number;
}

export function saveText(editor: Editor, { documentId, base }: Opened, text: string): Promise<void> {
  return editCourse(editor, (log, course) =>
    save(log, course, findPlace(course, documentId), base, () => text),
  );
}

export function saveQuiz(editor: Editor, opened: Opened, quiz: Quiz): Promise<void> {
  return editCourse(editor, (log, course) => {
    const place = findPlace(course, opened.documentId);
    if (place.kind !== "quiz")
      throw badInput("not-a-quiz", `${place.path} is not a quiz.`, "Edit its text instead.");
    return save(log, course, place, opened.base, (text) => editQuiz(text, place.path, quiz));
  });
}

/** Gives the curriculum's file this outline, and records which row is which. */
export function saveOutline(editor: Editor, base: number, outline: OutlineEdit): Promise<void> {
  return editCourse(editor, (log, course) => {
    const place = inputPlace(course, "curriculum");
    const edit = (text: string) => editCurriculum(text, place.path, outline);
    return save(log, course, place, base, edit, originsOfEdit(course, outline));
  });
}

/** Writes into the curriculum which of its lists is the outline, so that the answer goes wherever the file does. */
export function chooseOutline(editor: Editor, list: string): Promise<void> {
  return editCourse(editor, (log, course) => {
    const place = inputPlace(course, "curriculum");
    return save(log, course, place, place.head?.position ?? 0, (text) => nameOutline(text, place.path, list));
  });
}

/** Puts a person's answers into the brief's gaps. */
export function answerQuestions(
  editor: Editor,
  answers: { topic?: string | undefined; audience?: string | undefined },
): Promise<void> {
  return editCourse(editor, (log, course) => {
    const place = inputPlace(course, "brief");
    const found = { basics: answers.topic, audience: answers.audience };
    return save(log, course, place, place.head?.position ?? 0, (text) => fillBrief(text, found));
  });
}

/** Its text stays in the history. A lesson, quiz or project is written again by the next resume. */
/** Without a `base`, as from a list that shows no text, whichever version is current is deleted. It stays in the history. */
export function deleteDocument(
  editor: Editor,
  { documentId, base }: { documentId: string; base?: number | undefined },
): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const { head, label } = findPlace(course, documentId);
    if (base !== undefined) await refuseConflict(log, head, base);
    await takeIn(log, course, { deleted: [documentId] });
    if (head) await stopSending(log, [head]);
    await audit(log, "deleted", head?.path);
    return `Deleted ${inSentence(label)}`;
  });
}

/** A person's word on which file is the brief, the curriculum or a lesson. It is remembered. */
export function assignFiles(editor: Editor, choices: Choices): Promise<void> {
  return editCourse(editor, async (log, course) => {
    await takeIn(log, course, { choices });
    return "Said which files are which";
  });
}

export function inSentence(label: string): string {
  return label.replace(/^(?:The|Lesson) /, (word) => word.toLowerCase());
}

export async function save(
  log: Log,
  course: Course,
  place: Place,
  base: number,
  edit: (text: string) => string,
  origins?: Origins,
): Promise<string> {
  const { head, path, kind, documentId } = place;
  if (!isEditable(kind))
    throw badInput("not-editable", `${path} cannot be edited here.`, "Upload a new copy of it.");
  await refuseConflict(log, head, base);

  const bytes = isWritten(head) ? await readIntact(log.tx, head) : undefined;
  const stored = bytes ? decodeText(bytes) : "";
  const kept = kind === "curriculum" && !course.curriculum.trouble && course.curriculum.good?.parsed.keptList;
  const before = kept ? nameOutline(stored, path, kept) : stored;
  const text = storableText(edit(before)).replace(/\r\n?/g, "\n");
  if (kind === "curriculum") parseCurriculum(text, path);
  if (kind === "blueprint") parseBlueprint(text, path);
  if (kind === "publishing") parsePublishing(text, path);
  if (kind === "quiz") refuseBrokenQuiz(text, before, path);
  // A file from Windows keeps its line ends, so that its owner's own diff shows the edit alone.
  const saved = bytes?.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  const files = [await prepare({ path, bytes: Buffer.from(saved) }, documentId)];
  await takeIn(log, course, { files, origins });
  return `Edited ${inSentence(place.label)}`;
}
