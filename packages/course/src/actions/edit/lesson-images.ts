import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { LIMITS, megabytes } from "@dogear/formats/limits";
import { checksumOf } from "@dogear/formats/recognise";
import { type Log, listDocuments, sameBytes } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { type Incoming, prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { isFile, isWritten } from "../../model/documents.ts";
import { shownFigures } from "../../model/figures.ts";
import { asImage, isImagePath } from "../../model/images.ts";
import { linkTo } from "../../model/lesson-figures.ts";
import { type CourseRef, loadCourse } from "../../model/load-course.ts";
import { Paths } from "../../model/paths.ts";
import { loadMaterial } from "../../model/sections.ts";
import { findPlace } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";

/** A picture that a document could show. */
export interface OfferedImage {
  path: string;
  /** How that document links to it. */
  link: string;
  caption: string;
  /** The source that shows it, if one does. */
  source: string | undefined;
}

/** The sources' figures, in the order of the material, and then the course's other images. */
export async function listImages(db: Database, ref: CourseRef, documentId: string): Promise<OfferedImage[]> {
  await screenCourse(db, ref);
  const course = await loadCourse(db.prisma, ref);
  const from = findPlace(course, documentId).path;
  const { sections } = await loadMaterial(db.prisma, course);
  const figures = sections.flatMap(({ path: source, figures }) =>
    figures.map((each) => ({ ...each, source })),
  );
  const others = [...shownFigures(course.documents), ...course.documents.filter(isFile)]
    .filter((file) => isWritten(file) && isImagePath(file.path))
    .map(({ path }) => ({ path, caption: "", source: undefined }));
  const offered = new Map<string, OfferedImage>();
  for (const image of [...figures, ...others])
    if (!offered.has(image.path)) offered.set(image.path, { ...image, link: linkTo(from, image.path) });
  return [...offered.values()];
}

/** Stores an image as a file of the course, and says how the document links to it. */
export async function addImage(editor: Editor, documentId: string, bytes: Buffer): Promise<{ link: string }> {
  const incoming = await prepareImage(bytes);
  let link = "";
  await editCourse(editor, async (log, course) => {
    const from = findPlace(course, documentId).path;
    const { path, isNew } = await storeImage(log, course, incoming);
    link = linkTo(from, path);
    return isNew ? `Added the image ${path}` : undefined;
  });
  return { link };
}

/** It is named by its checksum, so it is stored once. It lies with the lessons, where a .gitignore does not make it private. */
export async function prepareImage(bytes: Buffer): Promise<Incoming> {
  if (bytes.length > LIMITS.imageBytes) {
    const message = `This image has ${megabytes(bytes.length)}, and the editor takes up to ${megabytes(LIMITS.imageBytes)}.`;
    throw badInput("image-too-large", message, "Make it smaller, since every learner has to load it.");
  }
  const image = asImage(bytes);
  if (!image) {
    const hint = "Save it as PNG, JPEG, GIF, WebP, AVIF or SVG.";
    throw badInput("not-an-image", "This is not an image that a course can show.", hint);
  }
  const path = `lessons/images/${checksumOf(image.bytes).slice(0, 12)}.${image.ending}`;
  return prepare({ path, bytes: Buffer.from(image.bytes) });
}

export async function storeImage(log: Log, course: CourseRef, incoming: Incoming) {
  const documents = await listDocuments(log.tx, course.id);
  const stored = documents.find(
    (file) => isFile(file) && file.path === incoming.path && sameBytes(file.sha256, incoming.content.sha256),
  );
  const path = new Paths(documents).claim(incoming.path, stored);
  if (!stored) await takeIn(log, course, { files: [{ ...incoming, path }] });
  return { path, isNew: !stored };
}
