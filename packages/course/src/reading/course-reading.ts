import type { StreamedContent } from "@dogear/state";
import type { Curriculum } from "../curriculum/curriculum.ts";

export interface CourseFile {
  /** Relative to the course folder, with "/", spelled as on disk. */
  path: string;
  bytes: Uint8Array;
  /** For media and the like, which nothing that sorts files looks inside. `bytes` is then only how it begins. */
  streamed?: StreamedContent;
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
