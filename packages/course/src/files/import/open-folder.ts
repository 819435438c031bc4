import { realpath } from "node:fs/promises";
import { basename, resolve } from "node:path";
import type { Database } from "@dogear/db";
import { badInput } from "@dogear/errors";
import { type Choices, describePrivate } from "@dogear/formats/recognise";
import { describeTooLarge, listFolder, scanFolder } from "@dogear/formats/scan";
import { slugify } from "@dogear/formats/text";
import { transact } from "@dogear/state";
import { findCourse, slugTaken } from "../../model/load-course.ts";
import { FolderMemory, rememberedOf } from "../linked/folder-memory.ts";
import { addLink, findLinks, type Link, noteTooLarge } from "../linked/link.ts";
import { readIn } from "../linked/read-in.ts";
import { copyOut } from "../linked/sync-folders.ts";
import { fillCourse, firstIntake, insertCourse } from "./create-course.ts";
import type { Imported } from "./upload-course.ts";

export interface FolderOptions {
  /** In place of the folder's name. */
  slug?: string | undefined;
  /** Make it a working copy of the course that has its slug. */
  link?: boolean | undefined;
  choices?: Choices | undefined;
}

/** The course that a folder is a working copy of, with the two brought into step. An unknown folder becomes a new course. */
export async function openFolder(
  db: Database,
  folder: string,
  actor: string,
  options: FolderOptions = {},
): Promise<Imported> {
  const path = await realpath(folder).catch(() => resolve(folder));
  const slug = slugify(options.slug ?? basename(resolve(folder)));
  const [linked] = await findLinks(db.prisma, { path });
  if (linked && options.slug !== undefined && linked.course.slug !== slug) {
    const message = `${path} is already the folder of the course "${linked.course.slug}".`;
    throw badInput(
      "folder-linked",
      message,
      "Leave out --slug, or copy the folder and give the copy the new slug.",
    );
  }
  if (linked) return sync(db, linked, actor, options);

  const existing = options.link ? await findCourse(db.prisma, slug) : undefined;
  if (existing) {
    // A folder that cannot be read is not linked.
    const { barred } = await listFolder(folder);
    const opened = await sync(db, await addLink(db.prisma, existing, path), actor, options);
    return { ...opened, warnings: [...describePrivate(barred), ...opened.warnings] };
  }

  const { files, listing } = await scanFolder(folder);
  const { top, barred, tooLarge, warnings } = listing;
  warnings.push(...describePrivate(barred), ...describeTooLarge(tooLarge));
  if (files.length === 0) {
    const hint = "Put a curriculum.yaml, a COURSE-BRIEF.md, some lessons or material under sources/ in it.";
    throw badInput(
      "nothing-to-import",
      [`${folder} has no files to make a course from.`, ...warnings].join(" "),
      hint,
    );
  }

  const intake = { ...(await firstIntake(files, options.choices)), top };
  const created = await transact(db, async (tx) => {
    const course = await insertCourse(tx, slug);
    if (!course) return undefined;
    const takenIn = await fillCourse(tx, course, actor, intake);
    const link = await addLink(tx, course, path);
    const seen = intake.files?.map(({ path, content }) => [path, content.sha256] as const);
    await new FolderMemory(tx, link, []).replace(rememberedOf(listing.files, new Map(seen), takenIn.ids));
    await noteTooLarge(tx, link, tooLarge);
    return { ...course, warnings: [...warnings, ...takenIn.warnings] };
  });
  if (created) return created;

  // Another command may have imported this very folder a moment ago.
  const [winner] = await findLinks(db.prisma, { path });
  if (winner) return sync(db, winner, actor, options);
  if (!(await findCourse(db.prisma, slug)))
    throw await slugTaken(db.prisma, slug, `Add --slug NAME to make ${folder} a course of another name.`);
  throw badInput(
    "slug-taken",
    `There is already a course "${slug}", and ${folder} is not its folder.`,
    "Add --slug NAME to make it a new course, or --link to make it a working copy of that one.",
  );
}

async function sync(db: Database, link: Link, actor: string, { choices }: FolderOptions): Promise<Imported> {
  const warnings = [...(await readIn(db, link, actor, { choices })), ...(await copyOut(db, link, actor))];
  return { ...link.course, warnings };
}
