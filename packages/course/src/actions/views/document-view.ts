import type { Database, Origin, Presence } from "@dogear/db";
import { checkLesson, type LessonCheck, languageOf } from "@dogear/formats/quality";
import { parseQuiz, type Quiz } from "@dogear/formats/quiz";
import { extractText } from "@dogear/formats/sources";
import { decodeFile, decodeText } from "@dogear/formats/text";
import { listRevisions, type RevisionView, readContent, readIntact, sameBytes } from "@dogear/state";
import { retitlingOf, withoutOldTitle } from "../../identity/one-title.ts";
import { guessedTexts, type Row, rowsOf } from "../../identity/rows.ts";
import { isEditable, kindOf } from "../../kinds/table.ts";
import { type ReviewView, reviewOf } from "../../kinds/transcript.ts";
import { formOf } from "../../model/blueprint.ts";
import { isSimulatedText, isWritten } from "../../model/documents.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { type BlueprintView, blueprintView } from "./blueprint-view.ts";
import { type GivenSection, givenView } from "./coverage-view.ts";
import { findPlace } from "./places.ts";

export interface Version {
  position: number;
  createdAt: Date;
  origin: Origin;
  author: string;
  presence: Presence;
  path: string;
  current: boolean;
  /** The model's text, which arrived after a person's and so was never current. */
  shadowed: boolean;
  /** The same text as the version before it: it was only renumbered, renamed or accepted as it was. */
  sameText: boolean;
}

/** A lesson with its document, or a module with its quiz. */
export interface OutlineRow extends Pick<Row, "id" | "title" | "documentId"> {
  hasText: boolean;
}

export interface DocumentView {
  documentId: string;
  kind: string;
  label: string;
  /** What it is for, where its label does not say. */
  purpose: string | undefined;
  title: string;
  key: string | undefined;
  path: string;
  /** The position of its current revision, or 0: the `base` of an edit. */
  base: number;
  editable: boolean;
  /** Null if it is not written, is damaged, or is not text. */
  text: string | null;
  /** For a reader: the text less an opening title that the lesson no longer has. Undefined if that is all of it. */
  shownText: string | undefined;
  /** The title that the curriculum has in its place, while nobody has said whether that is the same lesson. */
  mayBe: string | undefined;
  /** Set when its file is not UTF-8: the encoding that it was read in. */
  encoding: string | undefined;
  damaged: boolean;
  simulated: boolean;
  quiz: Quiz | undefined;
  check: LessonCheck | undefined;
  /** For a lesson that has been before a review panel. */
  review: ReviewView | undefined;
  /** For a lesson that was written from sections of the material. */
  given: GivenSection[] | undefined;
  /** For a transcript: the document of its lesson. */
  lessonId: string | undefined;
  /** For the curriculum, if it can be read. */
  outline: (OutlineRow & { lessons: OutlineRow[] })[] | undefined;
  /** For the blueprint, if it can be read. */
  blueprint: BlueprintView | undefined;
  /** Newest first. */
  history: Version[];
}

export async function documentView(db: Database, ref: CourseRef, documentId: string): Promise<DocumentView> {
  const course = await loadCourse(db.prisma, ref);
  const { kind, label, title, key, path, head } = findPlace(course, documentId);
  const editable = isEditable(kind);
  const bytes = editable && isWritten(head) ? await readIntact(db.prisma, head) : undefined;
  const { text = null, encoding } = bytes ? decodeFile(bytes) : {};
  const history = await listRevisions(db.prisma, ref.id, documentId);
  const oldTitle = guessedTexts(course).get(documentId);
  const retitling = kind === "lesson" && head && !oldTitle ? retitlingOf(title, head, history) : undefined;
  const shownText = text === null ? text : withoutOldTitle(text, retitling);
  const simulated = isWritten(head) && isSimulatedText(head);
  return {
    documentId,
    kind,
    label,
    purpose: kindOf({ kind }).purpose,
    title: oldTitle ?? title,
    mayBe: oldTitle && title,
    shownText: shownText === text ? undefined : (shownText ?? undefined),
    key,
    path,
    editable,
    text,
    encoding,
    base: head?.position ?? 0,
    damaged: editable && isWritten(head) && !bytes,
    simulated,
    quiz: kind === "quiz" && text ? parseQuiz(text) : undefined,
    check:
      kind === "lesson" && text
        ? checkLesson(text, simulated ? undefined : languageOf(course.setting), formOf(course, key))
        : undefined,
    review: reviewOf(course, head),
    given: await givenView(db.prisma, course, head),
    lessonId: kind === "transcript" ? head?.provenance.notes.lesson : undefined,
    outline: kind === "curriculum" && text && !course.curriculum.trouble ? outlineRows(course) : undefined,
    blueprint: head && head === course.blueprint.head ? await blueprintView(db.prisma, course) : undefined,
    history: versionsOf(history, head),
  };
}

function outlineRows(course: Course): DocumentView["outline"] {
  const { modules, lessons } = rowsOf(course);
  const shown = ({ id, title, documentId, head }: Row) => ({
    id,
    title,
    documentId,
    hasText: isWritten(head),
  });
  return modules.rows.map((module, index) => ({
    ...shown(module),
    lessons: lessons.rows.filter((_, at) => course.entries[at]?.moduleIndex === index).map(shown),
  }));
}

function versionsOf(revisions: RevisionView[], head: RevisionView | undefined): Version[] {
  return revisions
    .map(({ position, createdAt, origin, author, presence, path, shadowed, sha256 }, index) => {
      const before = revisions[index - 1];
      const sameText =
        before !== undefined && before.presence === presence && sameBytes(before.sha256, sha256);
      return {
        position,
        createdAt,
        origin,
        author,
        presence,
        path,
        shadowed,
        sameText,
        current: position === head?.position,
      };
    })
    .reverse();
}

/** The text of one version of a document, for a diff. That of material is what a model would read of it. */
export async function versionText(
  db: Database,
  ref: CourseRef,
  documentId: string,
  position: number,
): Promise<string> {
  const version = (await listRevisions(db.prisma, ref.id, documentId)).find(
    (each) => each.position === position,
  );
  if (!version || (version.kind !== "source" && !isEditable(version.kind))) return "";
  const bytes = await readContent(db.prisma, version);
  return version.kind === "source"
    ? (await extractText({ path: version.path, bytes })).text
    : decodeText(bytes);
}
