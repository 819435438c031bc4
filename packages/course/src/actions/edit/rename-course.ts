import { badInput, DogearError } from "@dogear/errors";
import { retitleBrief } from "@dogear/formats/brief";
import { retitleCurriculum } from "@dogear/formats/curriculum";
import { decodeText, normaliseText } from "@dogear/formats/text";
import { type Log, latestRun, readContent, storableText } from "@dogear/state";
import type { Editor } from "../../files/linked/sync-folders.ts";
import { type Incoming, prepare } from "../../files/take-in/incoming.ts";
import { takeIn } from "../../files/take-in/take-in.ts";
import { isWritten, ofKind } from "../../model/documents.ts";
import { type Course, loadCourse } from "../../model/load-course.ts";
import { orderOf } from "../../model/order.ts";
import { PHASES } from "../../model/stages.ts";
import { writeContents } from "../../model/write-contents.ts";
import { inputPlace, type Place } from "../views/places.ts";
import { editCourse } from "./edit-course.ts";

const TITLE_LENGTH = 300;
const AFTER_DRAFTING: readonly string[] = PHASES.slice(PHASES.indexOf("lessons"));

/** The title is written into the course's own files, so that it goes wherever they do. The slug stays. */
export async function renameCourse(editor: Editor, typed: string): Promise<void> {
  const title = normaliseText(storableText(typed));
  if (title === "" || title.length > TITLE_LENGTH)
    throw badInput("invalid-title", `A title has 1 to ${TITLE_LENGTH} characters.`, "Give it another.");

  await editCourse(editor, async (log, course) => {
    await refuseUnlessSettled(log, course);
    const [brief, curriculum] = [inputPlace(course, "brief"), inputPlace(course, "curriculum")];
    const listed = isWritten(curriculum.head);
    const files = [
      ...(listed
        ? await edited(log, curriculum, (text) => retitleCurriculum(text, curriculum.path, title))
        : []),
      ...(isWritten(brief.head) || !listed
        ? await edited(log, brief, (text) => retitleBrief(text, title))
        : []),
    ];
    await takeIn(log, course, { files });
    if ((await loadCourse(log.tx, course)).setting.title !== title)
      throw badInput("invalid-title", `${brief.path} cannot hold that title.`, "Edit its text instead.");
    if (ofKind(course.documents, "outline").some(isWritten)) await writeContents(log, course);
    return `Renamed the course from "${course.setting.title}" to "${title}"`;
  });
}

/** An edit of an input outranks what the model is writing of it, and that has been paid for. */
async function refuseUnlessSettled(log: Log, { id, slug, brief, curriculum }: Course): Promise<void> {
  const trouble = brief.trouble ?? curriculum.trouble;
  if (trouble) throw badInput("unusable-input", trouble, "Mend it first, then rename the course.");
  const run = await latestRun(log.tx, id);
  if (!run || !["queued", "running"].includes(run.status)) return;
  if (orderOf(run).tasks || AFTER_DRAFTING.includes(run.phase)) return;
  throw new DogearError({
    kind: "already-running",
    code: "still-drafting",
    message: `The curriculum of ${slug} is being drafted, so it was not renamed.`,
    hint: "Rename it once the draft is there.",
  });
}

async function edited(
  log: Log,
  { head, path, documentId }: Place,
  edit: (text: string) => string,
): Promise<Incoming[]> {
  const bytes = isWritten(head) ? await readContent(log.tx, head) : Buffer.alloc(0);
  const text = edit(decodeText(bytes));
  if (text === decodeText(bytes)) return [];
  const saved = bytes.includes("\r\n") ? text.replaceAll("\n", "\r\n") : text;
  return [await prepare({ path, bytes: Buffer.from(saved) }, documentId)];
}
