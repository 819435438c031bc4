import { rm, rmdir } from "node:fs/promises";
import { join } from "node:path";
import { lessonPath } from "@dogear/formats/curriculum";
import { isCleaned, latestRun, type Reader, sameBytes, sha256 } from "@dogear/state";
import { isWritten, ofKind } from "../../model/documents.ts";
import { loadCourse } from "../../model/load-course.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { inspect, removeTemporaries, writeWhole } from "./disk.ts";
import type { Link } from "./link.ts";
import { renderStateFiles, STATE_FILES } from "./render-state-files.ts";

/** The `.state/` files let other tools see how far an unfinished course has got. Dogear itself goes by Postgres. */
export async function writeStateFiles(db: Reader, link: Link): Promise<void> {
  const run = await latestRun(db, link.course.id);
  if (!run) return;
  if (run.status === "completed" || (await isCleaned(db, run.id)))
    return void (await removeStateFiles(link.path));

  const course = await loadCourse(db, link.course);
  const milestones = await db.checkpoint.findMany({
    where: { workspaceId: course.id, kind: "milestone" },
    orderBy: { number: "asc" },
  });
  const files = renderStateFiles({
    slug: course.slug,
    sources: ofKind(course.documents, "source").filter(isWritten).length,
    briefPath: course.brief.good?.revision.path,
    curriculumPath: course.curriculum.good?.revision.path,
    reached: Object.fromEntries(milestones.map(({ label, createdAt }) => [label, createdAt])),
    lessons: pairLessons(course).slots.map(({ entry, head }) => ({
      path: head?.path ?? lessonPath(entry),
      done: isWritten(head),
    })),
  });
  for (const { path, bytes } of files) {
    const found = await inspect(link.path, path);
    const outdated =
      found.kind === "absent" || (found.kind === "file" && !sameBytes(found.sha256, sha256(bytes)));
    if (outdated) await writeWhole(link.path, path, bytes);
  }
}

/** Those of our own `.state/` files that a folder holds. */
export async function listStateFiles(root: string): Promise<string[]> {
  const found: string[] = [];
  for (const path of STATE_FILES) if ((await inspect(root, path)).kind === "file") found.push(path);
  return found;
}

export async function removeStateFiles(root: string): Promise<string[]> {
  const paths = await listStateFiles(root);
  if (paths.length === 0) return paths;
  for (const path of paths) await rm(join(root, path), { force: true });
  await removeTemporaries(join(root, ".state"));
  // This fails, as it should, if anything of anyone else's is in there.
  await rmdir(join(root, ".state")).catch(() => {});
  return paths;
}
