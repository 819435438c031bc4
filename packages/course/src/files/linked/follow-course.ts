import type { Database } from "@dogear/db";
import { messageOf } from "@dogear/errors";
import { repeat } from "@dogear/state";
import { findLinks } from "./link.ts";
import { copyOutEverywhere } from "./sync-folders.ts";

const LOOK_EVERY_MS = 200;
/** Most of a worker's courses have no folder here, and it may hold a hundred. */
const LOOK_FOR_LINK_EVERY_MS = 2000;

/**
 * Copies a running course out to its folders on this machine as documents finish, beside the run and never
 * in its way. The returned function makes one last copy, and stops.
 */
export function followCourse(
  db: Database,
  courseId: string,
  actor: string,
  warn: (warning: string) => void,
): () => Promise<void> {
  const warned = new Set<string>();
  function warnOnce(warning: string): void {
    if (!warned.has(warning)) warn(warning);
    warned.add(warning);
  }
  let copiedAt: number | undefined;
  let linked = false;

  async function copyIfChanged(): Promise<void> {
    linked ||= (await findLinks(db.prisma, { workspaceId: courseId })).length > 0;
    if (!linked) return;
    const course = await db.prisma.workspace.findUnique({
      where: { id: courseId },
      select: { lastCheckpoint: true },
    });
    if (course?.lastCheckpoint === copiedAt) return;
    (await copyOutEverywhere(db, { id: courseId }, actor)).forEach(warnOnce);
    copiedAt = course?.lastCheckpoint;
  }

  const stop = repeat(() => (linked ? LOOK_EVERY_MS : LOOK_FOR_LINK_EVERY_MS), copyIfChanged);
  return () =>
    stop()
      .then(copyIfChanged)
      .catch((error: unknown) => warnOnce(`The folder was not brought up to date: ${messageOf(error)}`));
}
