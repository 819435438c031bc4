import { deferred } from "@dogear/state";
import type { Bench } from "../harness/bench.ts";
import { defineMeasure } from "../harness/measure.ts";
import { figure } from "../harness/statistics.ts";
import { LESSON_BYTES } from "../workloads/prose.ts";
import { Studio } from "../workloads/studio.ts";
import { watchMemory } from "../workloads/watch.ts";

const COURSES = 25;
const STREAMS_PER_COURSE = 20;
/** Sixty tokens a second, as a real model streams. */
const CHARACTERS_PER_SECOND = 240;

/** No stream ends until all have begun, so they are sure to be in flight at once. */
async function stream(bench: Bench, courses: number, chunkCharacters: number) {
  const studio = await Studio.open(bench, { chunkCharacters, env: { DOGEAR_WORKER_RUNS: String(courses) } });
  const allBegun = deferred();
  studio.provider.script(() => {
    if (studio.provider.requests.length === courses * STREAMS_PER_COURSE) allBegun.resolve();
    return {
      charactersPerSecond: CHARACTERS_PER_SECOND,
      hold: { after: LESSON_BYTES - 1, until: allBegun.promise },
    };
  });
  const created = [];
  for (let number = 1; number <= courses; number++)
    created.push(await studio.create(`course-${number}`, [STREAMS_PER_COURSE]));
  const memory = await watchMemory(bench, await studio.installation.startWorker());

  const startedAt = Date.now();
  let endedAt = startedAt;
  for (const course of created)
    await studio.start(course, { concurrency: STREAMS_PER_COURSE, onlyLessons: true });
  for (const course of created) endedAt = Math.max(endedAt, Number((await studio.completed(course)).movedAt));
  for (const course of created) await studio.check(course);
  await bench.close();
  return { memory, leases: studio.leases, ms: endedAt - startedAt };
}

export const streams = defineMeasure({
  name: "streams",
  title: "One worker with 500 streams in flight",
  targets: [
    { name: "streams-megabytes", label: "peak resident memory", unit: "MB", atMost: 500 },
    { name: "streams-leases-lost", label: "leases lost", unit: "", atMost: 0 },
  ],

  async run(bench) {
    const { memory, leases, ms } = await stream(bench, COURSES, 24);
    const times = `all written in ${figure(ms / 1000)} s, and one stream takes ${figure(LESSON_BYTES / CHARACTERS_PER_SECOND)} s`;
    return {
      "streams-megabytes": { value: memory.peak, beside: `idle ${figure(memory.first)} MB; ${times}` },
      "streams-leases-lost": {
        value: leases.lost.size,
        beside: `least time left on a lease ${figure(leases.closestMs)} ms`,
      },
    };
  },

  // In larger pieces, or the fake provider would need more than the whole machine for 5,000 streams.
  async cost(bench, times) {
    const { memory, ms } = await stream(bench, COURSES * times, 1000);
    return { ms, megabytes: memory.peak - memory.first };
  },
});
