import { bringBack } from "@dogear/course";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, viewOf, withCourse } from "../open-course.ts";
import { describeCourse, nextCommands } from "../terminal/describe-course.ts";
import { describeRecoverable } from "../terminal/describe-old-texts.ts";
import type { Output } from "../terminal/output.ts";
import { named } from "../terminal/words.ts";

/** With no lesson named, it lists those that could be. */
export function bringBackLessons(out: Output, name: string, lessons: string[], flags: CourseFlags) {
  return withCourse(out, name, flags, async (opened) => {
    const back = lessons.length > 0 ? await bringBack(opened, lessons) : [];
    const view = await viewOf(opened);
    if (back.length === 0) out.say(...describeRecoverable(view, name));
    else out.say(...named("Brought back, free", back), ...describeCourse(view), ...nextCommands(view, name));
    out.answer(view);
    return EXIT.done;
  });
}
