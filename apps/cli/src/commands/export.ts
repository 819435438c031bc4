import { badInput } from "@dogear/errors";
import { type ExportReview, prepareExport, saveExport } from "@dogear/export";
import { type ExportFormat, formatOfPath } from "@dogear/export/formats";
import { EXIT } from "../exit-codes.ts";
import { type CourseFlags, withCourse } from "../open-course.ts";
import type { Output } from "../terminal/output.ts";
import { count, named } from "../terminal/words.ts";

interface ExportFlags extends CourseFlags {
  format?: ExportFormat;
  out: string;
  language?: string;
  force?: boolean;
  dryRun?: boolean;
}

const LISTED_AT_MOST = 20;

export async function exportCourse(out: Output, name: string, flags: ExportFlags): Promise<number> {
  if (flags.out === "") throw badInput("bad-usage", "--out is empty.", "Give it the path to write to.");
  const format = flags.format ?? formatOfPath(flags.out);
  return withCourse(out, name, flags, async ({ db, course }) => {
    const prepared = await prepareExport(db, course, { format, language: flags.language });
    const { review } = prepared;
    const warnings = describe(review);
    out.warn(warnings);

    const files = flags.dryRun ? 0 : await saveExport(prepared, { ...flags, format });
    const lessons = `${review.counts.lesson.done}/${review.counts.lesson.total} lessons`;
    const labels = review.labels ? `, with labels in ${review.labels}` : "";
    const what = format === "folder" && files > 0 ? `${count(files, "file")} to ${flags.out}` : flags.out;
    out.say(`${flags.dryRun ? "Would write" : "Wrote"} ${what}: ${lessons}${labels}.`);
    // Someone who works alone may never sign anything off, so this is no warning.
    if (!review.signOff.begun) out.say("Nothing in it is signed off.");
    out.answer({ slug: course.slug, format, out: flags.out, files, warnings, ...review });
    return EXIT.done;
  });
}

function describe(review: ExportReview): string[] {
  const { missing, flagged, disputed, stale, simulated, signOff, suggested, notes } = review;
  const listed = (lines: string[]) =>
    lines.length > LISTED_AT_MOST
      ? [...lines.slice(0, LISTED_AT_MOST), `and ${lines.length - LISTED_AT_MOST} more, which --json lists.`]
      : lines;
  return [
    ...(missing.length > 0 ? [["Missing from the export:", ...listed(missing)].join("\n  ")] : []),
    ...named("Flagged by the quality check", flagged),
    ...named("With open findings of the fact check", disputed),
    ...named("Stale, since what it was written from has changed", stale),
    ...named("Simulated text from the demo model", simulated),
    ...named("Not signed off", signOff.begun ? signOff.unsigned : []),
    ...named("With open comments", signOff.commented),
    ...named("With suggested changes that nobody has accepted or refused", suggested),
    ...listed(notes),
  ];
}
