import type { CourseView } from "@dogear/course";
import { PAST_PRICE } from "@dogear/state";
import {
  carriedBudget,
  command,
  count,
  formatMoney,
  lessonName,
  progress,
  spending,
  table,
  time,
} from "./words.ts";

/** Where a course stands, why, and what it has cost. */
export function describeCourse(view: CourseView): string[] {
  const { run, status, assessments } = view;
  const assessed = assessments.filter(({ done }) => done).length;
  const failed = [...view.lessons, ...assessments].filter(({ state }) => state === "failed");
  const suggested = view.lessons.filter(({ suggestions }) => suggestions > 0);
  const unconfirmed = run?.budgetUsd ? run.cost.unconfirmedUsd : 0;
  return [
    `${view.slug}: ${status}, ${progress(view)}${assessed > 0 ? `, ${assessed}/${assessments.length} assessments` : ""}.`,
    status === "running" && `Written by ${run?.holder}.`,
    run?.reason?.message,
    ...(failed.length > 1 ? failed.map((piece) => `  ${piece.label}: ${piece.detail}`) : []),
    run?.wakeAt && `A worker goes on with it at ${time(run.wakeAt)}.`,
    run?.stuck,
    view.drift && `The context has changed. ${view.drift}`,
    view.removed.length > 0 &&
      `${count(view.removed.length, "removed lesson")} can be brought back: ${command("bring-back", view.slug)}`,
    suggested.length > 0 &&
      `Suggested changes are waiting for ${count(suggested.length, "lesson")}: ${command("suggestions", view.slug)}`,
    spending(view.cost),
    run && carriedBudget(run),
    unconfirmed
      ? `Calls whose usage was never reported hold ${formatMoney(unconfirmed)} more against the budget, unconfirmed.`
      : undefined,
  ].filter((line) => typeof line === "string");
}

export function describeOutline({ moduleList, lessons }: CourseView): string[] {
  return moduleList.flatMap(({ title }, index) => [
    `  ${title}`,
    ...lessons
      .filter(({ moduleIndex }) => moduleIndex === index)
      .map((lesson) => `    ${lessonName(lesson)}`),
  ]);
}

/** What to type next. `name` is the course as the person named it. */
export function nextCommands(view: CourseView, name: string): string[] {
  const generate = (...flags: string[]) => command("generate", name, ...flags);
  if (view.status === "running")
    return table([
      ["Watch it:", command("status", name)],
      ["Pause it:", command("pause", name)],
    ]);
  if (view.awaitsApproval) {
    return table([
      ["Approve it, and go on:", generate("--resume", "--yes")],
      ["Approve it, for a worker:", command("approve", name)],
      ["Draft it again:", generate("--redraft", "what should change")],
    ]);
  }
  if (view.drift) return [`See what it touches: ${command("plan", name)}`];
  if (!view.hasWork)
    return view.renumbered > 0 ? [`Give the files their new numbers, free: ${generate()}`] : [];
  if (view.status === "new" || view.status === "completed") return [`${whatIsLeft(view)}: ${generate()}`];
  if (view.run?.reason?.code === PAST_PRICE) {
    return table([
      ["See the price of the rest, and go on:", generate("--resume")],
      ["Go on with no limit:", generate("--resume", "--budget", "none")],
    ]);
  }
  const resume =
    view.run?.reason?.code === "budget"
      ? ["Raise the budget and resume:", generate("--resume", "--budget", "USD")]
      : ["Resume:", generate("--resume")];
  return table([resume, ["Start fresh:", generate("--force")]]);
}

function whatIsLeft({ lessons }: CourseView): string {
  if (lessons.length === 0) return "Propose a list of lessons";
  return lessons.every(({ done }) => done)
    ? "Write the missing quizzes and project"
    : "Write what is missing";
}
