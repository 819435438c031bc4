import type { Database } from "@dogear/db";
import type { ModelMenu } from "@dogear/llm";
import { isFinal, latestRun, PAST_PRICE, type RunView } from "@dogear/state";
import type { PricedResume, WorkspaceKind } from "@dogear/workspaces";
import { clearStateFiles, findStateFiles } from "../files/linked/clear-state-files.ts";
import { whyAway } from "../files/linked/sync-folders.ts";
import { withheldMaterialSince } from "../files/privacy/purge.ts";
import { COURSE, type CourseRef, noSuchCourse } from "../model/load-course.ts";
import { describeDrift } from "../plan/explain-changes.ts";
import { courseOutlook } from "../plan/outlook.ts";
import { forkCourse } from "./history/fork-course.ts";
import { courseCheckpoints } from "./history/list-checkpoints.ts";
import { restoreCourse } from "./history/restore-course.ts";
import { modelForCourse } from "./start/choose-models.ts";
import { type Quote, quoteCourse } from "./start/quote-course.ts";
import { startCourse } from "./start/start-course.ts";
import { courseView } from "./views/course-view.ts";
import { timelineNames } from "./views/timeline-names.ts";

/** A course, as the overview, the timeline, cleanup and the other shared use cases know it. */
export const courseKind = {
  name: COURSE,
  noun: "course",
  workflow: COURSE,
  asksWhileWorking: false,
  onlySteps: false,
  notFound: noSuchCourse,

  async summary(db, ref, configured) {
    const { lessons, ...view } = await courseView(db, ref, configured, []);
    const lessonsDone = lessons.filter(({ done }) => done).length;
    return { ...view, lessonsDone, lessonsTotal: lessons.length, steps: 0, turns: 0 };
  },
  names: timelineNames,

  quote: quotePlainResume,
  async resume(db, ref, { actor, menu, token }) {
    await startCourse(db, ref, {
      actor,
      model: await modelForCourse(db.prisma, ref, menu),
      request: {},
      token,
    });
  },

  checkpoints: courseCheckpoints,
  restore: restoreCourse,
  fork: forkCourse,

  promptsPrivateAfter: withheldMaterialSince,
  outlook: courseOutlook,
  stateFiles: { find: findStateFiles, clear: clearStateFiles },
} satisfies WorkspaceKind;

async function quotePlainResume(
  db: Database,
  course: CourseRef,
  menu: ModelMenu,
): Promise<PricedResume | string> {
  const quote = await quoteCourse(db, course, await modelForCourse(db.prisma, course, menu), {});
  const why = whyLeftOut(await latestRun(db.prisma, course.id), quote);
  if (why) return why;
  const away = await whyAway(db, course);
  if (away) return `${away} To go on from the stored copy, resume it from its own page.`;
  const lessons = quote.items.filter(({ kind, verdict }) => kind === "lesson" && verdict !== "removed");
  const writes = lessons.filter(({ write }) => write).length;
  const { token, estimateUsd, budgetUsd, priceLimitUsd } = quote;
  const { simulated, connection } = quote.model;
  const money = { estimateUsd, budgetUsd, priceLimitUsd, simulated };
  return { token, connection, writes, keeps: lessons.length - writes, ...money };
}

function whyLeftOut(run: RunView | undefined, quote: Quote): string | undefined {
  if (quote.obstacle) return quote.obstacle.message;
  if (quote.undecided) return `${describeDrift(quote) ?? "It has changed."} Decide what to rewrite first.`;
  if (!run || isFinal(run.status)) return "It has nothing to resume.";
  if (quote.stages.awaitsApproval && !quote.approved) return "Its curriculum is waiting for approval.";
  if (run.reasonCode === "budget") return `${run.reason} Raise the budget first.`;
  if (run.reasonCode === PAST_PRICE) return `${run.reason} Confirm a new price first.`;
  return undefined;
}
