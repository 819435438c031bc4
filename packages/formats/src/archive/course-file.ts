import { createReadStream } from "node:fs";
import { Readable } from "node:stream";
import type { Curriculum } from "../curriculum/curriculum.ts";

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

/** What a person, or an earlier sync, has settled. A choice whose file or lesson is gone is ignored. */
export interface Choices {
  brief?: string;
  curriculum?: string;
  /** From path to lesson id, or to null for "not a lesson". */
  lessons?: Record<string, string | null>;
}

/** What `.state/*.yaml` claims. Lesson files outrank it. */
export interface FolderState {
  curriculumApproved: boolean;
  lessonsTotal: number | undefined;
  /** As written: bare ids, file stems or paths. */
  completed: string[];
  warnings: string[];
}

export interface CourseReading {
  brief: CourseFile | undefined;
  curriculum: { file: CourseFile; parsed: Curriculum } | undefined;
  /** By lesson id, in the curriculum's order. Empty files are included. */
  lessons: Map<string, CourseFile>;
  /** Lessons that a person must settle. None of them is in `lessons`. */
  ambiguous: { lessonId: string; paths: string[] }[];
  /** Every other file outside `.state`, the ambiguous ones included. */
  others: CourseFile[];
  state: FolderState;
  /** All of them: the curriculum's and the state's are included. */
  warnings: string[];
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
