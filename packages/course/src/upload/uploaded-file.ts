import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import type { CourseFile } from "../reading/course-reading.ts";

/** A stretch of a file on this machine. It has to stay there until the upload has been taken in. */
export interface FileOnDisk {
  path: string;
  size: number;
  /** Missing if it was not sent, because it is too large. */
  place?: { file: string; offset: number };
}

export type UploadedFile = CourseFile | FileOnDisk;

export function sizeOf(file: UploadedFile): number {
  return "bytes" in file ? file.bytes.length : file.size;
}

/** Its bytes from `start`, up to but not including `end`. */
export function openUploaded(file: UploadedFile, start = 0, end = sizeOf(file)): Readable {
  if ("bytes" in file) return Readable.from([file.bytes.subarray(start, end)], { objectMode: false });
  const stop = Math.min(end, file.size);
  if (!file.place || stop <= start) return Readable.from([], { objectMode: false });
  const { offset } = file.place;
  return createReadStream(file.place.file, { start: offset + start, end: offset + stop - 1 });
}
