import { isDeepStrictEqual } from "node:util";
import { type Cost, costOf, describeRun, type ShownRun, type ShownStatus, statusOf } from "@dogear/llm";
import {
  type AwaitedEvent,
  awaitedEvents,
  countWork,
  type Feed,
  liveWorkers,
  openQuestions,
  type Question,
  type Reader,
  type RunView,
  readFacts,
  readSent,
  readSpend,
  type WorkDone,
  type WorkspaceFacts,
} from "@dogear/state";
import { LiveView } from "@dogear/workspaces";
import { orderOf } from "./order.ts";
import { readResult } from "./outcome.ts";
import { requireWorkflow, runOf, WORKFLOW, type WorkflowRef } from "./workspace.ts";

export interface WorkflowView extends WorkDone, WorkspaceFacts {
  kind: typeof WORKFLOW;
  slug: string;
  workflow: string;
  /** As it was named to `dogear run`, if it was. */
  file: string | undefined;
  /** It has to be named as well as its file. */
  picked?: boolean | undefined;
  status: ShownStatus;
  phase: string;
  phases: string[];
  input: unknown;
  /** What the workflow returned, once it has completed. */
  result: unknown;
  questions: Question[];
  /** The events that it is waiting for. One has `arrived` if it is kept until the run goes on. */
  awaited: (AwaitedEvent & { arrived: boolean })[];
  run: ShownRun;
  /** Of all the runs under this slug. */
  cost: Cost;
}

export async function workflowView(db: Reader, ref: WorkflowRef): Promise<WorkflowView> {
  const run = await runOf(db, ref);
  const { model, input, phases, file, picked } = orderOf(run);
  const [spend, workers, work, questions, awaited, result, facts] = await Promise.all([
    readSpend(db, ref.id),
    liveWorkers(db),
    countWork(db, run.id),
    openQuestions(db, run),
    awaitedBy(db, run),
    readResult(db, run),
    readFacts(db, ref.id),
  ]);
  return {
    kind: WORKFLOW,
    slug: ref.slug,
    ...facts,
    workflow: run.workflow,
    file,
    picked,
    status: statusOf(run),
    phase: run.phase,
    phases,
    input,
    result,
    questions,
    awaited,
    ...work,
    run: describeRun(run, model, spend, workers),
    cost: costOf(spend),
  };
}

async function awaitedBy(db: Reader, run: RunView): Promise<WorkflowView["awaited"]> {
  const waits = await awaitedEvents(db, run);
  // A run that is waiting or running has seen what has come.
  const [first] = run.status === "waiting" || run.status === "running" ? [] : waits;
  const sent = first ? await readSent(db, run, { after: first.position }) : [];
  return waits.map((wait) => ({
    ...wait,
    arrived: sent.some(({ name, position }) => name === wait.name && position > wait.position),
  }));
}

/** Those that are not archived, oldest first. */
export function listWorkflows(db: Reader): Promise<WorkflowRef[]> {
  return db.workspace.findMany({
    where: { kind: WORKFLOW, archivedAt: null },
    select: { id: true, slug: true },
    orderBy: { createdAt: "asc" },
  });
}

const RUNS_PER_PAGE = 25;

/** Newest first, without their inputs and results, which may be large. Pages count from 1. */
export async function pageOfWorkflows(db: Reader, page: number) {
  const all = (await listWorkflows(db)).reverse();
  const runs = [];
  for (const ref of all.slice((page - 1) * RUNS_PER_PAGE, page * RUNS_PER_PAGE)) {
    const { input: _input, result: _result, ...summary } = await workflowView(db, ref);
    runs.push(summary);
  }
  return { runs, total: all.length, perPage: RUNS_PER_PAGE };
}

/** An input can be large and seldom changes, so it is sent only when it has. The first update has it. */
export interface WorkflowUpdate {
  view: WorkflowView;
  sameInput: boolean;
}

const workflows = new LiveView<WorkflowView, WorkflowUpdate>((sent, view) => {
  const sameInput = sent !== undefined && sent.input === view.input;
  return { view: sameInput ? { ...view, input: undefined } : view, sameInput };
});

export function watchWorkflow(
  feed: Feed,
  ref: WorkflowRef,
  signal: AbortSignal,
): AsyncGenerator<WorkflowUpdate> {
  async function load(previous: WorkflowView | undefined): Promise<WorkflowView> {
    const { prisma } = feed.db;
    const view = await workflowView(prisma, await requireWorkflow(prisma, ref.slug));
    if (previous && isDeepStrictEqual(previous.input, view.input)) view.input = previous.input;
    return view;
  }
  return workflows.watch(feed, ref.id, { scope: ref.id, load }, signal);
}
