import type { CourseFile } from "@dogear/formats/archive";
import { renderCurriculum } from "@dogear/formats/curriculum";
import { INPUT_PATHS, listFromFiles } from "@dogear/formats/recognise";
import { addRevision, type Log, readContent, textContent } from "@dogear/state";
import { idFor, textNotes } from "../../model/documents.ts";
import type { Course } from "../../model/load-course.ts";
import { lessonFiles } from "../../plan/plan-stages.ts";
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
