import { waitOutDeadTerminals } from "@dogear/state";
import { formatBytes } from "@dogear/state/bytes";
import { type Cleanup, cleanUp, planCleanup } from "@dogear/workspaces";
import { EXIT } from "../exit-codes.ts";
import { ACTOR, type CourseFlags } from "../open-course.ts";
import { ask } from "../terminal/ask.ts";
import type { Output } from "../terminal/output.ts";
import { command, count, formatMoney, table } from "../terminal/words.ts";
import { withDatabase } from "../with-database.ts";
import { kinds, openWorkspace } from "../workspace/with-workspace.ts";

interface CleanupFlags extends CourseFlags {
  olderThan?: number;
  discardUnfinished?: boolean;
  dryRun?: boolean;
  yes?: boolean;
}

const SPARED = "Documents, active runs, kept runs and pinned checkpoints are never touched.";

export function cleanupStates(out: Output, name: string | undefined, flags: CleanupFlags): Promise<number> {
  return withDatabase(out, async (db) => {
    const { olderThan } = flags;
    const course = name === undefined ? undefined : (await openWorkspace(db, out, name, flags)).ref;
    await waitOutDeadTerminals(db.prisma, course?.id);

    // A sweep of everything may run unattended, where nobody reads what it would cost.
    const spareUnfinished = !course && !flags.discardUnfinished;
    const request = { slugs: course && [course.slug], olderThanDays: olderThan, spareUnfinished };
    const preview = await planCleanup(db, kinds, request);
    const spared = spareUnfinished
      ? describeSpared(await planCleanup(db, kinds, { olderThanDays: olderThan }))
      : [];
    const leave = (exitCode: number, ...lines: string[]) => {
      out.say(...spared, ...lines);
      out.answer({ ...preview, cleaned: false });
      return exitCode;
    };
    if (preview.courses.length === 0) return leave(EXIT.done, `There is nothing to clean up. ${SPARED}`);

    if (flags.dryRun || !flags.yes) out.say(...describe(preview, "Would delete"), SPARED);
    if (flags.dryRun) return leave(EXIT.done, "This was a dry run: nothing was deleted.");
    if (!flags.yes && !(await ask("Delete this recovery state?"))) {
      const age = olderThan === undefined ? [] : ["--older-than", String(olderThan)];
      const what = name ?? (flags.discardUnfinished && "--discard-unfinished");
      const again = command("cleanup-states", ...(what ? [what] : []), ...age, "--yes");
      return leave(EXIT.needsPerson, `Nothing was deleted. To go ahead: ${again}`);
    }

    // Only the courses that were shown, whatever has become idle since.
    const cleaned = await cleanUp(
      db,
      kinds,
      { ...request, slugs: preview.courses.map(({ slug }) => slug) },
      ACTOR,
    );
    out.say(...describe(cleaned, "Deleted"), ...spared);
    out.answer({ ...cleaned, cleaned: true });
    return EXIT.done;
  });
}

/** `all` is what would go if nothing were spared. */
function describeSpared(all: Cleanup): string[] {
  const { length } = all.courses.filter(
    (each) => each.endsResume || each.unfinishedUsd + each.simulatedUsd + each.unpricedCalls > 0,
  );
  if (length === 0) return [];
  const cost = all.total.unfinishedUsd > 0 ? `, which cost ${formatMoney(all.total.unfinishedUsd)},` : "";
  return [
    `The unfinished work of ${count(length, "stopped run")}${cost} stays. To delete it too, name the course or add --discard-unfinished.`,
  ];
}

function describe({ courses, total }: Cleanup, verb: string): string[] {
  const lost =
    total.unfinishedUsd > 0 ? ` ${formatMoney(total.unfinishedUsd)} of unfinished work goes with it.` : "";
  const from = kinds.all.map(({ name, noun }) => {
    const { length } = courses.filter(({ kind }) => kind === name);
    return length > 0 && count(length, noun);
  });
  return [
    `${verb} ${formatBytes(total.bytes)} of recovery state from ${from.filter(Boolean).join(" and ") || "0 courses"}.${lost}`,
    ...table(courses.map(({ slug, summary }) => [`  ${slug}`, summary])),
  ];
}
