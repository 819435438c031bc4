import { buffer } from "node:stream/consumers";
import { badInput, type DogearError, listBriefly } from "@dogear/errors";
import { type CourseFile, openUploaded, sizeOf, type UploadedFile } from "../archive/course-file.ts";
import { findWrapper, isCourseTop } from "../archive/find-wrapper.ts";
import { openZip } from "../archive/open-zip.ts";
import { LIMITS } from "../limits.ts";
import { isHiddenPath, isIgnoredPath, isIgnoreFile, isLitter } from "../recognise/ignored-path.ts";
import { isNamedAs } from "../recognise/pick-file.ts";
import { describePrivate, IgnoreRules, isBackup, type PrivateFile } from "../recognise/private-files.ts";
import { isReadState, isStatePath } from "../recognise/state-files.ts";
import { readCourseFile, type UnreadFile } from "./read-file.ts";
import { describeTooLarge, leaveLargest, type SizedFile } from "./too-large.ts";

export interface Upload {
  files: CourseFile[];
  /** The innermost wrapping folder, which is usually the course's name. */
  name: string | undefined;
  /** What it held that is never taken in. */
  barred: PrivateFile[];
  /** What it held that is not stored for its size. */
  tooLarge: SizedFile[];
  warnings: string[];
}

/** A file that has not been inflated yet. */
interface Pending extends UnreadFile {
  zip: string | undefined;
  isGuessed?: boolean;
}

const isLooseZip = (path: string) => /^(?!\.)[^/]*\.zip$/i.test(path);

/**
 * Turns loose files, a folder or zips into what `scanFolder` gives for the clean folder. Only a zip uploaded as a
 * loose file is unpacked, and nothing is inflated until every path and size has been accepted. Media is not
 * kept in memory, but read again from `uploaded` as it is stored.
 */
export async function readUpload(uploaded: UploadedFile[]): Promise<Upload> {
  const given = uploaded
    .map((file) => ({ ...file, path: safePath(file.path, undefined) }))
    .filter(({ path }) => !isLitter(path));
  const zips = given.filter(({ path }) => isLooseZip(path));
  const groups = [given.filter(({ path }) => !isLooseZip(path)).map(toPending)];
  for (const zip of zips) groups.push(await listZip(zip));

  // Zips of material, one for each week, would collide if each lost its folder.
  const unwrapped: Unwrapped[] = [];
  for (const group of groups) unwrapped.push(await unwrap(group, zips.length > 1));
  const all = unwrapped.flatMap(({ files }) => files).sort((a, b) => (a.path < b.path ? -1 : 1));
  const { files: pending, tooLarge } = withinLimits(
    all,
    (path) => isNamedAs("brief", path) || isNamedAs("curriculum", path),
  );
  checkDistinct(pending);

  const files: CourseFile[] = [];
  const barred = unwrapped.flatMap((each) => each.barred);
  for (const each of pending) {
    const file = await readCourseFile(each);
    if (isBackup(file.bytes)) barred.push({ path: file.path, reason: "backup" });
    else files.push(file);
  }
  const warnings = [...describeTooLarge(tooLarge), ...doubtsAbout(pending), ...describePrivate(barred)];
  if (files.length === 0 && uploaded.length > 0 && tooLarge.length === 0) {
    warnings.push("The upload holds no course files. Check that it is the right folder or zip.");
  }
  return { files, name: unwrapped.find(({ name }) => name)?.name, barred, tooLarge, warnings };
}

function toPending(file: UploadedFile): Pending {
  return { path: file.path, zip: undefined, size: sizeOf(file), open: () => openUploaded(file) };
}

async function listZip(file: UploadedFile): Promise<Pending[]> {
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
  withinLimits(ignoreFiles, () => true);
  for (const { path, open } of ignoreFiles) rules.add({ path, bytes: await buffer(open()) });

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

function withinLimits(files: Pending[], isNeeded: (path: string) => boolean) {
  if (files.length > LIMITS.files) {
    const message = `The upload holds more than the limit of ${LIMITS.files.toLocaleString("en")} files.`;
    throw badInput("too-many-files", message, "Upload only the course's own folder.");
  }
  return leaveLargest(files, "The upload", { isNeeded, isStored: () => false });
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

const NAME_LENGTH = 255;
const PATH_BYTES = 1_024;
// Windows drops the dots and spaces that end a name, and reads `C:x` as a path on another drive.
const LEADS_OUTSIDE = /^\/|^(?:\.\/+)*[a-z]:|(?:^|\/)\.\.[. ]*(?:\/|$)/i;

/** A relative path in NFC, with "/", that stays inside the course. Anything else is refused, never repaired. */
function safePath(written: string, zip: string | undefined): string {
  const slashed = written.toWellFormed().normalize("NFC").replaceAll("\\", "/");
  if (Buffer.byteLength(slashed) > PATH_BYTES) throw unsafePath(written, zip, "is too long a path");
  if (LEADS_OUTSIDE.test(slashed)) throw unsafePath(written, zip, "points outside the course folder");
  const names = slashed.split("/").filter((name) => name !== "" && name !== ".");
  if (names.length === 0 || slashed.includes("\0")) throw unsafePath(written, zip, "is not a file's name");
  if (names.some((name) => name.length > NAME_LENGTH)) throw unsafePath(written, zip, "has too long a name");
  return names.join("/");
}

function unsafePath(path: string, zip: string | undefined, cause: string): DogearError {
  return badInput(
    "unsafe-path",
    `${JSON.stringify(path.slice(0, 300))}${zip ? ` in ${zip}` : ""} ${cause}.`,
    "Remove it, or put the real file inside the course folder under an ordinary name, and upload again.",
  );
}

const LOOSE_ARCHIVE = /^[^/]*\.(?:zip|rar|7z|tar|tgz|gz)$/i;
const INNER_COURSE = /^(?!sources\/)([^/]+\/)(?:course[-_ ]brief[^/]*|curriculum[^/]*\.ya?ml)$/i;

/** What was taken as it came, and may not be what the person meant. */
function doubtsAbout(files: readonly { path: string; isGuessed?: boolean }[]): string[] {
  const paths = files.map(({ path }) => path);
  const doubts = paths
    .filter((path) => LOOSE_ARCHIVE.test(path))
    .map((path) => `${path} was kept, but not unpacked. To use what it holds, unpack it and upload that.`);

  const inner = isCourseTop(paths, []) ? [] : paths.flatMap((path) => INNER_COURSE.exec(path)?.[1] ?? []);
  for (const folder of new Set(inner)) {
    doubts.push(
      `${folder} looks like a course, and was not read as one, because other files lie beside it. To import it, zip or choose that folder alone.`,
    );
  }

  const guessed = files.filter(({ path, isGuessed }) => isGuessed && /\P{ASCII}/u.test(path));
  if (guessed.length > 0) {
    doubts.push(
      `The zip does not say which alphabet its names are in, so they were read as Western European: ${listBriefly(guessed.map(({ path }) => path))}. If that is wrong, unzip it yourself and use the folder.`,
    );
  }
  return doubts;
}
