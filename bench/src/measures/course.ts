import { setTimeout as sleep } from "node:timers/promises";
import { defineMeasure } from "../harness/measure.ts";
import { figure, median } from "../harness/statistics.ts";
import { Studio, USUAL_COURSE } from "../workloads/studio.ts";

/** A real lesson takes half a minute or more, beside which Dogear's own time would be lost in the noise. */
const LATENCY_MS = 2000;
const CONCURRENCY = 8;

export const course = defineMeasure({
  name: "course",
  title: "A 22-lesson course, at 2 s a call",
  targets: [
    {
      name: "course-vs-critical-path",
      label: "time, over the provider's critical path",
      unit: "×",
      atMost: 1.1,
    },
  ],

  async run(bench) {
    const studio = await Studio.open(bench, { chunkCharacters: 2000 });
    studio.provider.script(() => ({ hold: { after: 0, until: sleep(LATENCY_MS) } }));
    await studio.installation.startWorker();

    const times: number[] = [];
    for (let round = 1; round <= bench.rounds; round++) {
      const course = await studio.create(`course-${round}`, USUAL_COURSE);
      const startedAt = Date.now();
      await studio.start(course, { concurrency: CONCURRENCY });
      times.push(Number((await studio.completed(course)).movedAt) - startedAt);
      await studio.check(course);
    }

    // No order of the calls that it needs, eight at a time, could be quicker.
    const calls = USUAL_COURSE.reduce((sum, lessons) => sum + lessons + 1, 1);
    const criticalMs = Math.ceil(calls / CONCURRENCY) * LATENCY_MS;
    bench.say(`${times.map(figure).join("  ")} ms`);
    return {
      "course-vs-critical-path": {
        value: median(times) / criticalMs,
        beside: `ms: Start to completed ${figure(median(times))}, ${calls} calls eight at a time ${figure(criticalMs)}`,
      },
    };
  },
});
