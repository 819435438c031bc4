import type { Module } from "@dogear/formats/curriculum";
import { joinKey, pairUp } from "@dogear/formats/text";
import type { RevisionView } from "@dogear/state";
import { quizAttributes } from "./attributes.ts";
import { documentIds, idFor, isWritten, ofKind } from "./documents.ts";
import type { Course } from "./load-course.ts";
import { basisOf, recordOf, reservedIds } from "./row-record.ts";

export function attributesOfQuiz(modules: readonly Module[]) {
  return quizAttributes.encode({ modules: [...modules] });
}

export function modulesOfQuiz(quiz: RevisionView) {
  return quizAttributes.decode(quiz.attributes).modules ?? [];
}

export interface QuizSlot {
  /** One, except for a person's own quiz that spans several. */
  modules: [Module, ...Module[]];
  documentId: string;
  head: RevisionView | undefined;
}

type Facts = Partial<Record<"placed" | "documentId" | "id" | "title" | "formerId", string | undefined>>;

const KEYS: ((facts: Facts) => string | undefined)[] = [
  ({ placed }) => placed,
  ({ documentId }) => documentId,
  ({ id, title }) => joinKey(id, title),
  ({ title }) => title,
  ({ formerId }) => formerId,
];

/** Each module that has lessons with its quiz, paired as a lesson is with its text, and the quizzes left over. */
export function pairQuizzes(course: Course) {
  // Newest first: a module's own quiz takes over from one that spanned it.
  const quizzes = ofKind(course.documents, "quiz").sort(
    (a, b) => Number(isWritten(b)) - Number(isWritten(a)) || b.position - a.position,
  );
  const inUse = new Set(course.entries.map(({ moduleIndex }) => moduleIndex));
  const modules = course.modules.filter((_, index) => inUse.has(index));
  const record = recordOf(course.curriculum.good);
  const reserved = reservedIds(course, record, "modules");
  const reservedFor = new Map(course.modules.map((module, index) => [module, reserved[index]]));
  const pairs = pairUp<Module, { quiz: RevisionView }, Facts>(
    course.modules.flatMap((module, index) => {
      const { id, title } = module;
      const known = { placed: joinKey(id, title), documentId: record?.modules.documents[index] ?? undefined };
      const named = !reserved[index] && { id, title, formerId: id };
      return inUse.has(index) ? [[module, { ...known, ...named }] as const] : [];
    }),
    quizzes.flatMap((quiz) =>
      modulesOfQuiz(quiz).map(({ id, title }) => {
        const placed = record && basisOf(quiz) > record.after ? joinKey(id, title) : undefined;
        const formerId = record ? undefined : id;
        return [{ quiz }, { placed, documentId: quiz.documentId, id, title, formerId }] as const;
      }),
    ),
    KEYS,
  );

  const taken = new Set([...documentIds(course.documents), ...reserved.filter((id) => id !== undefined)]);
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
    const documentId = reservedFor.get(module) ?? idFor(course.id, ["quiz", module.title], taken);
    taken.add(documentId);
    return { modules: [module], documentId, head: undefined };
  }
  const leftOver = quizzes.filter(({ documentId }) => !slots.has(documentId));
  return { slots: [...slots.values()], leftOver, vacantSlot };
}
