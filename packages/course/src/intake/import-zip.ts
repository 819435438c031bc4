import { readFile, stat } from "node:fs/promises";
import { parse } from "node:path";
import type { Database } from "@dogear/db";
import { badInput, codeOf } from "@dogear/errors";
import { transact } from "@dogear/state";
import { slugTaken } from "../course/slug-taken.ts";
import type { FolderOptions } from "../folder/open-folder.ts";
import { LIMITS, megabytes } from "../limits.ts";
import { slugify } from "../text/slugify.ts";
import { readUpload } from "../upload/read-upload.ts";
import { fillCourse, firstIntake, insertCourse } from "./create-course.ts";
import type { Imported } from "./upload-course.ts";

/** A new course from a zip on this machine. Like a folder's, its slug is its name, and it never merges unasked. */
export async function importZip(
  db: Database,
  path: string,
  actor: string,
  options: FolderOptions = {},
): Promise<Imported> {
  if (options.link)
    throw badInput("not-a-folder", "A zip cannot be a working copy.", "Unzip it, and link the folder.");
  const { files, warnings } = await readUpload([{ path: parse(path).base, bytes: await readZip(path) }]);
  if (files.length === 0)
    throw badInput("nothing-to-import", `${path} has no course files.`, "Check that it is the right zip.");

  const slug = slugify(options.slug ?? parse(path).name);
  const intake = await firstIntake(files, options.choices);
  return transact(db, async (tx) => {
    const course = await insertCourse(tx, slug);
    if (!course) throw await slugTaken(tx, slug, `Add --slug NAME to make ${path} a new course.`);
    const takenIn = await fillCourse(tx, course, actor, intake);
    return { ...course, warnings: [...warnings, ...takenIn.warnings] };
  });
}

async function readZip(path: string): Promise<Buffer> {
  function unreadable(error: unknown): never {
    const hint = "Check the path and its permissions.";
    throw badInput("unreadable-file", `${path} cannot be read (${codeOf(error)}).`, hint);
  }
  const { size } = await stat(path).catch(unreadable);
  if (size <= LIMITS.folderBytes) return readFile(path).catch(unreadable);
  const message = `${path} is ${megabytes(size)}, and the limit is ${megabytes(LIMITS.folderBytes)}.`;
  throw badInput("folder-too-large", message, "Zip only the course's own folder.");
}
