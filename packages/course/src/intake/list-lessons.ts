import { addRevision, type Log, readContent, textContent } from "@dogear/state";
import { INPUT_PATHS, idFor } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import { textNotes } from "../course/text-notes.ts";
import { renderCurriculum } from "../curriculum/render-curriculum.ts";
import { lessonFiles } from "../plan/plan-stages.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { listFromFiles } from "../reading/list-from-files.ts";
import { takeIn } from "./take-in.ts";

/** Proposes a curriculum, for approval, from the lesson files that the course already has. It needs no model. */
export async function listLessonsFromFiles(log: Log, course: Course): Promise<void> {
  const files: CourseFile[] = [];
  for (const file of lessonFiles(course))
    files.push({ path: file.path, bytes: await readContent(log.tx, file) });
  const list = listFromFiles(files, course.modules);
  if (!list) return;

  const { head } = course.curriculum;
  const text = renderCurriculum({
    title: course.setting.title,
    language: course.setting.language,
    modules: list.modules,
  });
  await addRevision(log, {
    documentId: head?.documentId ?? idFor(course.id, ["curriculum"]),
    kind: "curriculum",
    path: head?.path ?? INPUT_PATHS.curriculum,
    attributes: {},
    content: await textContent(text),
    origin: "model",
    author: "Dogear",
    provenance: { inputs: {}, notes: { ...textNotes(text), drafted: "yes" } },
  });
  const lessons = list.modules.flatMap((module) =>
    module.lessons.flatMap(({ id, path }) => (path ? [[path, id]] : [])),
  );
  await takeIn(log, course, { choices: { lessons: Object.fromEntries(lessons) } });
}
