import { hostname } from "node:os";
import { type Database, isDatabaseAway } from "@dogear/db";
import { openDatabase } from "@dogear/db/setup";
import { badInput } from "@dogear/errors";
import { CONNECTION_SERVICES, ModelMenu, openModels, readModelSettings } from "@dogear/llm";
import { Executor, type Holder, LEASE_MS, type RunView } from "@dogear/state";
import { Keeper } from "@dogear/state/keeper";
import { stopWorkspace } from "@dogear/workspaces";
import pLimit from "p-limit";
import type { Workflow } from "../api/define.ts";
import type { Dogear, DogearOptions, RunOptions, RunReport, StartOptions } from "../api/dogear.ts";
import { modelForWorkflow } from "../runs/order.ts";
import { conversationOf, reportOf } from "../runs/outcome.ts";
import { sendToWorkflow } from "../runs/send-event.ts";
import { startWorkflow } from "../runs/start-workflow.ts";
import { answerWorkflow, resumeWorkflow } from "../runs/steer.ts";
import { requireWorkflow, runOf, type WorkflowRef } from "../runs/workspace.ts";
import { makeDurable } from "./make-durable.ts";
import { seeThrough, untilSettled } from "./see-through.ts";
import { servingOf } from "./serve-workflows.ts";

/**
 * Runs that start together share their commits. But a thousand would fill the pool's queue, so that none ended before
 * all had begun, and would take nearly three times the memory. So beyond a crowd, new runs start a few at a time.
 */
const CROWD = 128;
const STARTS_IN_A_CROWD = 10;

const START_OPTIONS = [
  "slug",
  "input",
  "budgetUsd",
  "model",
  "fresh",
] satisfies (keyof StartOptions<never>)[];

/** Types do not stop plain JavaScript, where a misspelt "budgetUsd" would be no budget. */
function refuseUnknownOptions(given: object | undefined, known: readonly string[]): void {
  const unknown = Object.keys(given ?? {}).find((key) => !known.includes(key));
  if (unknown === undefined) return;
  const hint = `Check its spelling. The options there are: ${known.join(", ")}.`;
  throw badInput("unknown-option", `There is no option "${unknown}", so nothing was done.`, hint);
}

/** Connects to Dogear's database, starting and migrating it if need be. The model's settings are read now. */
export async function openDogear(options: DogearOptions = {}): Promise<Dogear> {
  refuseUnknownOptions(options, ["databaseUrl", "name", "connections"]);
  const { databaseUrl, connections, name = `a program on ${hostname()} (process ${process.pid})` } = options;
  const settings = readModelSettings();
  const menu = new ModelMenu(settings, "terminal");
  const db = await openDatabase({ url: databaseUrl, connections, warn });
  const keeper = new Keeper(db, { warn });
  await keeper.work.settle();
  const models = openModels(settings, db.prisma);
  // As with a terminal, a run that dies with this process waits to be resumed, and no worker takes it unasked.
  const holder: Holder = { name, kind: "terminal", leaseMs: LEASE_MS };
  const executor = new Executor({ db, holder, workflows: [], keeper });
  const workers = new Set<{ stop(): Promise<void> }>();
  const running = new Set<Promise<unknown>>();
  const fewAtOnce = pLimit(STARTS_IN_A_CROWD);
  const find = (slug: string) => requireWorkflow(db.prisma, slug);

  async function start(workflow: Workflow, { fresh, ...given }: StartOptions<unknown>, here?: Holder) {
    refuseUnknownOptions(given, START_OPTIONS);
    const insist = fresh ? "fresh" : undefined;
    const model = await modelForWorkflow(db.prisma, given.slug ?? workflow.name, menu, { ...given, fresh });
    return startWorkflow(db, workflow, {
      ...given,
      insist,
      model,
      actor: name,
      holder: here,
      services: here && models,
      mayRaiseBudget: true,
    });
  }

  async function run<Result>(workflow: Workflow, { signal, ...given }: RunOptions<unknown>) {
    const begin = () => start(workflow, given, holder);
    const { ref, lease } = await (running.size < CROWD ? begin() : fewAtOnce(begin));
    const here = { executor, holder, workflow: makeDurable(workflow, models), signal };
    return report<Result>(db, ref, lease && (await seeThrough(db, ref, here, lease)));
  }

  return {
    run<Input, Result, Given>(workflow: Workflow<Input, Result, Given>, given: RunOptions<Given> = {}) {
      const reported = run<Result>(workflow, given).finally(() => running.delete(reported));
      running.add(reported);
      return reported;
    },
    start: async (workflow, given = {}) => (await start(workflow, given)).ref.slug,
    async resume(slug, terms) {
      refuseUnknownOptions(terms, ["budgetUsd"]);
      await resumeWorkflow(db, await find(slug), name, { ...terms, mayRaiseBudget: true });
    },
    pause: async (slug) => stopWorkspace(db, await find(slug), "paused", name),
    cancel: async (slug) => stopWorkspace(db, await find(slug), "cancelled", name),
    async answer(slug, questionId, answer) {
      refuseUnknownOptions(answer, ["approved", "comment"]);
      await answerWorkflow(db, await find(slug), name, questionId, answer);
    },
    async send(slug, event, data, given = {}) {
      refuseUnknownOptions(given, ["idempotencyKey"]);
      return sendToWorkflow(db, await find(slug), name, { ...given, name: event, data });
    },
    status: async (slug) => report(db, await find(slug)),

    async settled(slug, { signal } = {}) {
      const ref = await find(slug);
      await untilSettled(db, ref, signal);
      return report(db, ref);
    },

    conversation: async (slug) => conversationOf(db.prisma, await find(slug)),

    async startWorker(workflows, { onError = reportError } = {}) {
      const { startWorker } = await import("@dogear/state/worker");
      const worker = await startWorker({
        db,
        name,
        keeper,
        workflows: workflows.map((workflow) => makeDurable(workflow, models)),
        ...servingOf(db, workflows, menu),
        services: models.services,
        family: CONNECTION_SERVICES,
        onEvent(event) {
          if (event.type === "error") onError(event.error);
          if (event.type === "ended" && event.result.kind === "error") onError(event.result.error);
        },
      });
      workers.add(worker);
      return { stop: async () => (workers.delete(worker) ? worker.stop() : undefined) };
    },

    async close() {
      const stopping = [...workers].map((worker) => worker.stop());
      workers.clear();
      await Promise.all([...stopping, executor.close()]);
      await Promise.allSettled(running);
      keeper.close();
      await db.close();
    },
  };
}

function warn(line: string): void {
  console.warn(`Dogear: ${line}`);
}

/** A worker outlasts a database that is away, and would otherwise say so twice a second. */
function reportError(error: unknown): void {
  if (!isDatabaseAway(error)) console.error(error);
}

async function report<Result>(db: Database, ref: WorkflowRef, seen?: RunView): Promise<RunReport<Result>> {
  return reportOf(db.prisma, ref, seen ?? (await runOf(db.prisma, ref)));
}
