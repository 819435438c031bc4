import type { RevisionView } from "@dogear/state";
import { PROJECT_PATH, quizPath } from "../assessments/paths.ts";
import { idFor, isByPerson, isFile, isWritten, ofKind } from "../course/documents.ts";
import { ANY_TEXT, briefInputs, changedInputs, lessonInput, projectInputs } from "./inputs.ts";
import { briefReason, type Findings, type Judging, judge, removedItem } from "./judge.ts";
import { modulesOfQuiz, pairQuizzes, type QuizSlot, quizAttributes } from "./pair-quizzes.ts";
import type { Paths } from "./paths.ts";
import type { PlanItem } from "./plan.ts";

/** `lessons` are the items of the curriculum's entries, in its order. */
export function planQuizzes(judging: Judging, lessons: readonly PlanItem[], paths: Paths): PlanItem[] {
  const { course } = judging;
  const { slots, leftOver } = pairQuizzes(course);
  const byModule = course.modules.map((): PlanItem[] => []);
  course.entries.forEach(
    ({ moduleIndex }, index) => void byModule[moduleIndex]?.push(...lessons.slice(index, index + 1)),
  );

  const items = slots.map((slot) => {
    const own = slot.modules.flatMap((module) => byModule[course.modules.indexOf(module)] ?? []);
    return planQuiz(judging, slot, own, paths);
  });
  const removed = leftOver.filter(isFile).map((head) => {
    const { id = "", title = head.path } = modulesOfQuiz(head)[0] ?? {};
    return removedItem({ kind: "quiz", id, title, documentId: head.documentId, head });
  });
  return [...items, ...removed];
}

function planQuiz(judging: Judging, slot: QuizSlot, lessons: readonly PlanItem[], paths: Paths): PlanItem {
  const { documentId, head, modules } = slot;
  const [module] = modules;
  const { language } = briefInputs(judging.course.setting);
  const texts = lessons.map((lesson) => {
    const settled = !lesson.write && isWritten(lesson.head);
    return [lessonInput(lesson.documentId), (settled && lesson.head?.provenance.notes.text) || ANY_TEXT];
  });
  const formerId = head && modulesOfQuiz(head)[0]?.id;

  const item = judge(judging, {
    ...{ kind: "quiz", id: module.id, title: module.title, documentId, head },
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
  item.today.path = paths.claim(stays ? head.path : quizPath(module), head);
  return item;
}

function quizChanges(
  { course, pendingTasks }: Judging,
  quiz: RevisionView,
  lessons: readonly PlanItem[],
  language: string,
) {
  const recorded = quiz.provenance.inputs;
  const changed: Findings["changed"] = changedInputs(course, quiz, { language }).map((name) => [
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

export function planProject(judging: Judging, paths: Paths): PlanItem {
  const { course } = judging;
  const projects = ofKind(course.documents, "project");
  const head = projects.findLast(isWritten) ?? projects.at(-1);
  const inputs = projectInputs(briefInputs(course.setting));
  const taken = new Set(course.documents.map(({ documentId }) => documentId));
  return judge(judging, {
    ...{ kind: "project", id: "project", title: "Final project", head },
    documentId: head?.documentId ?? idFor(course.id, ["project"], taken),
    today: { path: paths.claim(head?.path ?? PROJECT_PATH, head), attributes: {}, inputs },
    changed: head ? changedInputs(course, head, inputs).map((name) => [name, briefReason(name)]) : [],
  });
}
