import type { CourseFile } from "@dogear/formats/archive";
import type { Module } from "@dogear/formats/curriculum";
import { matchAssessments } from "@dogear/formats/recognise";
import type { Reader } from "@dogear/state";
import { project as projectKind } from "../../kinds/project.ts";
import { quiz as quizKind } from "../../kinds/quiz.ts";
import { idFor, isFile, isWritten, ofKind } from "../../model/documents.ts";
import { basisNotes } from "../../model/inputs.ts";
import type { Course } from "../../model/load-course.ts";
import { pairLessons } from "../../model/pair-lessons.ts";
import { attributesOfQuiz, pairQuizzes } from "../../model/pair-quizzes.ts";
import { fileOf, type Piece } from "./pieces.ts";
import { give, type Sorting } from "./record-piece.ts";
import { isLoose } from "./sort-lessons.ts";

/** Finds the quizzes, project and outline that a person already has, so that none is written over or paid for. */
export async function sortAssessments(db: Reader, sorting: Sorting, course: Course): Promise<void> {
  const { slots } = pairQuizzes(course);
  const lessons = pairLessons(course).slots;
  const notes = basisNotes(course);

  function asQuiz(modules: Module[]) {
    const texts = lessons
      .filter(
        ({ entry, head }) =>
          isWritten(head) && modules.some((module) => module === course.modules[entry.moduleIndex]),
      )
      .flatMap(({ documentId, head }) =>
        head?.provenance.notes.text ? [[documentId, head.provenance.notes.text] as const] : [],
      );
    const inputs = quizKind.inputs(course, texts);
    return { kind: "quiz", attributes: attributesOfQuiz(modules), provenance: { inputs, notes } } as const;
  }
  const asProject = {
    kind: "project",
    attributes: {},
    provenance: { inputs: projectKind.inputs(course), notes },
  } as const;

  const pool = new Map<CourseFile, Piece>();
  for (const piece of [...sorting.unsorted]) {
    const id = piece.head?.documentId ?? piece.incoming?.documentId;
    // Written by hand, in the place of one that was deleted, emptied or never written.
    const afresh = piece.incoming !== undefined && !isWritten(piece.head);
    const slot = afresh ? slots.find(({ documentId }) => documentId === id) : undefined;
    const { kind, ids = [] } = piece.incoming?.exported ?? {};
    const isFree = (documentId: string) => ![...sorting.recorder.ids.values()].includes(documentId);
    const covered = slots.filter(
      ({ modules, documentId }) => kind === "quiz" && ids.includes(modules[0].id) && isFree(documentId),
    );
    if (slot) await give(sorting, piece, asQuiz(slot.modules));
    else if (covered[0]) {
      const modules = covered.flatMap((each) => each.modules);
      await give(sorting, piece, { ...asQuiz(modules), documentId: covered[0].documentId });
    } else if (kind === "project" && isFree(idFor(course.id, [kind])))
      await give(sorting, piece, { ...asProject, documentId: idFor(course.id, [kind]) });
    else if (afresh && piece.head?.kind === "project") await give(sorting, piece, asProject);
    else if (isLoose(piece)) pool.set(await fileOf(db, piece), piece);
  }

  const { quizzes, project, outline } = matchAssessments([...pool.keys()], course.modules);
  const taken = new Set([
    ...sorting.recorder.ids.values(),
    ...course.documents.filter(isFile).map((each) => each.documentId),
  ]);
  for (const { file, moduleIndexes } of quizzes) {
    const piece = pool.get(file);
    const vacant = slots.filter(
      ({ modules, documentId }) =>
        !taken.has(documentId) && moduleIndexes.includes(course.modules.indexOf(modules[0])),
    );
    if (!piece || !vacant[0]) continue;
    await give(sorting, piece, {
      ...asQuiz(vacant.flatMap(({ modules }) => modules)),
      documentId: vacant[0].documentId,
    });
  }

  for (const [file, role] of [
    [project, asProject],
    [outline, { kind: "outline", attributes: {} }],
  ] as const) {
    const piece = file && pool.get(file);
    const documentId =
      ofKind(course.documents, role.kind).at(-1)?.documentId ?? idFor(course.id, [role.kind]);
    if (piece && !taken.has(documentId)) await give(sorting, piece, { ...role, documentId });
  }
}
