import { badInput } from "@dogear/errors";
import { LIMITS, megabytes } from "../limits.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { isIgnoredPath } from "../reading/ignored-path.ts";
import { isReadState, isStatePath } from "../reading/state-files.ts";
import { doubtsAbout } from "./doubts.ts";
import { findWrapper, isCourseTop } from "./find-wrapper.ts";
import { openZip } from "./open-zip.ts";
import { safePath, unsafePath } from "./safe-path.ts";

export interface Upload {
  files: CourseFile[];
  /** The innermost wrapping folder, which is usually the course's name. */
  name: string | undefined;
  warnings: string[];
}

/** A file that has not been inflated yet. */
interface Pending {
  path: string;
  zip: string | undefined;
  size: number;
  isGuessed?: boolean;
  read(): Promise<Uint8Array>;
}

const LOOSE_ZIP = /^[^/]*\.zip$/i;
const TRIM_HINT = "Upload only the course's own folder, without what the course does not need.";

/**
 * Turns loose files, a folder or zips into what `scanFolder` gives for the clean folder. Only a zip uploaded as a
 * loose file is unpacked, and nothing is inflated until every path and size has been accepted.
 */
export async function readUpload(uploaded: CourseFile[]): Promise<Upload> {
  const given = uploaded
    .map(({ path, bytes }) => ({ path: safePath(path, undefined), bytes }))
    .filter(({ path }) => !isIgnoredPath(path));
  const zips = given.filter(({ path }) => LOOSE_ZIP.test(path));
  const groups = [given.filter(({ path }) => !LOOSE_ZIP.test(path)).map(toPending)];
  for (const zip of zips) groups.push(await listZip(zip));

  // Zips of material, one for each week, would collide if each lost its folder.
  const unwrapped = groups.map((group) => unwrap(group, zips.length > 1));
  const pending = unwrapped.flatMap(({ files }) => files).sort((a, b) => (a.path < b.path ? -1 : 1));
  checkLimits(pending);
  checkDistinct(pending);

  const files: CourseFile[] = [];
  for (const { path, read } of pending) files.push({ path, bytes: await read() });
  const warnings = doubtsAbout(pending);
  if (files.length === 0 && uploaded.length > 0) {
    warnings.push("The upload holds no course files. Check that it is the right folder or zip.");
  }
  return { files, name: unwrapped.find(({ name }) => name)?.name, warnings };
}

function toPending({ path, bytes }: CourseFile): Pending {
  return { path, zip: undefined, size: bytes.length, read: async () => bytes };
}

async function listZip(file: CourseFile): Promise<Pending[]> {
  return (await openZip(file)).flatMap(({ name, isLink, ...rest }) => {
    const path = safePath(name, file.path);
    if (isIgnoredPath(path)) return [];
    if (isLink) throw unsafePath(name, file.path, "is a link, which could lead outside the course folder");
    return [{ path, zip: file.path, ...rest }];
  });
}

function unwrap(group: Pending[], onlyACourse: boolean): { files: Pending[]; name: string | undefined } {
  const paths = group.map(({ path }) => path);
  const found = findWrapper(paths);
  const wrapper = onlyACourse && !isCourseTop(paths, found) ? [] : found;
  const files = group
    // Checked again, because `course/C:/x` is harmless only while it is wrapped.
    .map((file) => ({
      ...file,
      path: safePath(file.path.split("/").slice(wrapper.length).join("/"), file.zip),
    }))
    .filter(({ path }) => !isStatePath(path) || isReadState(path));
  return { files, name: wrapper.at(-1) };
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
