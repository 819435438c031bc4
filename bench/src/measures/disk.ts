import type { Database } from "@dogear/db";
import type { ContenderName } from "../contenders/protocol.ts";
import { startContender } from "../contenders/start-contender.ts";
import type { Bench } from "../harness/bench.ts";
import { defineMeasure } from "../harness/measure.ts";
import { figure } from "../harness/statistics.ts";
import { LESSON_BYTES } from "../workloads/prose.ts";
import { modulesOf, Studio } from "../workloads/studio.ts";
import { until } from "../workloads/until.ts";
import { watchMemory } from "../workloads/watch.ts";

const LESSONS = 200;
const PER_MODULE = 20;
const RAW_BYTES = LESSONS * LESSON_BYTES;

/** Of every table, with its indexes and TOAST. */
async function bytesOf(db: Database): Promise<number> {
  const { rows } = await db.pool.query<{ bytes: number }>(`
    SELECT coalesce(sum(pg_total_relation_size(oid)), 0)::float8 AS bytes FROM pg_class
    WHERE relkind = 'r' AND relnamespace::regnamespace::text NOT IN ('pg_catalog', 'information_schema')`);
  return rows[0]?.bytes ?? Number.NaN;
}

const compacted = (db: Database) => db.pool.query("VACUUM FULL").then(() => bytesOf(db));

async function peer(bench: Bench, name: ContenderName, delta = false): Promise<string> {
  const contender = await startContender(bench, name);
  const empty = await compacted(contender.db);
  await contender.do({ kind: "lessons", count: LESSONS, delta });
  return figure(((await compacted(contender.db)) - empty) / RAW_BYTES);
}

export const disk = defineMeasure({
  name: "disk",
  title: "Disk for 200 lessons of 10 KB",
  targets: [
    {
      name: "disk-over-text",
      label: "after cleanup and VACUUM FULL, over the raw text",
      unit: "×",
      atMost: 1,
    },
    // Linear growth gives 1 or less, and a copy of the state at each step gives 2.
    {
      name: "disk-growth",
      label: "bytes per lesson while running, at the end over halfway",
      unit: "×",
      atMost: 1.1,
    },
  ],

  async run(bench) {
    const studio = await Studio.open(bench, { chunkCharacters: 500 });
    const { db } = studio;
    // Slowly enough that each lesson's draft is saved twice.
    studio.provider.script(() => ({ charactersPerSecond: LESSON_BYTES }));
    const empty = await compacted(db);
    const worker = await studio.installation.startWorker();
    const course = await studio.create("bread", modulesOf(LESSONS / PER_MODULE, PER_MODULE));
    const imported = await bytesOf(db);

    await studio.start(course, { concurrency: PER_MODULE, onlyLessons: true });
    const written = await until(() =>
      studio.lessonsWritten(course).then((count) => count >= LESSONS / 2 && count),
    );
    const halfway = ((await bytesOf(db)) - imported) / written;
    await studio.check(course);
    const atEnd = ((await bytesOf(db)) - imported) / LESSONS;
    await worker.kill("SIGTERM");
    const retained = ((await compacted(db)) - empty) / RAW_BYTES;
    await studio.installation.run("cleanup-states", "--yes");

    const peers = [
      `Dogear during the retention period ${figure(retained)}`,
      `plain INSERT ${await peer(bench, "floor")}`,
      `DBOS ${await peer(bench, "DBOS")}`,
      `LangGraph ${await peer(bench, "LangGraph")} (${await peer(bench, "LangGraph", true)} with its delta channel)`,
    ];
    return {
      "disk-over-text": { value: ((await compacted(db)) - empty) / RAW_BYTES, beside: peers.join(", ") },
      "disk-growth": {
        value: atEnd / halfway,
        beside: `bytes per lesson: ${figure(halfway)}, then ${figure(atEnd)}`,
      },
    };
  },

  /** A course's cost to its worker, with a provider that answers at once. */
  async cost(bench, times) {
    const studio = await Studio.open(bench, { chunkCharacters: 2000 });
    const memory = await watchMemory(bench, await studio.installation.startWorker());
    const course = await studio.create("bread", modulesOf(LESSONS / PER_MODULE, PER_MODULE * times));
    const startedAt = Date.now();
    await studio.start(course, { onlyLessons: true });
    const ms = Number((await studio.completed(course)).movedAt) - startedAt;
    await studio.check(course);
    return { ms, megabytes: memory.peak - memory.first };
  },
});
