import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import type { Database } from "@dogear/db";
import type { Command } from "@dogear/testing/processes";
import type { Bench } from "../harness/bench.ts";
import { defineMeasure } from "../harness/measure.ts";
import { figure } from "../harness/statistics.ts";
import { DashboardApi } from "../workloads/dashboard-api.ts";
import { throughPgBouncer } from "../workloads/pgbouncer.ts";
import { type Course, modulesOf, requestFor, Studio, USUAL_COURSE } from "../workloads/studio.ts";
import { until } from "../workloads/until.ts";
import { keepLooking } from "../workloads/watch.ts";

const WORKERS = 4;
const SMALL_COURSES = 9;
const LATENCY_MS = 400;
const LARGE = { modules: modulesOf(40, 50), concurrency: 16 };
/** How much longer a small course may take beside the large one, on the same worker, than alone. */
const SLOWDOWN = 2;

/** Four workers and two dashboards. Each course is started through one dashboard, and watched through the other. */
class Fleet {
  readonly studio: Studio;
  readonly #dashboards: [DashboardApi, DashboardApi];

  constructor(studio: Studio, dashboards: [DashboardApi, DashboardApi]) {
    this.studio = studio;
    this.#dashboards = dashboards;
  }

  get nextDashboard(): DashboardApi {
    return this.#dashboards.reverse()[0] ?? this.#dashboards[0];
  }

  async writeSmall(course: Course): Promise<{ ms: number; worker: Command }> {
    const [starter, watcher] = [this.nextDashboard, this.#dashboards[1]];
    const startedAt = Date.now();
    await starter.start(course, requestFor({}));
    const [worker, status] = await Promise.all([this.studio.holderOf(course), watcher.watch(course)]);
    assert.equal(status, "completed", `The other dashboard last showed ${course.slug} as ${status}.`);
    const ms = Number((await this.studio.completed(course)).movedAt) - startedAt;
    await this.studio.check(course);
    return { ms, worker };
  }
}

async function scaleOut(bench: Bench, via?: (url: string) => Promise<string>) {
  const studio = await Studio.open(bench, { chunkCharacters: 2500, via });
  studio.provider.script(() => ({ hold: { after: 2500, until: sleep(LATENCY_MS) } }));
  const fleet = new Fleet(studio, [await DashboardApi.start(studio), await DashboardApi.start(studio)]);
  const workers = await Promise.all(Array.from({ length: WORKERS }, () => studio.installation.startWorker()));
  const connections = watchConnections(bench, studio.db);
  const small = (name: string) => studio.create(name, USUAL_COURSE);
  await fleet.writeSmall(await small("warm-up"));
  const alone = await fleet.writeSmall(await small("alone"));

  const smalls: Course[] = [];
  for (let number = 1; number <= SMALL_COURSES; number++) smalls.push(await small(`small-${number}`));
  const [large, neighbour] = [await studio.create("large", LARGE.modules), await small("neighbour")];
  const progress = async (count: number) => {
    const from = await studio.lessonsWritten(large);
    await until(async () => (await studio.lessonsWritten(large)) >= from + count, 250);
  };
  await fleet.nextDashboard.start(large, requestFor({ concurrency: LARGE.concurrency, onlyLessons: true }));
  await progress(LARGE.concurrency);

  const first = await studio.holderOf(large);
  const writers = (await Promise.all(smalls.map((course) => fleet.writeSmall(course)))).map(
    ({ worker }) => worker,
  );
  const shares = workers.map((worker) => [first, ...writers].filter((writer) => writer === worker).length);
  bench.say(`Courses taken by each worker: ${shares.join(", ")}.`);
  assert(
    Math.min(...shares) > 0 && Math.max(...shares) <= (SMALL_COURSES + 1) / 2,
    "The work was not shared.",
  );

  // The large course lives through a kill and a pause, and ends up on the only worker that is left.
  await studio.kill(first);
  await until(async () => (await studio.holderOf(large)) !== first);
  await progress(LARGE.concurrency);
  await fleet.nextDashboard.pause(large);
  const [, ...leaving] = workers.filter((worker) => worker !== first);
  await Promise.all(leaving.map((worker) => worker.kill("SIGTERM")));
  await fleet.nextDashboard.start(large, {});
  await progress(LARGE.concurrency);

  const beside = await fleet.writeSmall(neighbour);
  const left = large.titles.length - (await studio.lessonsWritten(large));
  bench.say(
    `A small course: ${figure(alone.ms)} ms alone, ${figure(beside.ms)} ms beside the large one, which had ${left} lessons left.`,
  );
  assert(left > LARGE.concurrency, "The small course did not end before the large one.");
  assert(beside.ms <= alone.ms * SLOWDOWN, "The large course starved the small one.");

  await studio.check(large, 2 * LARGE.concurrency);
  await checkLogs(studio);
  bench.say(`The most connections to Postgres at once: ${connections.peak}.`);
  await bench.close();
  assert.equal(studio.leases.lost.size, 0, "A healthy worker lost a lease.");
  return {};
}

function watchConnections(bench: Bench, db: Database): { peak: number } {
  const connections = { peak: 0 };
  keepLooking(bench, async () => {
    const { rowCount } = await db.pool.query(
      "SELECT FROM pg_stat_activity WHERE datname = current_database()",
    );
    connections.peak = Math.max(connections.peak, rowCount ?? 0);
  });
  return connections;
}

/** No position of a workspace's log was given out twice, epochs never go back along it, and no process complained. */
async function checkLogs({ db, installation }: Studio): Promise<void> {
  const { rows } = await db.pool.query(`
    WITH written AS (
      SELECT workspace_id, s.position, s.epoch FROM step s JOIN run r ON r.id = run_id
      UNION ALL SELECT workspace_id, a.position, a.epoch FROM attempt a JOIN run r ON r.id = run_id
      UNION ALL SELECT workspace_id, position, epoch FROM event
    ), paired AS (
      SELECT *, lag(position) OVER log AS last_position, lag(epoch) OVER log AS last_epoch FROM written
      WINDOW log AS (PARTITION BY workspace_id ORDER BY position)
    )
    SELECT * FROM paired WHERE position = last_position OR epoch < last_epoch`);
  assert.deepEqual(rows, [], "The log is out of order.");
  for (const { name, output } of installation.commands) {
    assert.equal(
      /^.*"level":"(warn|error|fatal)".*$/m.exec(output)?.[0],
      undefined,
      `${name} logged trouble.`,
    );
  }
}

export const direct = defineMeasure({
  name: "scale-out",
  title: "Four workers and two dashboards share a large course and many small ones",
  targets: [],
  run: (bench) => scaleOut(bench),
});

export const pooled = defineMeasure({
  name: "pgbouncer",
  title: "The same, through PgBouncer in transaction mode",
  targets: [],
  run: (bench) => scaleOut(bench, (url) => throughPgBouncer(bench, url)),
});
