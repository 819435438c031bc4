import { decodeText, findQuotation } from "@dogear/formats/text";
import { audit, type Log, listDocuments, readContent } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { readDismissals, saveDismissals } from "../../model/findings.ts";
import type { Course } from "../../model/load-course.ts";
import { dismissalsOf, type FindingView, factsOf, requireFindings } from "../views/findings-view.ts";
import { editCourse } from "./edit-course.ts";

/** Says that findings need no fix, or takes that back. A dismissal holds for its passage through every later check. */
export function dismissFindings(editor: Editor, ids: readonly string[], dismissed: boolean): Promise<void> {
  return editCourse(editor, async (log, course) => {
    const changing = requireFindings(await factsOf(log.tx, course), ids).filter(
      ({ dismissedBy }) => (dismissedBy !== undefined) !== dismissed,
    );
    for (const finding of changing) await mark(log, course, finding, dismissed);
    return undefined;
  });
}

async function mark(log: Log, course: Course, finding: FindingView, dismissed: boolean): Promise<void> {
  const { documentId, claim, lesson } = finding;
  const documents = await listDocuments(log.tx, course.id);
  const head = documents.find((each) => each.documentId === documentId);
  const text = head ? decodeText(await readContent(log.tx, head)) : "";
  const at = findQuotation(text, claim);
  const before = (await readDismissals(log.tx, documents)).get(documentId) ?? [];
  const undone = at ? dismissalsOf(at, text, before) : [];
  const after = dismissed
    ? [...before, { claim, by: log.actor }]
    : before.filter((each) => !undone.includes(each));
  await saveDismissals(log, documents, documentId, after);
  await audit(log, dismissed ? "dismissed" : "reopened", `A finding in lesson ${lesson}: "${claim}"`);
}
