import { randomUUID } from "node:crypto";
import { connect, type Database, isDatabaseAway } from "@dogear/db";
import { z } from "zod";
import { runsPerWorker } from "../../env.ts";
import { repeat, startJobRunner } from "../../services/jobs/job-runner.ts";
import type { Keeper } from "../../store/kept/keeper.ts";
import { type Holder, LEASE_MS, type Lease } from "../../store/leases/lease.ts";
import type { Reader } from "../../store/log/log.ts";
import { sweep, taskName } from "../../store/moves/enqueue.ts";
import type { ExecutionResult } from "../execution/execution.ts";
import { Executor } from "../execution/executor.ts";
import type { Workflow } from "../workflow/workflow.ts";
import { JobPicker } from "./job-picker.ts";
import { announceWorker, canRun, retireWorker } from "./workers.ts";

const SWEEPS_PER_LEASE = 8;

export type WorkerEvent =
  | { type: "claimed"; lease: Lease }
  | { type: "ended"; lease: Lease; result: ExecutionResult }
  | { type: "error"; error: unknown };

export interface WorkerOptions {
  db: Database;
  name: string;
  workflows: readonly Workflow[];
  /** The outside services that this worker can reach. It leaves other runs alone. */
  services: readonly string[];
  /** More of them, named FAMILY:NAME, which come and go while it runs. It asks again at every sweep. */
  family?: { name: string; list(db: Reader): Promise<string[]> };
  schedules?: readonly Schedule[];
  /** What it tells others of its workflows, as JSON, so that they can start them. */
  offers?: readonly unknown[];
  keeper?: Keeper;
  leaseMs?: number;
  /** The most runs that it holds at once. Default: DOGEAR_WORKER_RUNS, or 100. */
  maxRuns?: number;
  onEvent?(event: WorkerEvent): void;
}

export interface Worker {
  /** Saves its runs' drafts and hands the runs on. No retry is used up. */
  stop(): Promise<void>;
}

export async function startWorker(options: WorkerOptions): Promise<Worker> {
  const { db, name, workflows, schedules = [], leaseMs = LEASE_MS, onEvent = () => {} } = options;
  const { family, maxRuns = runsPerWorker() } = options;
  const id = randomUUID();
  const reachable = async (reader: Reader) => [...options.services, ...((await family?.list(reader)) ?? [])];
  const self = {
    name,
    workflows: workflows.map((workflow) => workflow.name),
    services: await reachable(db.prisma),
  };
  const tasks = self.workflows.flatMap((workflow) =>
    [...options.services, ...(family ? [family.name] : [])].map((service) => taskName(workflow, service)),
  );
  const holder: Holder = { name, kind: "worker", leaseMs };
  const stopping = new AbortController();
  const onError = (error: unknown) => onEvent({ type: "error", error });

  const offers = JSON.stringify(options.offers ?? []);
  await announceWorker(db.prisma, id, self, leaseMs, offers);
  const executor = new Executor({ db, holder, workflows, keeper: options.keeper });

  const picker = new JobPicker({
    ...{ db, id, holder, executor, maxRuns },
    isStopping: () => stopping.signal.aborted,
    reaches: (run) => canRun(self, run),
    onLease(lease) {
      onEvent({ type: "claimed", lease });
      void executor.execute(lease).done.then((result) => onEvent({ type: "ended", lease, result }));
    },
  });

  // A job never fails: if its run is still due, the next sweep enqueues it again.
  const taskList = Object.fromEntries(
    tasks.map((task) => [task, (job: unknown) => picker.consider(job).catch(onError)]),
  );
  for (const { name, run, punctual } of schedules) {
    taskList[name] = async (job) => {
      await run(stopping.signal, tickSchema.safeParse(job).data?._cron.ts ?? new Date()).catch(
        (error: unknown) => {
          onError(error);
          if (punctual && isDatabaseAway(error)) throw error;
        },
      );
    };
  }
  const queue = connect(db.url, { connections: 4 });
  const choosing = { crontab: crontabOf(schedules), forbiddenFlags: () => picker.unwantedFlags };
  const jobs = await startJobRunner(queue, taskList, onError, choosing).catch(async (error: unknown) => {
    await Promise.all([executor.close(), queue.close()]);
    throw error;
  });

  await enqueueNow(queue.prisma, schedules).catch(onError);

  async function upkeep(): Promise<void> {
    self.services = await reachable(queue.prisma);
    await announceWorker(queue.prisma, id, self, leaseMs, offers);
    await sweep(queue.prisma, { ...self, holding: executor.runIds, leaseMs, room: picker.room });
  }
  const stopSweeping = repeat(leaseMs / SWEEPS_PER_LEASE, upkeep, onError);

  return {
    async stop() {
      stopping.abort();
      await Promise.all([jobs.stop(), stopSweeping()]);
      await executor.close();
      await retireWorker(db.prisma, id).catch(onError);
      await queue.close();
    },
  };
}

/** Work that one of the workers does on a timetable. It may run twice at once, so it must be safe to. */
export interface Schedule {
  name: string;
  /** The five fields of a crontab line, in UTC. */
  cron: string;
  /** Each of its times counts, and no other: it is not done as a worker starts, and it outlasts a short outage. */
  punctual?: boolean;
  /** The signal is aborted when the worker is stopping. */
  run(signal: AbortSignal, due: Date): Promise<unknown>;
}

const tickSchema = z.object({ _cron: z.object({ ts: z.coerce.date() }) });

export function crontabOf(schedules: readonly Schedule[]): string {
  return schedules
    .map(
      ({ name, cron, punctual }) =>
        `${cron} ${name} ?${punctual ? "max=10&fill=5m" : `max=1&jobKey=${name}`}`,
    )
    .join("\n");
}

/** For a worker that has just started: on a machine that is mostly off, the timetable may never come round. */
export async function enqueueNow(db: Reader, schedules: readonly Schedule[]): Promise<void> {
  for (const { name } of schedules.filter(({ punctual }) => !punctual))
    await db.$executeRaw`SELECT graphile_worker.add_job(${name}, job_key => ${name}, max_attempts => 1)`;
}
