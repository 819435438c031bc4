import { type CourseView, coverageView, type Quote } from "@dogear/course";
import { lastWorkCheckpoint } from "@dogear/state";
import type { OpenCourse } from "../open-course.ts";
import { describeOutline } from "../terminal/describe-course.ts";
import { describeCoverage, describeMaterial } from "../terminal/describe-material.ts";
import { describeModel, describeWork } from "../terminal/describe-quote.ts";
import { command, lessonName, progress, table, time } from "../terminal/words.ts";

/** Where a resume picks up: the last checkpoint, what is done and what remains, the last lesson and the next. */
export async function describeResume(
  { db, course }: OpenCourse,
  view: CourseView,
  quote: Quote,
): Promise<string[]> {
  const checkpoint = await lastWorkCheckpoint(db.prisma, course.id);
  const remaining = quote.items.filter(({ kind, write }) => kind === "lesson" && write);
  const last = view.lessons
    .filter(({ done }) => done)
    .sort((a, b) => (a.writtenAt ?? 0) - (b.writtenAt ?? 0))
    .at(-1);
  const drafts = remaining.filter(({ verdict }) => verdict === "partial").length;
  return [
    `Resuming ${view.slug}${view.status === "new" ? ", begun elsewhere" : ""}. Nothing that is done is thrown away.`,
    ...table([
      [
        "  Last checkpoint:",
        checkpoint ? `${checkpoint.number} (${checkpoint.label}), ${time(checkpoint.createdAt)}` : "none yet",
      ],
      ["  Done:", progress(view)],
      ["  Remaining:", `${remaining.length}${drafts > 0 ? `, of which ${drafts} begun` : ""}`],
      ["  Last lesson:", last ? lessonName(last) : "none yet"],
      ["  Next lesson:", remaining[0] ? lessonName(remaining[0]) : "none"],
    ]),
  ];
}

/** All that a yes agrees to: the model, what it is sent, what it writes, and the price. */
export function describeTerms(quote: Quote, name: string): string[] {
  return [describeModel(quote), ...describeMaterial(quote, name), ...describeWork(quote)];
}

export async function describeApproval(
  { db, course, name }: OpenCourse,
  view: CourseView,
  quote: Quote,
): Promise<string[]> {
  const coverage = describeCoverage(await coverageView(db, course));
  return [
    "The curriculum is waiting for approval:",
    ...describeOutline(view),
    ...(coverage ? [`${coverage} To see which: ${command("sections", name, "--uncovered")}`] : []),
    ...describeTerms(quote, name),
  ];
}

/** What a person might not expect of this run. */
export function noticesOf({ items, damage }: Quote): string[] {
  const surprising = items.filter(({ verdict }) => verdict === "missing" || verdict === "damaged");
  return [
    ...surprising.map(
      (item) =>
        `${item.label}: ${item.reasons.join(" ")}${item.verdict === "missing" ? " It is written again." : ""}`,
    ),
    ...damage,
  ];
}
