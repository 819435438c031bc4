import {
  courseCheckpoints,
  courseKind,
  modelForCourse,
  previewCourseRestore,
  quoteCourse,
  startCourse,
  syncFolders,
} from "@dogear/course";
import { badInput, DogearError } from "@dogear/errors";
import { EXIT } from "../exit-codes.ts";
import { describeApproval } from "../generate/announce.ts";
import { OPERATOR, type OpenCourse, openMenu, viewOf, warnOfRest } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import { describeCourse, nextCommands } from "../terminal/describe-course.ts";
import type { Output } from "../terminal/output.ts";
import { checkpointName, command, count, table, time } from "../terminal/words.ts";
import type { ApproveFlags, OpenWorkspace, Shown } from "./open-workspace.ts";

export function courseInTerminal(out: Output, opened: OpenCourse): OpenWorkspace {
  const { db, course, actor, name } = opened;
  return {
    ...{ db, kind: courseKind, ref: course, name },
    async standing({ fork, warn } = {}) {
      const view = await viewOf(fork ? { ...opened, course: fork, warnings: [] } : opened);
      if (warn) warnOfRest(out, opened, view);
      return {
        lines: describeCourse(view),
        details: [],
        next: nextCommands(view, fork?.slug ?? name),
        json: view,
      };
    },
    listCheckpoints: (flags) => listCheckpoints(opened, flags),
    previewRestore: (number, options) => previewRestore(opened, number, options),
    approve: (flags) => approve(out, opened, flags),
    async prepareToVerify() {
      await syncFolders(db, course, actor, { mendAll: true });
      return `To see what it would do: ${command("plan", name)}`;
    },
  };
}

async function listCheckpoints({ db, course, name }: OpenCourse, flags: { turns?: boolean }): Promise<Shown> {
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
  const lines =
    rows.length === 0
      ? ["There are no checkpoints until the course is started."]
      : table([["N", "CHECKPOINT", "TAKEN", "LESSONS", "CHANGED SINCE"], ...rows]);
  if (shown.length < all.length) {
    const folded = count(all.length - shown.length, "turn");
    lines.push(`Also ${folded} of review panels: ${command("checkpoints", name, "--turns")}`);
  }
  return { lines, json: all };
}

const EFFECTS = {
  "put-back": "put back",
  "taken-away": "taken away",
  kept: "kept, as a person's later edit",
};

async function previewRestore(
  { db, course }: OpenCourse,
  number: number,
  options: { discardEdits: boolean },
): Promise<Shown> {
  const preview = await previewCourseRestore(db, course, number, options);
  const { label, createdAt, changes, draftsNote, budgetNote, stopsRun } = preview;
  const lines = [
    `Checkpoint ${number} (${label}), taken ${time(createdAt)}:`,
    ...(changes.length === 0
      ? ["  No file differs from now."]
      : table(changes.map(({ path, effect }) => [`  ${path}`, EFFECTS[effect]]))),
    ...[draftsNote, budgetNote].flatMap((note) => note ?? []),
    ...(stopsRun ? ["The run is stopped first."] : []),
  ];
  return { lines, json: preview };
}

/** Shows a drafted curriculum and its price and, given a yes to that very quote, queues the run for a worker. */
async function approve(out: Output, opened: OpenCourse, flags: ApproveFlags): Promise<number | undefined> {
  const { db, course, actor, name } = opened;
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
  out.say(...(await describeApproval(opened, view, quote)));
  if (quote.needsConfirmation && !flags.yes && !(await ask("Approve it, and go ahead at that price?"))) {
    out.say(`Nothing was approved or spent. To accept the price: ${command("approve", name, "--yes")}`);
    out.answer(view);
    return EXIT.needsPerson;
  }
  await startCourse(db, course, { ...OPERATOR, actor, model, request, token: quote.token });
  out.say("Approved the curriculum.");
  return undefined;
}
