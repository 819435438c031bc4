import type { RevisionView } from "@dogear/state";
import { z } from "zod";
import { documentIds, idFor, isWritten, ofKind } from "../course/documents.ts";
import type { Course } from "../course/load-course.ts";
import type { Module } from "../curriculum/curriculum.ts";
import { pairUp } from "./pair-up.ts";

const coveredSchema = z.array(z.object({ id: z.string(), title: z.string() }));
type Covered = z.infer<typeof coveredSchema>[number];

export function quizAttributes(modules: readonly Module[]) {
  return { modules: JSON.stringify(modules.map(({ id, title }) => ({ id, title }))) };
}

export function modulesOfQuiz(quiz: RevisionView): Covered[] {
  return coveredSchema.parse(JSON.parse(quiz.attributes.modules ?? "[]"));
}

export interface QuizSlot {
  /** One, except for a person's own quiz that spans several. */
  modules: [Module, ...Module[]];
  documentId: string;
  head: RevisionView | undefined;
}

/** Each module that has lessons with its quiz, matched by title and then by id, and the quizzes left over. */
export function pairQuizzes(course: Course) {
  // Newest first: a module's own quiz takes over from one that spanned it.
  const quizzes = ofKind(course.documents, "quiz").sort(
    (a, b) => Number(isWritten(b)) - Number(isWritten(a)) || b.position - a.position,
  );
  const inUse = new Set(course.entries.map(({ moduleIndex }) => moduleIndex));
  const modules = course.modules.filter((_, index) => inUse.has(index));
  const pairs = pairUp<Module, { quiz: RevisionView }, Covered>(
    modules.map((module) => [module, module]),
    quizzes.flatMap((quiz) => modulesOfQuiz(quiz).map((covered) => [{ quiz }, covered] as const)),
    [({ id, title }) => `${id}\0${title}`, ({ title }) => title, ({ id }) => id],
  );

  const taken = documentIds(course.documents);
  const slots = new Map<string, QuizSlot>();
  for (const module of modules) {
    const head = pairs.get(module)?.quiz;
    // Once a quiz that spanned modules is deleted, each of them gets its own.
    const shared = isWritten(head) ? slots.get(head.documentId) : undefined;
    if (shared) {
      shared.modules.push(module);
      continue;
    }
    const slot =
      head && !slots.has(head.documentId)
        ? ({ modules: [module], documentId: head.documentId, head } satisfies QuizSlot)
        : vacantSlot(module);
    slots.set(slot.documentId, slot);
  }

  function vacantSlot(module: Module): QuizSlot {
    const documentId = idFor(course.id, ["quiz", module.title], taken);
    taken.add(documentId);
    return { modules: [module], documentId, head: undefined };
  }
  const leftOver = quizzes.filter(({ documentId }) => !slots.has(documentId));
  return { slots: [...slots.values()], leftOver, vacantSlot };
}
