import assert from "node:assert/strict";
import { deferred, LEASE_MS, latestRun } from "@dogear/state";
import { defineMeasure } from "../harness/measure.ts";
import { roundTripMs } from "../harness/rounds.ts";
import { figure, median } from "../harness/statistics.ts";
import { type Course, Studio } from "../workloads/studio.ts";
import { until } from "../workloads/until.ts";
import { LeaseWatch } from "../workloads/watch.ts";

const LESSONS = 8;

export const takeover = defineMeasure({
  name: "takeover",
  title: "Takeover after kill -9",
  targets: [
    { name: "takeover-seconds", label: "slowest, to the next model request", unit: "s", atMost: 5 },
    {
      name: "healthy-leases-lost",
      label: "leases that healthy workers lost, under all loads",
      unit: "",
      atMost: 0,
    },
  ],

  async run(bench) {
    const studio = await Studio.open(bench, { chunkCharacters: 24 });
    const finish = deferred();
    studio.provider.script(({ draft }) => {
      if (draft) return undefined;
      return { charactersPerSecond: 2000, hold: { after: 5000, until: finish.promise } };
    });

    // The survivor has a course of its own, which also sends each later one to the worker that will die.
    const survivor = await studio.installation.startWorker();
    const own = await studio.create("survivor", [LESSONS]);
    await studio.start(own, { onlyLessons: true });
    await studio.holderOf(own);

    const seconds: number[] = [];
    for (let round = 1; round <= bench.rounds; round++) {
      await studio.installation.startWorker();
      const course = await studio.create(`orphan-${round}`, [LESSONS]);
      await studio.start(course, { onlyLessons: true });
      const victim = await studio.holderOf(course);
      assert.notEqual(victim, survivor, "The busy worker took a run while another was idle.");
      seconds.push(await killAndTime(studio, course, () => studio.kill(victim)));
      await studio.check(course, LESSONS);
    }
    finish.resolve();
    await studio.check(own);

    bench.say(`${seconds.map(figure).join("  ")} s`);
    const bare = await roundTripMs(() => studio.db.pool.query("SELECT 1"));
    await bench.close();
    const closestMs = Math.min(...LeaseWatch.all.map(({ closestMs }) => closestMs));
    return {
      "takeover-seconds": {
        value: Math.max(...seconds),
        beside: `median ${figure(median(seconds))} s, lease ${LEASE_MS / 1000} s, bare query ${figure(bare)} ms`,
      },
      "healthy-leases-lost": {
        value: LeaseWatch.all.reduce((sum, { lost }) => sum + lost.size, 0),
        beside: `loads watched: ${LeaseWatch.all.length}; least time left on a lease ${figure(closestMs)} ms`,
      },
    };
  },
});

/** Kills at the worst moment: just after a heartbeat, with the whole lease still to run. */
async function killAndTime(studio: Studio, course: Course, kill: () => Promise<void>): Promise<number> {
  const { prisma } = studio.db;
  const drafted = { run: { workspaceId: course.id }, pieces: { some: { number: 2 } } };
  await until(async () => (await prisma.attempt.count({ where: drafted })) === LESSONS);
  const expiry = async () => Number((await latestRun(prisma, course.id))?.leaseExpiresAt);
  const before = await expiry();
  await until(async () => (await expiry()) > before, 5);

  const killedAt = Date.now();
  await kill();
  const next = await until(() => studio.requestsFor(course)[LESSONS]);
  assert(next.draft, "The takeover did not continue from the draft.");
  return (next.startedAt - killedAt) / 1000;
}
