import type { BigIntStats } from "node:fs";
import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { badInput } from "@dogear/errors";
import type { CourseFile } from "../archive/course-file.ts";
import { LIMITS } from "../limits.ts";
import { isIgnoreFile, isLitter } from "../recognise/ignored-path.ts";
import { isNamedAs } from "../recognise/pick-file.ts";
import { IgnoreRules, type PrivateFile } from "../recognise/private-files.ts";
import { isReadState, isStatePath } from "../recognise/state-files.ts";
import { opensAsBackup, readFromDisk, unlessGone } from "./read-from-disk.ts";
import { leaveLargest, type SizedFile } from "./too-large.ts";

/** A file that has been seen, and not read. */
export interface ListedFile extends SizedFile {
  /** Changes whenever the file does, provided that it is `atRest`. */
  stamp: string;
  /** It was not written so lately that a further write could get the same time. */
  atRest: boolean;
  /** Undefined if it has gone meanwhile. */
  read(): Promise<CourseFile | undefined>;
}

export interface Listing {
  /** Sorted by path. */
  files: ListedFile[];
  tooLarge: SizedFile[];
  barred: PrivateFile[];
  rules: IgnoreRules;
  /** The names at the top of the folder, whatever became of them. A folder's ends in "/". */
  top: string[];
  warnings: string[];
}

/** What an earlier reading of the folder found. */
export interface Known {
  stamps: ReadonlyMap<string, string | null | undefined>;
  /** The brief, the curriculum, lessons and the like. */
  parts: readonly string[];
  /** What a person has marked as material. */
  marked: readonly string[];
}

interface Walk extends Listing {
  root: string;
  /** Of the folder in its git repository. */
  place: string;
  known: Known;
}

const NOTHING_KNOWN: Known = { stamps: new Map(), parts: [], marked: [] };

/** Says which files of a folder may be taken in. It opens only ignore files, and the first bytes of new or changed ones. */
export async function listFolder(folder: string, known = NOTHING_KNOWN): Promise<Listing> {
  const root = await resolveRoot(folder);
  const above = await foldersUpToRepository(root);
  const from = (each: string) =>
    `${relative(above.at(-1) ?? root, each)
      .split(sep)
      .join("/")}/`.replace(/^\/$/, "");
  const place = from(root);
  const rules = new IgnoreRules({ top: place, ofCourse: [...known.parts, ...known.marked] });
  for (const each of above) await addRules(rules, join(each, ".gitignore"), `${from(each)}.gitignore`);

  const found: Listing = { files: [], tooLarge: [], barred: [], rules, top: [], warnings: [] };
  await walk({ ...found, root, place, known }, "");
  found.files.sort((a, b) => (a.path < b.path ? -1 : 1));

  const parts = new Set(known.parts);
  const isNeeded = (path: string) =>
    parts.has(path) || isNamedAs("brief", path) || isNamedAs("curriculum", path);
  const left = leaveLargest(found.files, root, { isNeeded, isStored: (path) => known.stamps.has(path) });
  return { ...found, ...left };
}

async function resolveRoot(root: string): Promise<string> {
  const resolved = await unlessGone(realpath(root), root);
  if (resolved === undefined) {
    throw badInput("folder-not-found", `There is no folder at ${root}.`, "Check the path and try again.");
  }
  if (!(await stat(/* turbopackIgnore: true */ resolved)).isDirectory()) {
    throw badInput(
      "not-a-folder",
      `${root} is a file, not a course folder.`,
      "Give the folder that holds the course.",
    );
  }
  return resolved;
}

/** Nearest first. None, if the folder is a repository's top or is in none. */
async function foldersUpToRepository(root: string): Promise<string[]> {
  const above: string[] = [];
  for (let folder = root; ; folder = dirname(folder)) {
    if (folder !== root) above.push(folder);
    if (await lstat(join(folder, ".git")).catch(() => undefined)) return above;
    if (folder === dirname(folder)) return [];
  }
}

async function addRules(rules: IgnoreRules, location: string, path: string): Promise<void> {
  if (!(await unlessGone(stat(/* turbopackIgnore: true */ location), path))?.isFile()) return;
  const bytes = await unlessGone(readFile(location), path);
  if (bytes) rules.add({ path, bytes });
}

async function walk(scan: Walk, folder: string): Promise<void> {
  const names = (await unlessGone(readdir(join(scan.root, folder)), folder || scan.root)) ?? [];
  for (const name of names.filter(isIgnoreFile))
    await addRules(scan.rules, join(scan.root, folder, name), `${scan.place}${folder}${name}`);

  for (const name of names.sort()) {
    if (isLitter(name) || isIgnoreFile(name)) continue;
    const location = join(scan.root, folder, name);
    const stats = await unlessGone(lstat(location, { bigint: true }), `${folder}${name}`);
    const path = `${folder}${name}${stats?.isDirectory() ? "/" : ""}`;
    if (folder === "") scan.top.push(path);
    const reason = isStatePath(path) ? undefined : scan.rules.bars(path);
    if (reason) scan.barred.push({ path, reason });
    else if (stats?.isDirectory()) await walk(scan, path);
    else if (stats?.isSymbolicLink()) await followLink(scan, path);
    else if (stats?.isFile()) await add(scan, path, location, stats);
    else if (!stats && name.includes("\ufffd"))
      scan.warnings.push(`${path} was skipped: its name is not valid Unicode. Rename it.`);
  }
}

async function followLink(scan: Walk, path: string): Promise<void> {
  const skip = (why: string) => void scan.warnings.push(`${path} was skipped: it is a link ${why}.`);
  const target = await realpath(join(scan.root, path)).catch(() => undefined);
  if (target === undefined) return skip("that leads nowhere");
  const inside = relative(scan.root, target).split(sep).join("/");
  if (isAbsolute(inside) || inside.split("/")[0] === "..")
    return skip("that leads outside the course folder");
  const stats = await unlessGone(stat(/* turbopackIgnore: true */ target, { bigint: true }), path);
  // A linked folder is already read under its own name, and could hold the link itself.
  if (!stats?.isFile()) return skip(`to ${inside || "the course folder"}, which is not a file`);
  if (isLitter(inside) || scan.rules.bars(inside)) return skip("to a file that is no part of the course");
  await add(scan, path, target, stats);
}

async function add(scan: Walk, path: string, location: string, stats: BigIntStats): Promise<void> {
  if (isStatePath(path) && !isReadState(path)) return;
  const size = Number(stats.size);
  // Unlike the time of modification, no program can set `ctime` back.
  const stamp = [size, stats.ino, stats.mtimeNs, stats.ctimeNs].join(":");
  if (scan.known.stamps.get(path) !== stamp && (await opensAsBackup(location)))
    return void scan.barred.push({ path, reason: "backup" });

  const read = () => readFromDisk(location, { path, size, gitIgnored: scan.rules.gitIgnores(path) });
  scan.files.push({ path, size, stamp, atRest: isAtRest(stats), read });
  if (scan.files.length > LIMITS.files) {
    throw badInput(
      "too-many-files",
      `${scan.root} holds more than the limit of ${LIMITS.files.toLocaleString("en")} files.`,
      "Check that this is the course's own folder, and name what the course does not need in .dogearignore.",
    );
  }
}

/** A file system's clock ticks every few milliseconds or, where it keeps whole seconds, every one or two. */
function isAtRest({ ctimeNs, ctimeMs }: BigIntStats): boolean {
  return Date.now() - Number(ctimeMs) > (ctimeNs % 1_000_000_000n === 0n ? 2_500 : 50);
}

const FILES_AT_ONCE = 16;

/** Every file that may be taken from a course folder, sorted by path. Nothing is read until all sizes are known. */
export async function scanFolder(root: string): Promise<{ files: CourseFile[]; listing: Listing }> {
  const listing = await listFolder(root);
  const files: CourseFile[] = [];
  for (let from = 0; from < listing.files.length; from += FILES_AT_ONCE) {
    const read = await Promise.all(
      listing.files.slice(from, from + FILES_AT_ONCE).map((file) => file.read()),
    );
    files.push(...read.filter((file) => file !== undefined));
  }
  return { files, listing };
}
