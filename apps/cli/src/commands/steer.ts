import { bringBack, previewRevert, renameCourse, revertCourse } from "@dogear/course";
import { editedLines } from "@dogear/formats/text";
import type { StopRequest } from "@dogear/state";
import { stopWorkspace } from "@dogear/workspaces";
import { EXIT } from "../exit-codes.ts";
import { ACTOR, type CourseFlags, viewOf, withCourse } from "../open-course.ts";
import { describeCourse, nextCommands } from "../terminal/describe-course.ts";
import { describeRecoverable } from "../terminal/describe-old-texts.ts";
import type { Output } from "../terminal/output.ts";
import { named } from "../terminal/words.ts";
import { courseInTerminal } from "../workspace/course-in-terminal.ts";
import { type ApproveFlags, report } from "../workspace/open-workspace.ts";
import { withWorkspace } from "../workspace/with-workspace.ts";

export function stopRun(out: Output, name: string, flags: CourseFlags, to: StopRequest): Promise<number> {
  return withWorkspace(out, name, flags, async ({ db, ref, standing }) => {
    if (!(await stopWorkspace(db, ref, to, ACTOR)))
      out.say(`There is nothing to ${to === "paused" ? "pause" : "cancel"}.`);
    return report(out, await standing());
  });
}

/** Says yes to a course's drafted curriculum, or answers a workflow's question. */
export function approve(out: Output, name: string, flags: CourseFlags & ApproveFlags): Promise<number> {
  return withWorkspace(
    out,
    name,
    flags,
    async (opened) => (await opened.approve(flags)) ?? report(out, await opened.standing()),
  );
}

export function revert(out: Output, name: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async (opened) => {
    const { reversals, token } = await previewRevert(opened.db, opened.course);
    const reverted = await revertCourse(opened, token);
    for (const { path, now, after } of reversals.filter(({ kind }) => reverted.includes(kind)))
      out.say(`${path}:`, ...editedLines(now, after).map((line) => `  ${line}`));
    out.say(`Put back the ${reverted.join(" and the ")}. What was replaced stays in the history.`);
    return report(out, await courseInTerminal(out, opened).standing());
  });
}

export function rename(out: Output, name: string, title: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async (opened) => {
    await renameCourse(opened, title);
    return report(out, await courseInTerminal(out, opened).standing());
  });
}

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
