import { join } from "node:path";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { idleWorkspaces, markCleaned, type Reader } from "@dogear/state";
import type { CourseRef } from "../../model/load-course.ts";
import { isDiskError } from "./disk.ts";
import { findLinks, THIS_HOST, withFolder } from "./link.ts";
import { listStateFiles, removeStateFiles } from "./write-state-files.ts";

/** The `.state/` files that a cleanup would remove from this machine's folders, by course. */
export async function findStateFiles(
  db: Reader,
  { workspaceIds, olderThanDays }: { workspaceIds: string[] | undefined; olderThanDays: number },
): Promise<Map<string, string[]>> {
  const links = await db.linkedFolder.findMany({
    where: { host: THIS_HOST, workspaceId: { in: workspaceIds } },
  });
  const idle = await idleWorkspaces(
    db,
    links.map(({ workspaceId }) => workspaceId),
    olderThanDays,
  );
  const found = new Map<string, string[]>();
  for (const { workspaceId, path: root } of links.filter(({ workspaceId }) => idle.has(workspaceId))) {
    const paths = (await listStateFiles(root).catch(outOfReach)).map((path) => join(root, path));
    if (paths.length > 0) found.set(workspaceId, [...(found.get(workspaceId) ?? []), ...paths]);
  }
  return found;
}

/** Resolves to the files removed. They stay away until the course's run next moves. */
export async function clearStateFiles(db: Database, course: CourseRef): Promise<string[]> {
  const removed: string[] = [];
  if (!(await markCleaned(db.prisma, course.id))) return removed;
  for (const link of await findLinks(db.prisma, { workspaceId: course.id })) {
    const paths = await withFolder(db, link, () => removeStateFiles(link.path)).catch(outOfReach);
    removed.push(...paths.map((path) => join(link.path, path)));
  }
  return removed;
}

/** Such a folder loses its files when it is next copied out to. */
function outOfReach(error: unknown): string[] {
  if (error instanceof DogearError || isDiskError(error)) return [];
  throw error;
}
