import { createHash } from "node:crypto";
import { open, readFile } from "node:fs/promises";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import type { CourseFile } from "../archive/course-file.ts";
import { BACKUP_OPENING, isBackup } from "../recognise/private-files.ts";
import { isReadWhole, readCourseFile, type UnreadFile } from "./read-file.ts";

const PIECE_BYTES = 1024 * 1024;

/** Reads the file that a listing found at `location`. Undefined if it has gone meanwhile. */
export async function readFromDisk(
  location: string,
  file: Omit<UnreadFile, "open">,
): Promise<CourseFile | undefined> {
  const { path, size, gitIgnored } = file;
  if (size <= PIECE_BYTES || isReadWhole(file)) {
    const bytes = await unlessGone(readFile(location), path);
    return bytes && { path, bytes, ...(gitIgnored && { gitIgnored }) };
  }

  // Its owner may save it between its being hashed and its being stored, which would store a damaged copy.
  let checksum: Uint8Array | undefined;
  async function* openUnchanged(): AsyncGenerator<Uint8Array> {
    const handle = await unlessGone(open(location), path);
    if (!handle) throw stillChanging(path);
    const hash = createHash("sha256");
    let length = 0;
    for await (const piece of handle.createReadStream({ highWaterMark: PIECE_BYTES })) {
      length += piece.length;
      if (length > size) break;
      hash.update(piece);
      yield piece;
    }
    const found = hash.digest();
    if (length !== size || !found.equals(checksum ?? found)) throw stillChanging(path);
    checksum = found;
  }
  return readCourseFile({ ...file, open: openUnchanged });
}

export function stillChanging(path: string): DogearError {
  return new DogearError({
    kind: "bad-input",
    code: "file-still-changing",
    message: `${path} changed while it was being read.`,
    hint: "Wait until it has been saved or copied, and try again.",
  });
}

/** A file that cannot be opened is reported when it is to be read, which one that is too large never is. */
export async function opensAsBackup(location: string): Promise<boolean> {
  const file = await open(location).catch(() => undefined);
  const opening = await file?.read(Buffer.alloc(BACKUP_OPENING.length)).finally(() => file.close());
  return opening !== undefined && isBackup(opening.buffer);
}

/** Editors save by rename, so a file that vanishes during the scan is absent rather than an error. */
export async function unlessGone<T>(reading: Promise<T>, path: string): Promise<T | undefined> {
  try {
    return await reading;
  } catch (cause) {
    const code = codeOf(cause);
    if (code === "ENOENT" || code === "ENOTDIR") return undefined;
    throw new DogearError({
      kind: "bad-input",
      code: "unreadable-file",
      message: `${path} cannot be read: ${code === "EACCES" || code === "EPERM" ? "permission denied" : messageOf(cause)}.`,
      hint: "Check its permissions and that no other program has locked it, or name it in .dogearignore.",
      cause,
    });
  }
}
