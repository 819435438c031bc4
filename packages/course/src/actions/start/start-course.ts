import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { type Authority, loadTeamLimits, serviceOf } from "@dogear/llm";
import {
  appendTo,
  confirmRun,
  findLiveRun,
  type Holder,
  isHeld,
  type Lease,
  type Log,
  type RunView,
} from "@dogear/state";
import { type Editor, withFoldersInStep } from "../../files/linked/sync-folders.ts";
import { screenCourse } from "../../files/privacy/screen-course.ts";
import { listLessonsFromFiles } from "../../files/take-in/list-lessons.ts";
import { mendSources } from "../../files/take-in/take-in.ts";
import { briefInputs } from "../../model/inputs.ts";
import { COURSE, type CourseRef } from "../../model/load-course.ts";
import { modelsOf, type Order } from "../../model/order.ts";
import { writeContents } from "../../model/write-contents.ts";
import { acceptPlan } from "../../plan/accept-plan.ts";
import type { Situation } from "../../plan/plan.ts";
import { checksOwedSince } from "../../plan/plan-checks.ts";
import { Pricer } from "../../plan/price/estimate.ts";
import { isSuggestionsAlone } from "../../plan/scope.ts";
import { type CourseModel, obstacleInConnections } from "./choose-models.ts";
import { loadForRequest } from "./load-for-request.ts";
import { isLimitedByPrice, limitShownWith, settlePriceLimit } from "./price-limit.ts";
import { type CourseRequest, type Proposal, propose } from "./proposal.ts";

export interface Start extends Authority, Pick<Editor, "foldersInStep" | "warn"> {
  actor: string;
  /** From `modelForCourse`. */
  model: CourseModel;
  request: CourseRequest;
  /** From the quote that the person saw. If the plan is no longer that one, nothing starts. */
  token?: string | undefined;
  /** Run it in this process. Without a holder, it is queued for a worker. */
  holder?: Holder | undefined;
}

export type Started =
  { kind: "already-complete" } | { kind: "started"; runId: string; lease: Lease | undefined };

/** Start, Resume, Approve and Start fresh are all this: plan under the course's lock, and pin that plan to its run. */
export async function startCourse(db: Database, course: CourseRef, start: Start): Promise<Started> {
  await refuseIfRunning(db, course);
  async function begin(): Promise<Started> {
    await screenCourse(db, course);
    await mendSources(db, course, start.actor);
    return confirm(db, course, start);
  }
  // A lease starts to run out as soon as it is granted, so its holder copies out for itself, beside the run.
  const copiesOutLater = (started: Started) => started.kind === "started" && started.lease !== undefined;
  return withFoldersInStep({ ...start, db, course }, begin, { beforeRun: true, copiesOutLater });
}

function confirm(db: Database, course: CourseRef, start: Start): Promise<Started> {
  return appendTo(db, { workspaceId: course.id, actor: start.actor }, async (log) => {
    let { situation, proposal } = await proposeWithin(log, course, start);
    if (situation.run && isHeld(situation.run)) throw alreadyRunning(course, situation.run);
    const waitsForWorker = situation.run?.status === "queued" ? situation.run : undefined;
    const priceLimitMicros = await agreedLimit(log, situation, proposal, start);
    if (priceLimitMicros === undefined) {
      throw waitsForWorker ? alreadyRunning(course, waitsForWorker) : planChanged(course);
    }
    const obstacle = (await obstacleInConnections(log.tx, proposal)) ?? proposal.obstacle;
    refuseIfBlocked(course, { ...proposal, obstacle });

    if (proposal.plan.stages.listFromFiles) {
      await listLessonsFromFiles(log, situation.course);
      // A yes that was given before there was a list is no approval of it.
      const request = { ...start.request, approve: false };
      ({ situation, proposal } = await proposeWithin(log, course, { ...start, request }));
    }

    const { model, stageModels, options, plan, budget, choices, checks, onlyChecks } = proposal;
    const work = proposal.approved ? await acceptPlan(log, situation, plan) : { tasks: null };
    if (proposal.complete) {
      if (!options.onlyLessons && !onlyChecks) await writeContents(log, course);
      return { kind: "already-complete" };
    }

    const { extract, draft } = plan.stages;
    const order: Order = {
      format: 1,
      model,
      stageModels,
      options,
      position: log.position,
      brief: (isSuggestionsAlone(plan) && situation.pending?.brief) || briefInputs(situation.course.setting),
      restored: false,
      unlimited: proposal.unlimited,
      extract: draft || work.tasks ? extract : [],
      draft,
      ...work,
      ...(plan.only && { only: plan.only, stopsShort: plan.stopsShort }),
      checks: checks.filter(({ write }) => !write).map(({ documentId }) => documentId),
      checksSince: checksOwedSince(situation),
      cards: proposal.cards.map(({ documentId }) => documentId),
    };
    const confirmed = await confirmRun(log, {
      workflow: COURSE,
      service: serviceOf(...modelsOf(order)),
      input: order,
      budgetMicros: budget.micros,
      priceLimitMicros,
      fresh: choices.drift === "fresh",
      holder: start.holder,
    });
    if (confirmed.kind === "busy") throw alreadyRunning(course, confirmed.run);
    return { kind: "started", runId: confirmed.runId, lease: confirmed.lease };
  });
}

/** Undefined if the person saw another plan. A caller that brings no token takes the price as it now is. */
async function agreedLimit(log: Log, situation: Situation, proposal: Proposal, { token }: Start) {
  if (token !== undefined) return limitShownWith(token, proposal);
  if (!isLimitedByPrice(proposal)) return null;
  const pricer = await Pricer.open(log.tx, situation, proposal);
  return settlePriceLimit(situation, proposal, pricer.estimate()).micros;
}

async function proposeWithin(log: Log, course: CourseRef, start: Start) {
  const situation = await loadForRequest(log.tx, course, start.request);
  const limits = await loadTeamLimits(log.tx, { ...course, wasArchived: log.wasArchived }, start);
  return { situation, proposal: propose(situation, start.model, start.request, limits) };
}

/** Waits out the lease of a process that has just died, rather than claim that the course is running. */
export async function refuseIfRunning(
  db: Database,
  course: CourseRef,
  onWait?: (run: RunView) => void,
): Promise<void> {
  const live = await findLiveRun(db.prisma, course.id, onWait);
  if (live) throw alreadyRunning(course, live);
}

function refuseIfBlocked({ slug }: CourseRef, { obstacle, plan }: Proposal): void {
  if (obstacle) throw obstacle;
  if (!plan.undecided) return;
  const doubt = plan.doubts.questions.find(({ open }) => open);
  if (doubt) {
    throw new DogearError({
      kind: "drift",
      code: "context-changed",
      message: `"${doubt.title}" in ${slug} may be new, or only retitled, so nothing was spent.`,
      hint: "Say which lesson is which. The plan lists the questions.",
    });
  }
  throw new DogearError({
    kind: "drift",
    code: "context-changed",
    message: `${slug} has changed since its lessons were written, so nothing was spent.`,
    hint: "Choose whether to update what is stale, keep everything, or start fresh.",
  });
}

function alreadyRunning({ slug }: CourseRef, run: RunView): DogearError {
  const where = run.holder ? `by ${run.holder}` : "as soon as a worker takes it";
  return new DogearError({
    kind: "already-running",
    code: "already-running",
    message: `${slug} is already running: started from ${run.confirmedBy}, and written ${where}.`,
    hint: "Watch its progress, or pause it first.",
  });
}

function planChanged({ slug }: CourseRef): DogearError {
  return new DogearError({
    kind: "needs-person",
    code: "plan-changed",
    message: `${slug} changed after its price was shown, so nothing was started.`,
    hint: "Look at the new price, and confirm again.",
  });
}
