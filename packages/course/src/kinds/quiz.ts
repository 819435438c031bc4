import { inModule, quizPath } from "@dogear/formats/curriculum";
import { quizSchema, renderQuiz, spreadAnswers } from "@dogear/formats/quiz";
import { textDigest } from "@dogear/formats/text";
import type { RevisionView } from "@dogear/state";
import { quizAttributes } from "../model/attributes.ts";
import { isByPerson, isFile, isWritten, written } from "../model/documents.ts";
import {
  ANY_TEXT,
  basisNotes,
  briefInputs,
  briefReason,
  changedInputs,
  lessonInput,
} from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import { attributesOfQuiz, modulesOfQuiz, pairQuizzes, type QuizSlot } from "../model/pair-quizzes.ts";
import { guideFor } from "../prompts/parts/blueprint.ts";
import { quizPrompt } from "../prompts/quiz.ts";
import type { Findings, PlanItem, PlannedDocumentKind, Planning } from "./kind.ts";

export const quiz = {
  title: "Quiz",
  noun: "quiz",
  plural: "quizzes",
  heading: "Quizzes",
  editable: true,
  attributes: quizAttributes,
  stage: "assessments",
  per: "module",
  names: ({ id, title }) => ({
    key: `quiz:${id}`,
    label: `The quiz of module ${id}`,
    caption: `Quiz: ${title}`,
    badge: "Quiz",
  }),
  path: quizPath,
  inputs,
  plan,

  price({ course, guideOf, textOf, writing, alike }, id) {
    const { module, index } = moduleOf(course, id);
    const lessons = inModule(course.entries, index).map((entry) => ({
      title: entry.title,
      text: textOf(entry),
    }));
    const lengths = lessons.map(({ text }) => text.length);
    const guide = guideOf(inModule(course.entries, index)[0]);
    return alike(lengths, () => writing(quizPrompt(course.setting, { module, lessons, guide })));
  },

  async write({ course, llm, lessons: all, read }, { id }) {
    const { module, index } = moduleOf(course, id);
    const own = inModule(all, index);
    const texts = await read(own.map(({ revision }) => revision));
    const lessons = own.map(({ title, revision }, at) => ({ ...revision, title, text: texts[at] ?? "" }));
    return {
      attributes: attributesOfQuiz([module]),
      inputs: inputs(
        course,
        lessons.map(({ documentId, text }) => [documentId, textDigest(text)]),
      ),
      async write(ctx) {
        const guide = guideFor(course, inModule(course.entries, index)[0]);
        const prompt = quizPrompt(course.setting, { module, lessons, guide });
        const { value, model } = await llm.value(ctx, "write", null, prompt);
        // A replay may bring an answer that was saved before questions had kinds.
        const text = renderQuiz(spreadAnswers(quizSchema.parse(value)));
        return written("yaml", { value: text, model }, basisNotes(course));
      },
    };
  },
} satisfies PlannedDocumentKind;

/** A quiz is bound to the text of each of its lessons. */
function inputs({ setting }: Course, texts: readonly (readonly [documentId: string, digest: string])[]) {
  const lessons = texts.map(([documentId, digest]) => [lessonInput(documentId), digest] as const);
  return { language: briefInputs(setting).language, ...Object.fromEntries(lessons) };
}

function moduleOf({ modules }: Course, id: string) {
  const index = modules.findIndex((module) => module.id === id);
  const module = modules[index];
  if (!module) throw new Error(`The confirmed curriculum has no module ${id}.`);
  return { module, index };
}

function plan(planning: Planning): PlanItem[] {
  const { course, earlier: lessons } = planning;
  const { slots, leftOver, vacantSlot } = pairQuizzes(course);
  const byModule = new Map(course.modules.map((module) => [module, [] as PlanItem[]]));
  for (const [index, { moduleIndex }] of course.entries.entries()) {
    const [module, lesson] = [course.modules[moduleIndex], lessons[index]];
    if (module && lesson) byModule.get(module)?.push(lesson);
  }
  const itemFor = (slot: QuizSlot) =>
    planQuiz(
      planning,
      slot,
      slot.modules.flatMap((module) => byModule.get(module) ?? []),
    );

  const items = slots.flatMap((slot) => {
    const item = itemFor(slot);
    const [first, ...others] = slot.modules;
    if (!item.write || others.length === 0) return [item];
    // The model writes one quiz for each module, also in place of one that spanned several.
    return [itemFor({ ...slot, modules: [first] }), ...others.map(vacantSlot).map(itemFor)];
  });
  const removed = leftOver.filter(isFile).map((head) => {
    const { id = "", title = head.path } = modulesOfQuiz(head)[0] ?? {};
    return planning.removed({ kind: "quiz", id, title, documentId: head.documentId, head });
  });
  return [...items, ...removed];
}

function planQuiz(planning: Planning, slot: QuizSlot, lessons: readonly PlanItem[]): PlanItem {
  const { documentId, head, modules } = slot;
  const [module] = modules;
  const { language } = briefInputs(planning.course.setting);
  const texts = lessons.map(({ documentId, head, write }) => {
    const text = !write && isWritten(head) ? head.provenance.notes.text : undefined;
    return [documentId, text ?? ANY_TEXT] as const;
  });
  const formerId = head && modulesOfQuiz(head)[0]?.id;

  const item = planning.judge({
    kind: "quiz",
    id: module.id,
    title: module.title,
    documentId,
    head,
    today: {
      path: "",
      attributes: attributesOfQuiz(modules),
      inputs: inputs(planning.course, texts),
    },
    ...(head ? quizChanges(planning, head, lessons, language) : { changed: [] }),
    movedFrom: formerId === module.id ? undefined : formerId,
    unresolved: lessons.some((lesson) => lesson.unresolved) ? "One of its lessons is unresolved." : undefined,
  });
  // A person's own quiz keeps its name for as long as it is kept.
  const stays = head && !item.write && (isByPerson(head) || formerId === module.id);
  item.today.path = stays ? head.path : quizPath(module);
  return item;
}

function quizChanges(
  { course, pendingTasks }: Planning,
  quiz: RevisionView,
  lessons: readonly PlanItem[],
  language: string,
) {
  const recorded = quiz.provenance.inputs;
  const changed: Findings["changed"] = changedInputs(course, recorded, { language }).map((name) => [
    name,
    briefReason(name),
  ]);
  const following: NonNullable<Findings["following"]> = [];

  for (const { id, documentId, head, write, verdict } of lessons) {
    const input = lessonInput(documentId);
    const then = recorded[input];
    // A person's own quiz was never about a lesson that did not exist when it came in.
    if (then === undefined && isByPerson(quiz)) continue;
    const keptKnowingly = then === ANY_TEXT && (pendingTasks.has(documentId) || !isWritten(head));
    if (write && !keptKnowingly) {
      following.push({ reason: `Lesson ${id} is to be written${then ? " again" : ""}.`, certain: true });
    } else if (verdict === "stale") {
      following.push({ reason: `Lesson ${id} is stale.`, certain: false });
    }
    if (isWritten(head) && then !== ANY_TEXT && then !== head.provenance.notes.text) {
      changed.push([input, `Lesson ${id} ${then ? "has changed" : "has joined its module"}.`]);
    }
  }

  const present = new Set(lessons.map(({ documentId }) => lessonInput(documentId)));
  const gone = Object.keys(recorded).find((name) => name.startsWith(lessonInput("")) && !present.has(name));
  if (gone) changed.push([gone, "A lesson has left its module."]);
  return { changed, following };
}
