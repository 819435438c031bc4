import {
  editedLines,
  modelForCourse,
  previewRevert,
  quoteCourse,
  renameCourse,
  revertCourse,
  startCourse,
  stopCourse,
} from "@dogear/course";
import { badInput, DogearError } from "@dogear/errors";
import type { StopRequest } from "@dogear/state";
import { EXIT } from "../exit-codes.ts";
import { describeApproval } from "../generate/announce.ts";
import { OPERATOR, type OpenCourse, openMenu, viewOf } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import { describeCourse, nextCommands } from "../terminal/describe-course.ts";
import type { Output } from "../terminal/output.ts";
import { command } from "../terminal/words.ts";
import { type CourseFlags, withCourse } from "../with-course.ts";
import { type AnswerFlags, answer, stop } from "../workflow/steer.ts";

async function report(out: Output, opened: OpenCourse): Promise<number> {
  const view = await viewOf(opened);
  out.say(...describeCourse(view), ...nextCommands(view, opened.name));
  out.answer(view);
  return EXIT.done;
}

export function stopRun(out: Output, name: string, flags: CourseFlags, to: StopRequest): Promise<number> {
  return withCourse(
    out,
    name,
    flags,
    async (opened) => {
      const stopped = await stopCourse(opened.db, opened.course, to, opened.actor);
      if (!stopped) out.say(`There is nothing to ${to === "paused" ? "pause" : "cancel"}.`);
      return report(out, opened);
    },
    (opened) => stop(opened, to),
  );
}

/** Shows a drafted curriculum and its price and, given a yes to that very quote, queues the run for a worker. */
export function approve(
  out: Output,
  name: string,
  flags: CourseFlags & AnswerFlags & { yes?: boolean },
): Promise<number> {
  return withCourse(
    out,
    name,
    flags,
    async (opened) => {
      const { db, course, actor } = opened;
      if (flags.decline || flags.question !== undefined || flags.comment !== undefined) {
        throw badInput(
          "not-a-question",
          "--decline, --comment and --question are for a workflow's questions, and this is a course.",
          `To turn a curriculum down: ${command("generate", name, "--redraft", "what should change")}`,
        );
      }
      const model = await modelForCourse(db.prisma, course, openMenu());
      const request = { approve: true };
      const quote = await quoteCourse(db, course, model, request, OPERATOR);
      if (!quote.stages.awaitsApproval) {
        throw badInput(
          "nothing-to-approve",
          `${course.slug} has no curriculum that is waiting for approval.`,
          `See where it stands: ${command("status", name)}`,
        );
      }
      if (quote.obstacle) throw new DogearError(quote.obstacle);

      const view = await viewOf(opened);
      out.say(...describeApproval(view, quote, name));
      if (quote.needsConfirmation && !flags.yes && !(await ask("Approve it, and go ahead at that price?"))) {
        out.say(`Nothing was approved or spent. To accept the price: ${command("approve", name, "--yes")}`);
        out.answer(view);
        return EXIT.needsPerson;
      }
      await startCourse(db, course, { ...OPERATOR, actor, model, request, token: quote.token });
      out.say("Approved the curriculum.");
      return report(out, opened);
    },
    (opened) => answer(opened, flags),
  );
}

export function revert(out: Output, name: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async (opened) => {
    const { reversals, token } = await previewRevert(opened.db, opened.course);
    const reverted = await revertCourse(opened, token);
    for (const { path, now, after } of reversals.filter(({ kind }) => reverted.includes(kind)))
      out.say(`${path}:`, ...editedLines(now, after).map((line) => `  ${line}`));
    out.say(`Put back the ${reverted.join(" and the ")}. What was replaced stays in the history.`);
    return report(out, opened);
  });
}

export function rename(out: Output, name: string, title: string, flags: CourseFlags): Promise<number> {
  return withCourse(out, name, flags, async (opened) => {
    await renameCourse(opened, title);
    return report(out, opened);
  });
}
