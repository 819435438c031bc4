import { CONTENTS_PATH, lessonPath, renderContents } from "@dogear/formats/curriculum";
import { addRevision, type Log, readIntact, textContent } from "@dogear/state";
import { documentIds, idFor, isByPerson, isWritten, ofKind, textNotes } from "./documents.ts";
import { type CourseRef, loadCourse } from "./load-course.ts";
import { pairLessons } from "./pair-lessons.ts";
import { Paths } from "./paths.ts";

/** Brings course-outline.md up to date, unless it is a person's own. It needs no model. */
export async function writeContents(log: Log, ref: CourseRef): Promise<void> {
  const course = await loadCourse(log.tx, ref);
  const head = ofKind(course.documents, "outline").at(-1);
  if (isWritten(head) && isByPerson(head)) return;

  const { slots } = pairLessons(course);
  const text = renderContents({
    title: course.setting.title,
    modules: course.modules.map((module, index) => ({
      ...module,
      lessons: slots
        .filter(({ entry }) => entry.moduleIndex === index)
        .map(({ entry, head }) => ({ ...entry, path: head?.path ?? lessonPath(entry) })),
    })),
  });
  const notes = textNotes(text);
  if (isWritten(head) && head.provenance.notes.text === notes.text && (await readIntact(log.tx, head)))
    return;

  await addRevision(log, {
    documentId: head?.documentId ?? idFor(course.id, ["outline"], documentIds(course.documents)),
    kind: "outline",
    path: new Paths(course.documents).claim(head?.path ?? CONTENTS_PATH, head),
    attributes: {},
    content: await textContent(text),
    origin: "model",
    author: "Dogear",
    provenance: { inputs: {}, notes },
  });
}
