import type { Stats } from "node:fs";
import { lstat, readdir, readFile, realpath, stat } from "node:fs/promises";
import { isAbsolute, join, relative, sep } from "node:path";
import { badInput, codeOf, DogearError, messageOf } from "@dogear/errors";
import { LIMITS, megabytes } from "../limits.ts";
import type { CourseFile } from "./course-reading.ts";
import { isIgnoredPath } from "./ignored-path.ts";
import { isReadState, isStatePath } from "./state-files.ts";

export type { CourseFile };

interface Scan {
  root: string;
  found: { path: string; location: string }[];
  bytes: number;
  warnings: string[];
}

const FILES_AT_ONCE = 16;

/** Every file of a course folder, sorted by path. Nothing is read until all sizes are known to be in bounds. */
export async function scanFolder(root: string): Promise<{ files: CourseFile[]; warnings: string[] }> {
  const scan: Scan = { root: await resolveRoot(root), found: [], bytes: 0, warnings: [] };
  await walk(scan, "");
  const files: CourseFile[] = [];
  const found = scan.found.sort((a, b) => (a.path < b.path ? -1 : 1));
  for (let from = 0; from < found.length; from += FILES_AT_ONCE) {
    const reading = found.slice(from, from + FILES_AT_ONCE).map(async ({ path, location }) => {
      const bytes = await unlessGone(readFile(location), path);
      return bytes ? [{ path, bytes }] : [];
    });
    files.push(...(await Promise.all(reading)).flat());
  }
  return { files, warnings: scan.warnings };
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

async function walk(scan: Scan, folder: string): Promise<void> {
  const names = await unlessGone(readdir(join(scan.root, folder)), folder || scan.root);
  for (const name of names?.sort() ?? []) {
    if (isIgnoredPath(name)) continue;
    const path = folder === "" ? name : `${folder}/${name}`;
    const location = join(scan.root, path);
    const stats = await unlessGone(lstat(location), path);
    if (stats?.isDirectory()) await walk(scan, path);
    else if (stats?.isSymbolicLink()) await followLink(scan, path);
    else if (stats?.isFile()) add(scan, path, location, stats);
    else if (!stats && name.includes("\ufffd"))
      scan.warnings.push(`${path} was skipped: its name is not valid Unicode. Rename it.`);
  }
}

async function followLink(scan: Scan, path: string): Promise<void> {
  const skip = (why: string) => void scan.warnings.push(`${path} was skipped: it is a link ${why}.`);
  const target = await realpath(join(scan.root, path)).catch(() => undefined);
  if (target === undefined) return skip("that leads nowhere");
  const inside = relative(scan.root, target).split(sep).join("/");
  if (isAbsolute(inside) || inside.split("/")[0] === "..")
    return skip("that leads outside the course folder");
  if (isIgnoredPath(inside)) return skip("to a file that is no part of the course");
  const stats = await unlessGone(stat(/* turbopackIgnore: true */ target), path);
  // A linked folder is already read under its own name, and could hold the link itself.
  if (!stats?.isFile()) return skip(`to ${inside || "the course folder"}, which is not a file`);
  add(scan, path, target, stats);
}

function add(scan: Scan, path: string, location: string, { size }: Stats): void {
  if (isStatePath(path) && !isReadState(path)) return;
  if (size > LIMITS.fileBytes) {
    throw badInput(
      "file-too-large",
      `${path} is ${megabytes(size)}, and the limit for one file is ${megabytes(LIMITS.fileBytes)}.`,
      "Move it out of the course folder, or split it.",
    );
  }
  scan.found.push({ path, location });
  scan.bytes += size;
  const hint = "Check that this is the course's own folder, and move out what the course does not need.";
  if (scan.bytes > LIMITS.folderBytes) {
    throw badInput(
      "folder-too-large",
      `${scan.root} holds more than the limit of ${megabytes(LIMITS.folderBytes)}.`,
      hint,
    );
  }
  if (scan.found.length > LIMITS.files) {
    throw badInput(
      "too-many-files",
      `${scan.root} holds more than the limit of ${LIMITS.files.toLocaleString("en")} files.`,
      hint,
    );
  }
}

/** Editors save by rename, so a file that vanishes during the scan is absent rather than an error. */
async function unlessGone<T>(reading: Promise<T>, path: string): Promise<T | undefined> {
  try {
    return await reading;
  } catch (cause) {
    const code = codeOf(cause);
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw new DogearError({
      kind: "bad-input",
      code: "unreadable-file",
      message: `${path} cannot be read: ${code === "EACCES" || code === "EPERM" ? "permission denied" : messageOf(cause)}.`,
      hint: "Check its permissions and that no other program has locked it, or move it out of the course folder.",
      cause,
    });
  }
}
