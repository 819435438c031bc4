import { buffer } from "node:stream/consumers";
import { streamedContent } from "@dogear/state";
import type { CourseFile } from "./course-reading.ts";
import type { SizedFile } from "./too-large.ts";

/** A file of a folder or an upload that has not been read yet. It gives the same bytes each time it is opened. */
export interface UnreadFile extends SizedFile {
  gitIgnored?: boolean;
  open(): AsyncIterable<Uint8Array>;
}

/** The intake looks inside these, and no others, to tell what a file is. */
export function isTextPath(path: string): boolean {
  return /\.(?:md|markdown|mdx|txt|ya?ml|json)$/i.test(path);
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
  const streamed = await streamedContent(size, open);
  let bytes = Buffer.alloc(0);
  for await (const chunk of open()) {
    bytes = Buffer.concat([bytes, chunk], Math.min(HELD_BYTES, bytes.length + chunk.length));
    if (bytes.length === HELD_BYTES) break;
  }
  return { ...file, bytes, streamed };
}
