export interface Curriculum {
  title: string | undefined;
  language: string | undefined;
  modules: Module[];
  /** In teaching order: by module, then as written. */
  lessons: LessonEntry[];
  warnings: string[];
  /** The list that release 0.1.0 took for the outline, where that is another. */
  formerList?: string;
  /** Set where a course keeps such a list as its outline, though the file does not say so. */
  keptList?: string;
}

export interface Module {
  id: string;
  title: string;
  description: string | undefined;
  /** The count the file claims, if any. It is never trusted over the lessons that are named. */
  declaredLessons: number | undefined;
}

export interface LessonEntry {
  /** Text as written, so 1.10 is not 1.1. Unique in its curriculum. */
  id: string;
  title: string;
  moduleIndex: number;
  /**
   * What else the entry says about the lesson, with keys sorted and scalars as normalised text. Nothing here
   * depends on the lesson's place, so a digest of title and details survives renumbering and reformatting.
   */
  details: Record<string, Detail>;
}

export type Detail = string | Detail[] | { [key: string]: Detail };

export function textsIn(detail: Detail): string[] {
  return typeof detail === "string" ? [detail] : Object.values(detail).flatMap(textsIn);
}

export function inModule<Lesson extends { moduleIndex: number }>(
  lessons: readonly Lesson[],
  index: number,
): Lesson[] {
  return lessons.filter(({ moduleIndex }) => moduleIndex === index);
}
