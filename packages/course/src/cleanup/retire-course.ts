import { badInput } from "@dogear/errors";
import { appendTo, appendWithin, deleteWorkspace, setArchived, transact } from "@dogear/state";
import type { Editor } from "../editing/edit-course.ts";

/** An archived course is out of the overview and cannot be started. Nothing of it is deleted. */
export function archiveCourse({ db, course, actor }: Editor, archived: boolean): Promise<void> {
  return appendTo(db, { workspaceId: course.id, actor }, (log) => setArchived(log, archived));
}

/** Deletes a course for good. Its linked folders keep their files, and its forks share no row with it. */
export async function deleteCourse({ db, course, actor }: Editor, typedSlug: string): Promise<void> {
  if (typedSlug.trim().normalize() !== course.slug.normalize()) {
    throw badInput(
      "slug-mismatch",
      `${course.slug} was not deleted: that is not its slug.`,
      `Type ${course.slug} to confirm.`,
    );
  }
  await transact(db, async (tx) => {
    // A folder's lock comes before the course's. Left to the cascade, this would deadlock with a copy-out.
    await tx.linkedFolder.deleteMany({ where: { workspaceId: course.id } });
    await appendWithin(tx, { workspaceId: course.id, actor }, deleteWorkspace);
  });
}
