import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { LIMITS, megabytes } from "@dogear/formats/limits";
import { checksumOf } from "@dogear/formats/recognise";
import { sameBytes } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { prepare } from "../../files/take-in/incoming.ts";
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

/**
 * Stores an image as a file of the course, and says how the document links to it. It is named by its checksum, so
 * it is stored once, and it lies with the lessons, where a .gitignore does not make it private.
 */
export async function addImage(editor: Editor, documentId: string, bytes: Buffer): Promise<{ link: string }> {
  if (bytes.length > LIMITS.imageBytes) {
    const message = `This image has ${megabytes(bytes.length)}, and the editor takes up to ${megabytes(LIMITS.imageBytes)}.`;
    throw badInput("image-too-large", message, "Make it smaller, since every learner has to load it.");
  }
  const image = asImage(bytes);
  if (!image) {
    const hint = "Save it as PNG, JPEG, GIF, WebP, AVIF or SVG.";
    throw badInput("not-an-image", "This is not an image that a lesson can show.", hint);
  }
  const wanted = `lessons/images/${checksumOf(image.bytes).slice(0, 12)}.${image.ending}`;
  const incoming = await prepare({ path: wanted, bytes: Buffer.from(image.bytes) });

  let link = "";
  await editCourse(editor, async (log, course) => {
    const from = findPlace(course, documentId).path;
    const stored = course.documents.find(
      (file) => isFile(file) && file.path === wanted && sameBytes(file.sha256, incoming.content.sha256),
    );
    const path = new Paths(course.documents).claim(wanted, stored);
    link = linkTo(from, path);
    if (stored) return undefined;
    await takeIn(log, course, { files: [{ ...incoming, path }] });
    return `Added the image ${path}`;
  });
  return { link };
}
