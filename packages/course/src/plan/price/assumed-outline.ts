import { sizeIn, sizeInBrief } from "@dogear/formats/brief";
import { inModule } from "@dogear/formats/curriculum";
import { LIMITS } from "@dogear/formats/limits";
import type { Forecast, Outlook } from "@dogear/llm";
import type { Course } from "../../model/load-course.ts";

/** The curriculum's prompt suggests three to six modules of three to five lessons, and the fewest that will do. */
const LESSONS: Record<Outlook, number> = { low: 6, about: 20, high: 30 };
const IN_A_MODULE: Record<Outlook, number> = { low: 3, about: 4, high: 5 };
const MINUTES: Record<Outlook, number> = { low: 10, about: 12, high: 15 };
/** Models do not always keep to a number that they are given in words. */
const LEEWAY = 0.2;

export interface AssumedOutline {
  /** The number of lessons in each module. */
  modules: number[];
  minutes: number;
}

/** The curriculum that a model is likely to draft, or to draft again after a `comment`. */
export function assumedOutline(
  course: Course,
  comment: string | undefined,
  outlook: Outlook,
): AssumedOutline {
  const [brief, asked] = [sizeInBrief(course.setting.brief), sizeIn(comment ?? "")];
  const minutes = asked.minutes ?? brief.minutes ?? MINUTES[outlook];
  const listed = course.modules.map(
    ({ declaredLessons }, index) =>
      inModule(course.entries, index).length || declaredLessons || IN_A_MODULE[outlook],
  );
  // A person's own modules and counts are kept to exactly.
  if (listed.length > 0 && comment === undefined) return { modules: listed, minutes };

  const { length } = course.entries;
  const stated = asked.lessons ?? (length > 0 ? ([length, length] as const) : brief.lessons);
  const modules = asked.modules ?? (asked.lessons ? undefined : listed.length || brief.modules);
  const unstated = modules ? modules * IN_A_MODULE[outlook] : LESSONS[outlook];
  const lessons = Math.min(LIMITS.lessons, stated ? within(stated, outlook) : unstated);
  // Each module has a quiz, so small modules are the dearer case.
  const usual = Math.ceil(
    lessons / IN_A_MODULE[({ low: "high", about: "about", high: "low" } as const)[outlook]],
  );
  const count = Math.min(lessons, modules ?? usual);
  return {
    modules: Array.from({ length: count }, (_, index) => Math.ceil((lessons - index) / count)),
    minutes,
  };
}

/** The course as it would be with that curriculum, as far as sizes go. */
export function assumedCourse(course: Course, comment: string | undefined, forecast: Forecast): Course {
  const { modules, minutes } = assumedOutline(course, comment, forecast.outlook);
  const [title, description] = [forecast.standIn(8), forecast.standIn(25)];
  const details = { objectives: forecast.standIn(60), durationMinutes: String(minutes) };
  return {
    ...course,
    curriculum: { ...course.curriculum, good: undefined },
    blueprint: { ...course.blueprint, good: undefined },
    modules: modules.map((declaredLessons, index) => ({
      id: `assumed ${index}`,
      title,
      description,
      declaredLessons,
    })),
    entries: modules.flatMap((count, moduleIndex) =>
      Array.from({ length: count }, (_, index) => ({
        id: `assumed ${moduleIndex}.${index}`,
        title,
        moduleIndex,
        details,
      })),
    ),
  };
}

function within([fewest, most]: readonly [number, number], outlook: Outlook): number {
  if (outlook === "about") return Math.round((fewest + most) / 2);
  return outlook === "low" ? Math.round(fewest * (1 - LEEWAY)) : Math.round(most * (1 + LEEWAY));
}
