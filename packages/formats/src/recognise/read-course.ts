import type { CourseFile } from "../archive/course-file.ts";
import type { Curriculum, LessonEntry } from "../curriculum/curriculum.ts";
import { parseCurriculum } from "../curriculum/parse-curriculum.ts";
import { decodeText } from "../text/decode-text.ts";
import { isEmptyFile } from "./file-clues.ts";
import { LessonFinder } from "./lesson-finder.ts";
import { type Matches, matchLessons } from "./match-lessons.ts";
import { pickFile } from "./pick-file.ts";
import { type FolderState, isStatePath, readStateFiles } from "./state-files.ts";

/** What a person, or an earlier sync, has settled. A choice whose file or lesson is gone is ignored. */
export interface Choices {
  brief?: string;
  curriculum?: string;
  /** From path to lesson id, or to null for "not a lesson". */
  lessons?: Record<string, string | null>;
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

/**
 * Says what each file of a course is. Pure, and independent of the order of `files`. Throws a bad-input DogearError
 * if the curriculum cannot be read, or if two files have an equal claim to be the brief or the curriculum.
 * `known` is the chosen curriculum, from a caller that has parsed it already.
 */
export function readCourse(files: CourseFile[], choices: Choices = {}, known?: Curriculum): CourseReading {
  const sorted = files.toSorted((a, b) => (a.path < b.path ? -1 : 1));
  const content = sorted.filter(({ path }) => !isStatePath(path));
  const warnings: string[] = [];
  const unassigned = content.filter(({ path }) => typeof choices.lessons?.[path] !== "string");
  const brief = pickFile("brief", unassigned, choices.brief, warnings);
  const file = pickFile("curriculum", unassigned, choices.curriculum, warnings);
  const curriculum = file && { file, parsed: known ?? parseCurriculum(decodeText(file.bytes), file.path) };
  const rest = content.filter((each) => each !== brief && each !== file);
  const state = readStateFiles(sorted);
  if (!curriculum) {
    return {
      brief,
      curriculum,
      lessons: new Map(),
      ambiguous: [],
      others: rest,
      state,
      warnings: [...warnings, ...state.warnings],
    };
  }

  const { parsed } = curriculum;
  const finder = new LessonFinder(parsed);
  const matches = matchLessons(parsed.lessons, rest, finder, choices.lessons);
  const bound = new Set(matches.lessons.values());
  return {
    brief,
    curriculum,
    lessons: matches.lessons,
    ambiguous: matches.ambiguous,
    others: rest.filter((each) => !bound.has(each)),
    state,
    warnings: [
      ...warnings,
      ...parsed.warnings,
      ...matches.warnings,
      ...state.warnings,
      ...notReallyDone(
        state.completed.flatMap((name) => finder.named(name) ?? []),
        matches,
      ),
    ],
  };
}

function notReallyDone(listed: LessonEntry[], { lessons, ambiguous }: Matches): string[] {
  const unsettled = new Set(ambiguous.map(({ lessonId }) => lessonId));
  return [...new Set(listed)].flatMap(({ id, title }) => {
    const file = lessons.get(id);
    if (unsettled.has(id) || (file && !isEmptyFile(file))) return [];
    const cause = file ? `${file.path} is empty` : "its file is missing";
    return [`The saved state lists lesson ${id} (${title}) as done, but ${cause}, so it counts as not done.`];
  });
}
