import { createReadStream } from "node:fs";
import { Readable } from "node:stream";

export interface CourseFile {
  /** Relative to the course folder, with "/", spelled as on disk. */
  path: string;
  bytes: Uint8Array;
  /** For media and the like, which nothing that sorts files looks inside. `bytes` is then only how it begins. */
  streamed?: {
    presence: "written";
    sha256: Uint8Array<ArrayBuffer>;
    size: number;
    open(): AsyncIterable<Uint8Array>;
  };
  /** A .gitignore names it, so it is taken in only if it turns out to be part of the course. */
  gitIgnored?: boolean | undefined;
}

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
