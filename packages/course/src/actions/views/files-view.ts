import type { Database } from "@dogear/db";
import { sourceFormat, whyUnread } from "@dogear/formats/sources";
import { decodeText } from "@dogear/formats/text";
import { type RevisionView, readIntact } from "@dogear/state";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { kindOf, type Nouns, nounsOf } from "../../kinds/table.ts";
import { isFile, isWritten, ofKind, PLANNED_KINDS } from "../../model/documents.ts";
import { imagesNamedIn, isImagePath } from "../../model/images.ts";
import { type CourseRef, loadCourse } from "../../model/load-course.ts";
import { isMaterial, isUnderSources, markOf } from "../../model/material.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { modulesOfQuiz } from "../../model/pair-quizzes.ts";
import { coverImages } from "../../model/publishing.ts";
import { Readings } from "../../model/readings.ts";
import { claimsOf } from "../../model/unresolved.ts";
import { mayBeMaterial } from "./material-view.ts";

const EXCERPT_LENGTH = 400;
const FIGURE = { kind: "figure" };

export interface FileView extends Nouns {
  documentId: string;
  path: string;
  /** The position of its current revision: the `base` for deleting it. */
  base: number;
  /** `unused` files are kept, and exported with the course. */
  match: "matched" | "ambiguous" | "unused";
  kind: string;
  /** What its kind is called: "Quiz". */
  role: string;
  empty: boolean;
  /** Whether a model is sent it. Undefined for a part of the course, and for a file that no model can read. */
  material: "sent" | "left-out" | "not-sent" | undefined;
  /** The lesson that it is, or the lessons that it might be. */
  lessonIds: string[];
  /** It is one of several files that might be the brief, or the curriculum. */
  mightBe: string | undefined;
  /** The kind of source or its address, the source that shows a figure, or the modules of a quiz. */
  detail: string | undefined;
  warning: string | undefined;
  /** How many things could not be taken from a source. Its page names them. */
  losses: number;
  /** A source that an earlier release read, and that may give more if it is read again. */
  readEarlier: boolean;
  /** How an ambiguous file begins, so that a person can tell it from its rivals. */
  excerpt: string | undefined;
}

/** The review of an import: what each file was taken to be. */
export async function reviewFiles(db: Database, ref: CourseRef): Promise<FileView[]> {
  await screenCourse(db, ref);
  const course = await loadCourse(db.prisma, ref);
  const lessonIds = new Map(pairLessons(course).slots.map(({ documentId, entry }) => [documentId, entry.id]));
  const order = new Intl.Collator("en", { numeric: true });
  const readings = new Readings(course.documents);
  const onCover = await coverImages(db.prisma, course);
  const hasImages = ofKind(course.documents, "file").some(({ path }) => isImagePath(path));
  const pages = hasImages ? PLANNED_KINDS.flatMap((kind) => ofKind(course.documents, kind)) : [];
  const onPage = await imagesNamedIn(db.prisma, course.documents, pages.filter(isWritten));
  const excerpts = new Map<string, string>();
  for (const file of course.documents.filter(isFile).filter(isAmbiguous)) {
    const bytes = await readIntact(db.prisma, file);
    if (bytes) excerpts.set(file.documentId, decodeText(bytes).trim().slice(0, EXCERPT_LENGTH));
  }

  return course.documents
    .filter(isFile)
    .sort((a, b) => order.compare(a.path, b.path))
    .map((file) => {
      const { documentId, path, kind, attributes } = file;
      const [lessonId, claims] = [lessonIds.get(documentId), claimsOf(file)];
      const reading = kind === "source" ? readings.of(file) : undefined;
      const shownBy =
        kind === "file" ? (readings.shownBy(file) ?? onCover.get(file) ?? onPage.get(file)) : undefined;
      const unused =
        (kind === "file" && !shownBy) ||
        (kind === "source" && !isMaterial(file)) ||
        (kind === "lesson" && lessonId === undefined);
      return {
        documentId,
        path,
        kind,
        role: kindOf(shownBy ? FIGURE : file).title,
        ...nounsOf(shownBy ? FIGURE : file),
        base: file.position,
        match: isAmbiguous(file) ? "ambiguous" : unused ? "unused" : "matched",
        material: materialOf(file, readings),
        empty: file.presence === "blank",
        lessonIds: lessonId === undefined ? claims : [lessonId],
        mightBe: attributes.mightBe,
        detail:
          kind === "quiz"
            ? modulesOfQuiz(file)
                .map(({ title }) => title)
                .join(", ")
            : (shownBy ?? attributes.address ?? attributes.kind),
        warning: attributes.warning ?? whatToBring(file),
        losses: reading?.losses.length ?? 0,
        readEarlier: reading?.isEarlier ?? false,
        excerpt: excerpts.get(documentId),
      };
    });
}

function materialOf(file: RevisionView, readings: Readings): FileView["material"] {
  if (isMaterial(file)) return "sent";
  if (!mayBeMaterial(file, readings)) return undefined;
  return markOf(file.attributes) === "left-out" ? "left-out" : "not-sent";
}

/** A recording, say, that lies among the material. The import's own warning is seen only once. */
function whatToBring({ kind, path }: RevisionView): string | undefined {
  if (kind !== "file" || !isUnderSources(path) || sourceFormat(path) || isImagePath(path)) return undefined;
  const { cause, nextMove } = whyUnread(path);
  return `${path} was not used: ${cause}. ${nextMove}`;
}

function isAmbiguous(file: RevisionView): boolean {
  return claimsOf(file).length > 0 || file.attributes.mightBe !== undefined;
}
