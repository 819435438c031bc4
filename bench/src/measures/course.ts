import assert from "node:assert/strict";
import { setTimeout as sleep } from "node:timers/promises";
import { isLesson, kindOf } from "@dogear/testing/course-answers";
import { type FakeRequest, tokensIn } from "@dogear/testing/fake-provider";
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
    {
      name: "shared-prompt-cached",
      label: "of the lessons' shared prompt, read from the cache",
      unit: "%",
      atLeast: 70,
    },
  ],

  async run(bench) {
    const studio = await Studio.open(bench, { chunkCharacters: 2000 });
    const { provider } = studio;
    provider.script(() => ({ hold: { after: 0, until: sleep(LATENCY_MS) } }));
    await studio.installation.startWorker();

    const times: number[] = [];
    let requests: FakeRequest[] = [];
    for (let round = 1; round <= bench.rounds; round++) {
      const course = await studio.create(`course-${round}`, USUAL_COURSE);
      const [startedAt, before] = [Date.now(), provider.requests.length];
      await studio.start(course, { concurrency: CONCURRENCY, blueprint: true, factCheck: true });
      times.push(Number((await studio.completed(course)).movedAt) - startedAt);
      await studio.check(course);
      requests = provider.requests.slice(before);
    }
    assert.equal(
      new Set(requests.map(({ subject }) => subject)).size,
      requests.length,
      "A call was repeated.",
    );

    // Each of the blueprint's calls needs the one before it, and the rest need them all. No order could be quicker.
    const inTurn = requests.filter(({ subject }) => kindOf(subject) === "blueprint").length;
    const others = requests.length - inTurn;
    const criticalMs = (inTurn + Math.ceil(others / CONCURRENCY)) * LATENCY_MS;

    const lessons = requests.filter(({ subject }) => isLesson(subject));
    const unguided = lessons.filter(({ system }) => !system.includes("<course_blueprint>"));
    assert.equal(unguided.length, 0, "Some lessons were written without the blueprint.");
    const sum = (tokens: (request: FakeRequest) => number) =>
      lessons.reduce((all, each) => all + tokens(each), 0);
    const [shared, read] = [sum(({ system }) => tokensIn(system)), sum(({ billed }) => billed.cacheRead)];

    bench.say(`${times.map(figure).join("  ")} ms`);
    return {
      "course-vs-critical-path": {
        value: median(times) / criticalMs,
        beside: `ms: Start to completed ${figure(median(times))}, ${inTurn} calls in turn and ${others} eight at a time ${figure(criticalMs)}`,
      },
      "shared-prompt-cached": {
        value: (100 * read) / shared,
        beside: `tokens: ${figure(read)} of ${figure(shared)}, in ${lessons.length} lessons`,
      },
    };
  },
});
