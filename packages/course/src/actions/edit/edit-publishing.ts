import type { Database } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { type Credit, type Publishing, writePublishing } from "@dogear/formats/publishing";
import { checksumOf } from "@dogear/formats/recognise";
import { audit, type Log, sameBytes, sha256 } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { isFile } from "../../model/documents.ts";
import { asImage } from "../../model/images.ts";
import { type Course, type CourseRef, loadCourse } from "../../model/load-course.ts";
import { Paths } from "../../model/paths.ts";
import { mayBeNamed, publishingPlace, readPublishing, uncredited } from "../../model/publishing.ts";
import { placeOfPublishing } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";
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

type ImageRole = "cover" | "logo";
type NewImages = { [Role in ImageRole]?: Uint8Array | undefined };

/** Begins the file if the course has none, and keeps its comments. New `images` are stored with it, or nothing is. */
export function savePublishing(
  editor: Editor,
  { base, publishing, images = {} }: { base: number; publishing: Publishing; images?: NewImages | undefined },
): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const next = { ...publishing };
    for (const role of ["cover", "logo"] as const)
      if (images[role]) next[role] = await storeImage(log, course, role, images[role]);
    const place = placeOfPublishing(course);
    const said = await save(log, course, place, base, (text) => writePublishing(next, text));
    await audit(log, "changed-publishing", place.path);
    return said;
  });
}

/** Under a name of its own, so that an earlier version of the details still has the picture that it had. */
async function storeImage(log: Log, course: Course, role: ImageRole, bytes: Uint8Array): Promise<string> {
  const image = asImage(bytes);
  if (!image) {
    const hint = "Choose a PNG, JPEG, GIF, WebP, AVIF or SVG file.";
    throw badInput("not-an-image", `The ${role} is not an image, so nothing was saved.`, hint);
  }
  const wanted = `images/${role}-${checksumOf(bytes).slice(0, 8)}.${image.ending}`;
  const files = course.documents.filter(isFile);
  if (files.some((file) => file.path === wanted && sameBytes(file.sha256, sha256(bytes)))) return wanted;
  const path = new Paths(files).claim(wanted, undefined);
  await takeIn(log, course, { files: [await prepare({ path, bytes })] });
  return path;
}
