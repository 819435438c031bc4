import type { RevisionView } from "@dogear/state";
import { PROJECT_PATH, quizPath } from "../assessments/paths.ts";
import { documentIds, idFor, isByPerson, isFile, isWritten, ofKind } from "../course/documents.ts";
import { ANY_TEXT, briefInputs, changedInputs, lessonInput, projectInputs } from "./inputs.ts";
import { briefReason, type Findings, type Judging, judge, removedItem } from "./judge.ts";
import { modulesOfQuiz, pairQuizzes, type QuizSlot, quizAttributes } from "./pair-quizzes.ts";
import type { PlanItem } from "./plan.ts";

/** `lessons` are the items of the curriculum's entries, in its order. */
export function planQuizzes(judging: Judging, lessons: readonly PlanItem[]): PlanItem[] {
  const { course } = judging;
  const { slots, leftOver, vacantSlot } = pairQuizzes(course);
  const byModule = new Map(course.modules.map((module) => [module, [] as PlanItem[]]));
  for (const [index, { moduleIndex }] of course.entries.entries()) {
    const [module, lesson] = [course.modules[moduleIndex], lessons[index]];
    if (module && lesson) byModule.get(module)?.push(lesson);
  }
  const plan = (slot: QuizSlot) =>
    planQuiz(
      judging,
      slot,
      slot.modules.flatMap((module) => byModule.get(module) ?? []),
    );

  const items = slots.flatMap((slot) => {
    const item = plan(slot);
    const [first, ...others] = slot.modules;
    if (!item.write || others.length === 0) return [item];
    // The model writes one quiz for each module, also in place of one that spanned several.
    return [plan({ ...slot, modules: [first] }), ...others.map(vacantSlot).map(plan)];
  });
  const removed = leftOver.filter(isFile).map((head) => {
    const { id = "", title = head.path } = modulesOfQuiz(head)[0] ?? {};
    return removedItem({ kind: "quiz", id, title, documentId: head.documentId, head });
  });
  return [...items, ...removed];
}

function planQuiz(judging: Judging, slot: QuizSlot, lessons: readonly PlanItem[]): PlanItem {
  const { documentId, head, modules } = slot;
  const [module] = modules;
  const { language } = briefInputs(judging.course.setting);
  const texts = lessons.map(({ documentId, head, write }) => {
    const text = !write && isWritten(head) ? head.provenance.notes.text : undefined;
    return [lessonInput(documentId), text ?? ANY_TEXT];
  });
  const formerId = head && modulesOfQuiz(head)[0]?.id;

  const item = judge(judging, {
    kind: "quiz",
    id: module.id,
    title: module.title,
    documentId,
    head,
    today: {
      path: "",
      attributes: quizAttributes(modules),
      inputs: { language, ...Object.fromEntries(texts) },
    },
    ...(head ? quizChanges(judging, head, lessons, language) : { changed: [] }),
    movedFrom: formerId === module.id ? undefined : formerId,
    unresolved: lessons.some((lesson) => lesson.unresolved) ? "One of its lessons is unresolved." : undefined,
  });
  // A person's own quiz keeps its name for as long as it is kept.
  const stays = head && !item.write && (isByPerson(head) || formerId === module.id);
  item.today.path = stays ? head.path : quizPath(module);
  return item;
}

function quizChanges(
  { course, pendingTasks }: Judging,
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

export function planProject(judging: Judging): PlanItem {
  const { course } = judging;
  const projects = ofKind(course.documents, "project");
  const head = projects.findLast(isWritten) ?? projects.at(-1);
  const inputs = projectInputs(briefInputs(course.setting));
  const changed = head ? changedInputs(course, head.provenance.inputs, inputs) : [];
  return judge(judging, {
    kind: "project",
    id: "project",
    title: "Final project",
    head,
    documentId: head?.documentId ?? idFor(course.id, ["project"], documentIds(course.documents)),
    today: { path: head?.path ?? PROJECT_PATH, attributes: {}, inputs },
    changed: changed.map((name) => [name, briefReason(name)]),
  });
}
