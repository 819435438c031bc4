import { DogearError } from "@dogear/errors";
import { addEvent, appendTo, type Log, listRevisions, type RevisionView, sameBytes } from "@dogear/state";
import { type Editor, withFoldersInStep } from "../../files/linked/sync-folders.ts";
import { type Course, loadCourse } from "../../model/load-course.ts";

/** Makes one change under the course's lock. `change` resolves to what the timeline should say of it, if anything. */
export function editCourse(
  editor: Editor,
  change: (log: Log, course: Course) => Promise<string | undefined>,
): Promise<void> {
  const { db, course, actor } = editor;
  return withFoldersInStep(editor, () =>
    appendTo(db, { workspaceId: course.id, actor }, async (log) => {
      const text = await change(log, await loadCourse(log.tx, course));
      if (text !== undefined) await addEvent(log, null, { type: "note", text });
    }),
  );
}

/**
 * Refuses a change made from the revision at `base` if somebody else has changed the text since. The
 * model's text is no obstacle: a person's takes its place, and it stays in the history.
 */
export async function refuseConflict(log: Log, head: RevisionView | undefined, base: number): Promise<void> {
  if (!head || head.position === base) return;
  if (head.origin === "model" && !["brief", "curriculum", "blueprint"].includes(head.kind)) return;
  const seen = (await listRevisions(log.tx, log.workspaceId, head.documentId)).find(
    ({ position }) => position === base,
  );
  if (seen && sameBytes(seen.sha256, head.sha256)) return;
  throw new DogearError({
    kind: "conflict",
    code: "edit-conflict",
    message: `${head.path} was changed from ${head.author} while you were editing it, so your version was not saved.`,
    hint: "Compare the two, then keep theirs or save yours over it.",
  });
}
