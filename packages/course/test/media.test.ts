import { randomBytes } from "node:crypto";
import fs from "node:fs";
import { stat, truncate, utimes, writeFile } from "node:fs/promises";
import { syncBuiltinESMExports } from "node:module";
import { join, relative } from "node:path";
import { prepareExport } from "@dogear/export";
import { LIMITS } from "@dogear/formats/limits";
import { listFolder } from "@dogear/formats/scan";
import { PERSON } from "@dogear/testing/rig";
import { expect, onTestFinished, vi } from "vitest";
import { FolderReader } from "../src/files/linked/folder-reader.ts";
import { listTooLarge, syncFolders, verifyCourse } from "../src/index.ts";
import { CLAY, OUTLINE, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";
import { flipByte } from "./support/tamper.ts";
import type { TestCourse } from "./support/test-course.ts";

const ONLY_LESSONS = { options: { onlyLessons: true } };
const MEGABYTE = 1024 * 1024;

/** The file is sparse, so it takes no time and no room. */
async function grow(root: string, path: string, megabytes: number): Promise<void> {
  await writeFile(join(root, path), "", { flag: "a" });
  await truncate(join(root, path), megabytes * MEGABYTE);
}

/** Tells `seen` of each file of the folder as it is about to be opened. */
function watchReads({ root }: TestCourse, seen: (path: string) => unknown): void {
  const spies = (["readFile", "open"] as const).map((name) => {
    const real = fs.promises[name];
    return vi.spyOn(fs.promises, name).mockImplementation(async (path, ...rest) => {
      if (String(path).startsWith(`${root}/`)) await seen(relative(root, String(path)));
      return real(path, ...rest);
    });
  });
  syncBuiltinESMExports();
  onTestFinished(() => {
    for (const spy of spies) spy.mockRestore();
    syncBuiltinESMExports();
  });
}

test("a file that is too large stays where it is, is listed, and holds up no other change", async ({
  studio,
}) => {
  const root = await studio.folder(CLAY);
  await grow(root, "talk.mp4", 2048);
  const course = await studio.open(root);
  expect(course.warnings).toEqual([expect.stringContaining("talk.mp4 (2048 MB)")]);

  await grow(root, "clip.mp4", 60);
  await course.outline({ Shaping: ["Coiling"] });
  expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Coiling"]);
  expect(await listTooLarge(studio.db.prisma, course.ref.id)).toEqual([
    { path: "clip.mp4", size: 60 * MEGABYTE },
    { path: "talk.mp4", size: 2048 * MEGABYTE },
  ]);
  const { review } = await prepareExport(studio.db, course.ref, { format: "zip" });
  expect(review.notes.join()).toContain("clip.mp4 (60 MB)");
});

test("a stored file that outgrows the limit is neither deleted nor written over", async ({ studio }) => {
  const course = await studio.import({ ...CLAY, "clip.mp4": "A first cut." });
  await grow(course.root, "clip.mp4", 60);
  await course.sync();
  expect(await course.sync()).toEqual([expect.stringContaining("clip.mp4 (60 MB)")]);
  expect((await stat(join(course.root, "clip.mp4"))).size).toBe(60 * MEGABYTE);
});

test("a folder that cannot be read in stops a start, and nothing is spent", async ({ studio }) => {
  const course = await studio.import({ ...CLAY, [WEDGING]: "Mine.\n" });
  await course.outline({ ...OUTLINE, Firing: ["Raku"] });
  await grow(course.root, WEDGING, LIMITS.fileBytes / MEGABYTE + 1);
  expect(await course.sync()).toEqual([expect.stringContaining("could not be read")]);
  await expect(course.start()).rejects.toThrow(/^Nothing was started.* lessons\/1.1-wedging.md is 51 MB/);
  expect(await studio.db.prisma.run.count()).toBe(0);
});

test("unchanged files are not read again, and an edit that keeps the size and the date is", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    [WEDGING]: "First.\n",
    "clip.mp4": randomBytes(2 * MEGABYTE),
  });
  const lesson = join(course.root, WEDGING);
  await utimes(lesson, 1000, 1000);
  const unstamped = () =>
    course.sync().then(() => studio.db.prisma.linkedFile.count({ where: { stamp: null } }));
  await expect.poll(unstamped).toBe(0);
  const read: string[] = [];
  watchReads(course, (path) => read.push(path));

  await course.sync();
  expect(read).toEqual([]);
  await course.write({ [WEDGING]: "Other.\n" });
  await utimes(lesson, 1000, 1000);
  await course.sync();
  expect(new Set(read)).toEqual(new Set([WEDGING]));
  expect((await course.document("1.1")).text).toBe("Other.\n");
});

test("a source is read and parsed with no lock held", async ({ studio }) => {
  const course = await studio.import();
  await course.write(TRANSCRIPTS);
  const listing = await listFolder(course.root);
  const source = listing.files
    .filter(({ path }) => path in TRANSCRIPTS)
    .map((file) => ({ file, last: undefined, isSource: false }));
  // Under the lock the reader only sets it aside, unparsed.
  const reader = new FolderReader();
  expect(await reader.look(source)).toEqual({ files: [], slow: source });

  const unlocked = new Set<string>();
  watchReads(course, async (path) => {
    const { rowCount } = await studio.db.pool.query(
      "SELECT FROM linked_folder, workspace FOR UPDATE SKIP LOCKED",
    );
    if (rowCount === 1) unlocked.add(path);
  });
  await course.sync();
  expect([...unlocked]).toEqual(Object.keys(TRANSCRIPTS));
  expect((await course.quote()).material.filter(({ characters }) => characters)).toHaveLength(2);
});

test("a clip that is saved again while it is being taken in is never stored damaged", async ({ studio }) => {
  const course = await studio.import();
  await course.write({ "clip.mp4": randomBytes(2 * MEGABYTE) });
  let saved = false;
  watchReads(course, async () => {
    const { rowCount } = await studio.db.pool.query("SELECT FROM workspace FOR UPDATE SKIP LOCKED");
    if (rowCount === 1 || saved) return;
    saved = true;
    await course.write({ "clip.mp4": randomBytes(2 * MEGABYTE) });
  });
  expect(await course.sync()).toEqual([expect.stringContaining("clip.mp4 changed while it was being read")]);
  expect(await course.sync()).toEqual([]);
  expect(await studio.db.prisma.revision.count({ where: { path: "clip.mp4" } })).toBe(1);
  expect(await verifyCourse(studio.db, course.ref)).toEqual([]);
});

test("the stored copy of a large file is checked, and mended, only when that is asked for", async ({
  studio,
}) => {
  const course = await studio.import({ ...CLAY, "clip.mp4": randomBytes(5 * MEGABYTE) });
  await flipByte(studio.db, "revision", "path = 'clip.mp4'");
  const copies = () => studio.db.prisma.revision.count({ where: { path: "clip.mp4" } });
  await course.sync();
  expect([await copies(), await verifyCourse(studio.db, course.ref)]).toEqual([
    1,
    [expect.stringContaining("clip.mp4")],
  ]);
  await syncFolders(studio.db, course.ref, PERSON, { mendAll: true });
  expect(await copies()).toBe(2);
});
