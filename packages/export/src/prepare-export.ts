import {
  type Course,
  type CourseRef,
  lessonsWithSuggestions,
  listTooLarge,
  loadCourse,
  type SignOffStanding,
  screenCourse,
  signOffStanding,
  type Validation,
  validateLoaded,
} from "@dogear/course";
import type { Database } from "@dogear/db";
import { describeTooLarge } from "@dogear/formats/scan";
import { type ExportFormat, FILE_TYPES, type FileFormat } from "./export-formats.ts";
import { courseFiles } from "./folder/course-files.ts";
import { writeFile, writeFolder } from "./output/write-out.ts";
import { type ExportedFile, zipFiles } from "./output/zip.ts";

export interface ExportRequest<Format = ExportFormat> {
  format: Format;
  /** For the learners' formats, in place of the course's own: a tag such as pt-BR, or a name. */
  language?: string | undefined;
}

/** What a person should know before they hand an export on. None of it stops the export. */
export interface ExportReview
  extends Pick<
    Validation,
    "complete" | "counts" | "tallies" | "missing" | "flagged" | "disputed" | "stale" | "simulated"
  > {
  signOff: SignOffStanding;
  /** The lessons whose suggested changes are waiting for a decision. */
  suggested: string[];
  /** What this format cannot carry as it is, such as an image that lives on the web. */
  notes: string[];
  /** The language of a learner's labels, named in English. */
  labels: string | null;
}

export interface PreparedExport {
  review: ExportReview;
  /** The course's own files, unless the format is for learners. */
  files: ExportedFile[] | undefined;
  /** The export as one file, made as it is read. A folder's is its zip. */
  build(): AsyncIterable<Uint8Array>;
}

/** Each is loaded when it is first asked for. A format that is missing here does not compile. */
const LEARNER_FORMATS = {
  html: async () => (await import("./html/html.ts")).buildHtml,
  scorm: async () => (await import("./scorm/scorm.ts")).buildScorm,
  imscc: async () => (await import("./imscc/imscc.ts")).buildImscc,
  epub: async () => (await import("./epub/epub.ts")).buildEpub,
  docx: async () => (await import("./docx/docx.ts")).buildDocx,
};

/** Looks a course over for one format. What is then built is the course as it stood here, even while a run goes on. */
export async function prepareExport(
  db: Database,
  ref: CourseRef,
  { format, language }: ExportRequest,
): Promise<PreparedExport> {
  await screenCourse(db, ref);
  const course = await loadCourse(db.prisma, ref);
  const { complete, counts, tallies, missing, flagged, disputed, stale, simulated } = await validateLoaded(
    db,
    course,
  );
  const standing = {
    ...{ complete, counts, tallies, missing, flagged, disputed, stale, simulated },
    signOff: await signOffStanding(db.prisma, course),
    suggested: lessonsWithSuggestions(course),
  };

  if (format === "folder" || format === "zip") {
    const { files, notes } = await courseFiles(db.prisma, course);
    notes.push(...describeTooLarge(await listTooLarge(db.prisma, course.id)));
    if (stale.length > 0) notes.push("Once imported, what is stale here counts as up to date.");
    const build = () => zipFiles(files, lastChange(course));
    return { review: { ...standing, notes, labels: null }, files, build };
  }

  const { makeBook } = await import("./book/make-book.ts");
  const { book, notes } = await makeBook(db.prisma, course, { language, changedAt: lastChange(course) });
  const { notCarried } = await import("./not-carried.ts");
  notes.push(...(await notCarried(format, book)));
  const { missingCredits } = await import("./book/front-and-back.ts");
  notes.push(...(await missingCredits(db.prisma, course)));
  const buildBook = await LEARNER_FORMATS[format]();
  const build = () => buildBook(book);
  return { review: { ...standing, notes, labels: book.language.labelsIn }, files: undefined, build };
}

/** Writes an export to a path on this machine, and resolves to how many files that made. */
export async function saveExport(
  { files, build }: PreparedExport,
  { format, out, force = false }: { format: ExportFormat; out: string; force?: boolean | undefined },
): Promise<number> {
  if (format === "folder" && files) return writeFolder(out, files, force);
  await writeFile(out, build, force);
  return 1;
}

/** An export to download. Its name is made of the slug, which is a legal one on every system. */
export async function exportFile(db: Database, course: CourseRef, request: ExportRequest<FileFormat>) {
  const { ending, mediaType } = FILE_TYPES[request.format];
  const { build } = await prepareExport(db, course, request);
  return { name: `${course.slug}${ending}`, mediaType, content: build() };
}

/** Exports are dated by this and not by the clock, so that an unchanged course gives the same bytes again. */
function lastChange({ documents }: Course): Date {
  return documents.at(-1)?.createdAt ?? new Date(0);
}
