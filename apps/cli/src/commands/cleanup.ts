import { type Cleanup, cleanCourses, previewCourseCleanup } from "@dogear/course";
import { waitOutDeadTerminals } from "@dogear/state";
import { formatBytes } from "@dogear/state/bytes";
import { WORKFLOW } from "@dogear/workflows/runs";
import { EXIT } from "../exit-codes.ts";
import { findRun } from "../find-run.ts";
import { ACTOR, openCourse } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, price, table } from "../terminal/words.ts";
import type { CourseFlags } from "../with-course.ts";
import { withDatabase } from "../with-database.ts";

interface CleanupFlags extends CourseFlags {
  olderThan?: number;
  dryRun?: boolean;
  yes?: boolean;
}

const SPARED = "Documents, active runs, kept runs and pinned checkpoints are never touched.";

export function cleanupStates(out: Output, name: string | undefined, flags: CleanupFlags): Promise<number> {
  return withDatabase(out, async (db) => {
    const { slug, link, olderThan } = flags;
    const course =
      name === undefined
        ? undefined
        : ((await findRun(db, out, name, flags)) ?? (await openCourse(db, out, name, { slug, link })).course);
    await waitOutDeadTerminals(db.prisma, course?.id);

    const request = { slugs: course && [course.slug], olderThanDays: olderThan };
    const preview = await previewCourseCleanup(db, request);
    const leave = (exitCode: number, ...lines: string[]) => {
      out.say(...lines);
      out.answer({ ...preview, cleaned: false });
      return exitCode;
    };
    if (preview.courses.length === 0) return leave(EXIT.done, `There is nothing to clean up. ${SPARED}`);

    if (flags.dryRun || !flags.yes) out.say(...describe(preview, "Would delete"), SPARED);
    if (flags.dryRun) return leave(EXIT.done, "This was a dry run: nothing was deleted.");
    if (!flags.yes && !(await ask("Delete this recovery state?"))) {
      const age = olderThan === undefined ? [] : ["--older-than", String(olderThan)];
      const again = command("cleanup-states", ...(name === undefined ? [] : [name]), ...age, "--yes");
      return leave(EXIT.needsPerson, `Nothing was deleted. To go ahead: ${again}`);
    }

    // Only the courses that were shown, whatever has become idle since.
    const cleaned = await cleanCourses(
      db,
      { ...request, slugs: preview.courses.map(({ slug }) => slug) },
      ACTOR,
    );
    out.say(...describe(cleaned, "Deleted"));
    out.answer({ ...cleaned, cleaned: true });
    return EXIT.done;
  });
}

function describe({ courses, total }: Cleanup, verb: string): string[] {
  const lost =
    total.unfinishedUsd > 0 ? ` ${price(total.unfinishedUsd)} of unfinished work goes with it.` : "";
  const runs = courses.filter(({ kind }) => kind === WORKFLOW).length;
  const from = [
    courses.length > runs && count(courses.length - runs, "course"),
    runs > 0 && count(runs, "run"),
  ];
  return [
    `${verb} ${formatBytes(total.bytes)} of recovery state from ${from.filter(Boolean).join(" and ") || "0 courses"}.${lost}`,
    ...table(courses.map(({ slug, summary }) => [`  ${slug}`, summary])),
  ];
}
