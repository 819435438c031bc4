import { badInput } from "@dogear/errors";
import { LIMITS, megabytes } from "../limits.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { isHiddenPath, isIgnoredPath, isIgnoreFile, isLitter } from "../reading/ignored-path.ts";
import { describePrivate, IgnoreRules, isBackup, type PrivateFile } from "../reading/private-files.ts";
import { isReadState, isStatePath } from "../reading/state-files.ts";
import { doubtsAbout } from "./doubts.ts";
import { findWrapper, isCourseTop } from "./find-wrapper.ts";
import { openZip } from "./open-zip.ts";
import { safePath, unsafePath } from "./safe-path.ts";

export interface Upload {
  files: CourseFile[];
  /** The innermost wrapping folder, which is usually the course's name. */
  name: string | undefined;
  /** What it held that is never taken in. */
  barred: PrivateFile[];
  warnings: string[];
}

/** A file that has not been inflated yet. */
interface Pending {
  path: string;
  zip: string | undefined;
  size: number;
  isGuessed?: boolean;
  gitIgnored?: boolean;
  read(): Promise<Uint8Array>;
}

const isLooseZip = (path: string) => /^(?!\.)[^/]*\.zip$/i.test(path);
const TRIM_HINT = "Upload only the course's own folder, without what the course does not need.";

/**
 * Turns loose files, a folder or zips into what `scanFolder` gives for the clean folder. Only a zip uploaded as a
 * loose file is unpacked, and nothing is inflated until every path and size has been accepted.
 */
export async function readUpload(uploaded: CourseFile[]): Promise<Upload> {
  const given = uploaded
    .map(({ path, bytes }) => ({ path: safePath(path, undefined), bytes }))
    .filter(({ path }) => !isLitter(path));
  const zips = given.filter(({ path }) => isLooseZip(path));
  const groups = [given.filter(({ path }) => !isLooseZip(path)).map(toPending)];
  for (const zip of zips) groups.push(await listZip(zip));

  // Zips of material, one for each week, would collide if each lost its folder.
  const unwrapped: Unwrapped[] = [];
  for (const group of groups) unwrapped.push(await unwrap(group, zips.length > 1));
  const pending = unwrapped.flatMap(({ files }) => files).sort((a, b) => (a.path < b.path ? -1 : 1));
  checkLimits(pending);
  checkDistinct(pending);

  const files: CourseFile[] = [];
  const barred = unwrapped.flatMap((each) => each.barred);
  for (const { path, gitIgnored, read } of pending) {
    const bytes = await read();
    if (isBackup(bytes)) barred.push({ path, reason: "backup" });
    else files.push({ path, bytes, ...(gitIgnored && { gitIgnored }) });
  }
  const warnings = [...doubtsAbout(pending), ...describePrivate(barred)];
  if (files.length === 0 && uploaded.length > 0) {
    warnings.push("The upload holds no course files. Check that it is the right folder or zip.");
  }
  return { files, name: unwrapped.find(({ name }) => name)?.name, barred, warnings };
}

function toPending({ path, bytes }: CourseFile): Pending {
  return { path, zip: undefined, size: bytes.length, read: async () => bytes };
}

async function listZip(file: CourseFile): Promise<Pending[]> {
  return (await openZip(file)).flatMap(({ name, isLink, ...rest }) => {
    const path = safePath(name, file.path);
    if (isLitter(path) || (isLink && isHiddenPath(path))) return [];
    if (isLink) throw unsafePath(name, file.path, "is a link, which could lead outside the course folder");
    return [{ path, zip: file.path, ...rest }];
  });
}

interface Unwrapped extends Pick<Upload, "name" | "barred"> {
  files: Pending[];
}

async function unwrap(group: Pending[], onlyACourse: boolean): Promise<Unwrapped> {
  const paths = group.map(({ path }) => path).filter((path) => !isIgnoredPath(path) && !isIgnoreFile(path));
  const found = findWrapper(paths);
  const wrapper = onlyACourse && !isCourseTop(paths, found) ? [] : found;
  const top = wrapper.map((folder) => `${folder}/`).join("");
  const rules = new IgnoreRules({ top });
  const ignoreFiles = group.filter(({ path }) => isIgnoreFile(path) && !isIgnoredPath(path));
  checkLimits(ignoreFiles);
  for (const { path, read } of ignoreFiles) rules.add({ path, bytes: await read() });

  const unwrapped: Unwrapped = { files: [], barred: [], name: wrapper.at(-1) };
  for (const file of group.filter(({ path }) => !isIgnoreFile(path))) {
    // Checked again, because `course/C:/x` is harmless only while it is wrapped.
    const path = file.path.startsWith(top) ? safePath(file.path.slice(top.length), file.zip) : file.path;
    const isOwnState = file.path.startsWith(top) && isStatePath(path) && isReadState(path);
    if (!isOwnState && /(?:^|\/)\.state\//i.test(path)) continue;
    const reason = isOwnState ? undefined : rules.bars(path);
    if (reason) unwrapped.barred.push({ path, reason });
    else unwrapped.files.push({ ...file, path, gitIgnored: rules.gitIgnores(path) });
  }
  return unwrapped;
}

function checkLimits(files: Pending[]): void {
  if (files.length > LIMITS.files) {
    const message = `The upload holds more than the limit of ${LIMITS.files.toLocaleString("en")} files.`;
    throw badInput("too-many-files", message, TRIM_HINT);
  }
  const large = files.find(({ size }) => size > LIMITS.fileBytes);
  if (large) {
    throw badInput(
      "file-too-large",
      `${describe(large)} is ${megabytes(large.size)}, and the limit for one file is ${megabytes(LIMITS.fileBytes)}.`,
      "Leave it out of the upload, or split it.",
    );
  }
  const total = files.reduce((sum, { size }) => sum + size, 0);
  if (total > LIMITS.folderBytes) {
    const message = `The upload is ${megabytes(total)} unpacked, and the limit is ${megabytes(LIMITS.folderBytes)}.`;
    throw badInput("folder-too-large", message, TRIM_HINT);
  }
}

/** Needs the files sorted, so that one called `a` is met before `a/b`. */
function checkDistinct(files: Pending[]): void {
  const seen = new Map<string, Pending>();
  for (const file of files) {
    for (const { index } of file.path.matchAll(/\/|$/g)) {
      const other = seen.get(file.path.slice(0, index));
      if (!other) continue;
      throw badInput(
        "duplicate-path",
        `Two things in the upload are called ${other.path}: ${describe(other)} and ${describe(file)}.`,
        "Rename or remove one of them, and upload again.",
      );
    }
    seen.set(file.path, file);
  }
}

function describe({ path, zip }: Pending): string {
  return zip ? `${path} in ${zip}` : path;
}
