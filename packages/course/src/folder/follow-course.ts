import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import { messageOf } from "@dogear/errors";
import { copyOutEverywhere } from "./sync-folders.ts";

const LOOK_EVERY_MS = 200;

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
  const stopping = new AbortController();
  const warned = new Set<string>();
  function warnOnce(warning: string): void {
    if (!warned.has(warning)) warn(warning);
    warned.add(warning);
  }
  let copiedAt: number | undefined;

  async function copyIfChanged(): Promise<void> {
    const course = await db.prisma.workspace.findUnique({
      where: { id: courseId },
      select: { lastCheckpoint: true },
    });
    if (course?.lastCheckpoint === copiedAt) return;
    (await copyOutEverywhere(db, { id: courseId }, actor)).forEach(warnOnce);
    copiedAt = course?.lastCheckpoint;
  }

  const following = (async () => {
    while (!stopping.signal.aborted) {
      // Whatever failed here, such as the database being away, is tried again at the next look.
      await copyIfChanged().catch(() => {});
      await sleep(LOOK_EVERY_MS, undefined, stopping).catch(() => {});
    }
    await copyIfChanged().catch((error: unknown) =>
      warnOnce(`The folder was not brought up to date: ${messageOf(error)}`),
    );
  })();

  return () => {
    stopping.abort();
    return following;
  };
}
