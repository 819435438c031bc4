import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { type Credit, type Publishing, writePublishing } from "@dogear/formats/publishing";
import { audit } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { type CourseRef, loadCourse } from "../../model/load-course.ts";
import { mayBeNamed, publishingPlace, readPublishing, uncredited } from "../../model/publishing.ts";
import { placeOfPublishing } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";
import { prepareImage, storeImage } from "./lesson-images.ts";
import { save } from "./save-document.ts";

export interface PublishingView {
  documentId: string;
  path: string;
  /** The position of its current revision, or 0. */
  base: number;
  /** Undefined while the file cannot be read. */
  publishing: Publishing | undefined;
  trouble: string | undefined;
  /** The sources of the credits that learners are not shown. */
  unnamed: string[];
  /** The material that has no credit, with what Dogear knows of each. */
  uncredited: Credit[];
}

export async function publishingView(db: Database, ref: CourseRef): Promise<PublishingView> {
  await screenCourse(db, ref);
  const course = await loadCourse(db.prisma, ref);
  const { documentId, path, head } = publishingPlace(course);
  const place = { documentId, path, base: head?.position ?? 0 };
  try {
    const publishing = await readPublishing(db.prisma, course);
    const isNamed = mayBeNamed(course);
    return {
      ...{ ...place, publishing, trouble: undefined },
      unnamed: publishing.credits.filter((credit) => !isNamed(credit)).map(({ source }) => source),
      uncredited: await uncredited(db.prisma, course, publishing.credits),
    };
  } catch (error) {
    if (!(error instanceof DogearError)) throw error;
    const trouble = `${error.message} ${error.hint}`;
    return { ...place, publishing: undefined, trouble, unnamed: [], uncredited: [] };
  }
}

interface PublishingChange {
  /** The revision that the person was looking at. */
  base: number;
  publishing: Publishing;
  /** New files, which take the place of those that `publishing` names. */
  images?: { cover?: Buffer | undefined; logo?: Buffer | undefined } | undefined;
}

/** Begins the file if the course has none, and keeps its comments. New images are stored with it, or nothing is. */
export async function savePublishing(
  editor: Editor,
  { base, publishing, images = {} }: PublishingChange,
): Promise<void> {
  const cover = images.cover && (await prepareImage(images.cover));
  const logo = images.logo && (await prepareImage(images.logo));
  return editCourse(editor, async (log, course) => {
    const next = { ...publishing };
    if (cover) next.cover = (await storeImage(log, course, cover)).path;
    if (logo) next.logo = (await storeImage(log, course, logo)).path;
    const place = placeOfPublishing(course);
    const said = await save(log, course, place, base, (text) => writePublishing(next, text));
    await audit(log, "changed-publishing", place.path);
    return said;
  });
}
