import type { CourseFile } from "../archive/course-file.ts";
import type { LessonEntry } from "../curriculum/curriculum.ts";
import { isEmptyFile } from "./file-clues.ts";
import type { LessonFinder } from "./lesson-finder.ts";
import type { Choices, CourseReading } from "./read-course.ts";

export type Matches = Pick<CourseReading, "lessons" | "ambiguous" | "warnings">;

/** The files that lay claim to one lesson, strongest kind first. */
type Claimants = Record<"chosen" | "certain" | "stray" | "doubtful", CourseFile[]>;

/** Binds each lesson to at most one file, and each file to at most one lesson. Doubt is reported, never settled. */
export function matchLessons(
  entries: LessonEntry[],
  files: CourseFile[],
  finder: LessonFinder,
  choices: Choices["lessons"] = {},
): Matches {
  const chosen = new Map(Object.entries(choices));
  const claims = new Map(
    entries.map(({ id }): [string, Claimants] => [id, { chosen: [], certain: [], stray: [], doubtful: [] }]),
  );
  const claiming = new Map<CourseFile, string[]>();
  for (const file of files) {
    const choice = chosen.get(file.path);
    if (choice === null) continue;
    const settled = choice === undefined ? undefined : claims.get(choice);
    settled?.chosen.push(file);
    const claim = settled ? undefined : finder.claimOf(file);
    if (!claim) continue;
    const kind = claim.certain ? (claim.stray ? "stray" : "certain") : "doubtful";
    for (const { id } of claim.lessons) claims.get(id)?.[kind].push(file);
    claiming.set(
      file,
      claim.lessons.map(({ id }) => id),
    );
  }

  const matches: Matches = { lessons: new Map(), ambiguous: [], warnings: [] };
  for (const [lessonId, claimants] of claims) {
    const { files: contenders, certain } = contendersOf(claimants);
    const [first] = contenders;
    if (!first) continue;
    for (const file of contenders) claiming.delete(file);
    if (certain && contenders.length === 1) matches.lessons.set(lessonId, first);
    else matches.ambiguous.push({ lessonId, paths: contenders.map(({ path }) => path) });
  }
  for (const [file, ids] of claiming) {
    if (isEmptyFile(file)) continue;
    matches.warnings.push(
      `${file.path} looks like lesson ${ids.slice(0, 3).join(" or ")}, which has another file, so it is not used.`,
    );
  }
  return matches;
}

/** An empty file counts only where it was chosen or no file has any text, and two of them are no dilemma. */
function contendersOf({ chosen, certain, stray, doubtful }: Claimants): {
  files: CourseFile[];
  certain: boolean;
} {
  for (const files of chosen.length > 0 ? [chosen] : [certain, stray, doubtful]) {
    const written = files.filter((file) => !isEmptyFile(file));
    if (written.length > 0) return { files: written, certain: files !== doubtful };
  }
  return { files: [...chosen, ...certain, ...stray].slice(0, 1), certain: true };
}
