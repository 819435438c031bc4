import { createHash } from "node:crypto";
import { buffer } from "node:stream/consumers";
import type { CourseFile } from "../archive/course-file.ts";
import { isTextPath } from "../recognise/ignored-path.ts";
import type { SizedFile } from "./too-large.ts";

/** A file of a folder or an upload that has not been read yet. It gives the same bytes each time it is opened. */
export interface UnreadFile extends SizedFile {
  gitIgnored?: boolean;
  open(): AsyncIterable<Uint8Array>;
}

/** Of any other file, no more than this much is held in memory. */
const HELD_BYTES = 8 * 1024;

export function isReadWhole({ path, size }: SizedFile): boolean {
  return size <= HELD_BYTES || isTextPath(path);
}

/** Media is not kept in memory, but opened again as it is stored. */
export async function readCourseFile(unread: UnreadFile): Promise<CourseFile> {
  const { path, size, gitIgnored, open } = unread;
  const file = { path, ...(gitIgnored && { gitIgnored }) };
  if (isReadWhole(unread)) return { ...file, bytes: await buffer(open()) };
  const checksum = createHash("sha256");
  let bytes = Buffer.alloc(0);
  for await (const chunk of open()) {
    checksum.update(chunk);
    if (bytes.length < HELD_BYTES)
      bytes = Buffer.concat([bytes, chunk], Math.min(HELD_BYTES, bytes.length + chunk.length));
  }
  return { ...file, bytes, streamed: { presence: "written", sha256: checksum.digest(), size, open } };
}
