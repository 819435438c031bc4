import { access, constants, stat } from "node:fs/promises";
import { parse } from "node:path";
import type { Database } from "@dogear/db";
import { badInput, codeOf } from "@dogear/errors";
import type { FileOnDisk } from "@dogear/formats/archive";
import { describeTooLarge, readUpload } from "@dogear/formats/scan";
import { slugify } from "@dogear/formats/text";
import { transact } from "@dogear/state";
import { slugTaken } from "../../model/load-course.ts";
import { fillCourse, firstIntake, insertCourse } from "./create-course.ts";
import type { FolderOptions } from "./open-folder.ts";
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
  const { files, tooLarge, warnings } = await readUpload([await findZip(path)]);
  if (files.length === 0)
    throw badInput(
      "nothing-to-import",
      [`${path} has no course files.`, ...describeTooLarge(tooLarge)].join(" "),
      "Check that it is the right zip.",
    );

  const slug = slugify(options.slug ?? parse(path).name);
  const intake = await firstIntake(files, options.choices);
  return transact(db, async (tx) => {
    const course = await insertCourse(tx, slug);
    if (!course) throw await slugTaken(tx, slug, `Add --slug NAME to make ${path} a new course.`);
    const takenIn = await fillCourse(tx, course, actor, intake);
    return { ...course, warnings: [...warnings, ...takenIn.warnings] };
  });
}

async function findZip(path: string): Promise<FileOnDisk> {
  function unreadable(error: unknown): never {
    const hint = "Check the path and its permissions.";
    throw badInput("unreadable-file", `${path} cannot be read (${codeOf(error)}).`, hint);
  }
  const { size } = await stat(path).catch(unreadable);
  await access(path, constants.R_OK).catch(unreadable);
  return { path: parse(path).base, size, place: { file: path, offset: 0 } };
}
