import { exportFolder, validateCourse } from "@dogear/course";
import { listBriefly } from "@dogear/state";
import { EXIT } from "../exit-codes.ts";
import type { Output } from "../terminal/output.ts";
import { count } from "../terminal/words.ts";
import { type CourseFlags, withCourse } from "../with-course.ts";

export function exportCourse(
  out: Output,
  name: string,
  flags: CourseFlags & { format: "folder"; out: string },
): Promise<number> {
  return withCourse(out, name, flags, async ({ db, course }) => {
    const { counts, simulated } = await validateCourse(db, course);
    const unwritten = counts.lesson.total - counts.lesson.done;
    const warnings = [
      ...(unwritten > 0 ? [`The course lacks ${count(unwritten, "lesson")}.`] : []),
      ...(simulated.length > 0 ? [`Simulated text from the demo model: ${listBriefly(simulated)}.`] : []),
    ];
    out.warn(warnings);
    const files = await exportFolder(db, course, flags.out);
    out.say(`Wrote ${count(files, "file")} to ${flags.out}.`);
    out.answer({ slug: course.slug, format: flags.format, out: flags.out, files, warnings });
    return EXIT.done;
  });
}
