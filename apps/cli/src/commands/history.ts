import {
  type CourseRef,
  courseCheckpoints,
  forkCourse,
  markCourseCheckpoint,
  previewCourseRestore,
  type RestoreSummary,
  restoreCourse,
} from "@dogear/course";
import type { Database } from "@dogear/db";
import { EXIT } from "../exit-codes.ts";
import { viewOf } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import { describeCourse, nextCommands } from "../terminal/describe-course.ts";
import type { Output } from "../terminal/output.ts";
import { checkpointName, command, count, table, time } from "../terminal/words.ts";
import { type CourseFlags, withCourse } from "../with-course.ts";
import * as workflow from "../workflow/history.ts";

export function checkpoints(
  out: Output,
  name: string,
  flags: CourseFlags & { turns?: boolean },
): Promise<number> {
  return withCourse(
    out,
    name,
    flags,
    async ({ db, course }) => {
      const all = await courseCheckpoints(db, course);
      const shown = all.filter(
        (each) => flags.turns || each.kind !== "turn" || each.pinned || each.name || each.damaged,
      );
      const rows = shown.map((each) => [
        String(each.number),
        checkpointName(each),
        time(each.createdAt),
        String(each.lessonsDone),
        count(each.filesChangedSince, "file"),
      ]);
      if (rows.length === 0) out.say("There are no checkpoints until the course is started.");
      else out.say(...table([["N", "CHECKPOINT", "TAKEN", "LESSONS", "CHANGED SINCE"], ...rows]));
      if (shown.length < all.length) {
        const folded = count(all.length - shown.length, "turn");
        out.say(`Also ${folded} of review panels: ${command("checkpoints", name, "--turns")}`);
      }
      out.answer(all);
      return EXIT.done;
    },
    workflow.checkpoints,
  );
}

export function pin(
  out: Output,
  name: string,
  number: number,
  flags: CourseFlags & { name?: string; remove?: boolean },
): Promise<number> {
  async function mark(db: Database, course: CourseRef): Promise<number> {
    const marks = flags.remove ? { pinned: false, name: null } : { pinned: true, name: flags.name };
    await markCourseCheckpoint(db, course, number, marks);
    out.say(`Checkpoint ${number} is ${marks.pinned ? "pinned" : "no longer pinned"}.`);
    out.answer({ number, ...marks });
    return EXIT.done;
  }
  return withCourse(
    out,
    name,
    flags,
    ({ db, course }) => mark(db, course),
    ({ db, ref }) => mark(db, ref),
  );
}

const EFFECTS = {
  "put-back": "put back",
  "taken-away": "taken away",
  kept: "kept, as a person's later edit",
};

function describePreview({ number, label, createdAt, changes }: RestoreSummary): string[] {
  return [
    `Checkpoint ${number} (${label}), taken ${time(createdAt)}:`,
    ...(changes.length === 0
      ? ["  No file differs from now."]
      : table(changes.map(({ path, effect }) => [`  ${path}`, EFFECTS[effect]]))),
  ];
}

export function restore(
  out: Output,
  name: string,
  number: number,
  flags: CourseFlags & { yes?: boolean; discardEdits?: boolean },
): Promise<number> {
  return withCourse(
    out,
    name,
    flags,
    async (opened) => {
      const { db, course, actor } = opened;
      const options = { discardEdits: flags.discardEdits ?? false };
      const preview = await previewCourseRestore(db, course, number, options);
      out.say(
        ...describePreview(preview),
        ...(preview.budgetNote ? [preview.budgetNote] : []),
        ...(preview.stopsRun ? ["The run is stopped first."] : []),
      );
      if (!flags.yes && !(await ask("Go back to it? This can be undone."))) {
        const again = command(
          "restore",
          name,
          String(number),
          ...(options.discardEdits ? ["--discard-edits"] : []),
          "--yes",
        );
        out.say(`Nothing was changed. To go back to it: ${again}`);
        out.answer({ ...preview, restored: false });
        return EXIT.needsPerson;
      }

      const restored = await restoreCourse(db, course, actor, number, options);
      const view = await viewOf(opened);
      out.say(
        ...describeCourse(view),
        `Undo: ${command("restore", name, String(restored.undo), "--yes")}`,
        ...nextCommands(view, name),
      );
      out.answer({ ...restored, restored: true });
      return EXIT.done;
    },
    (opened) => workflow.restore(opened, number, flags.yes),
  );
}

export function fork(
  out: Output,
  name: string,
  number: number,
  newSlug: string,
  flags: CourseFlags,
): Promise<number> {
  return withCourse(
    out,
    name,
    flags,
    async (opened) => {
      const course = await forkCourse(opened.db, opened.course, opened.actor, number, newSlug);
      const view = await viewOf({ ...opened, course, warnings: [] });
      out.say(
        `Forked checkpoint ${number} of ${opened.course.slug}.`,
        ...describeCourse(view),
        ...nextCommands(view, course.slug),
      );
      out.answer(view);
      return EXIT.done;
    },
    (opened) => workflow.fork(opened, number, newSlug),
  );
}
