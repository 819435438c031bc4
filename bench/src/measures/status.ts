import assert from "node:assert/strict";
import { execFile } from "node:child_process";
import { promisify } from "node:util";
import { cleanEnvironment } from "@dogear/testing";
import { forLoopback } from "@dogear/testing/processes";
import { defineMeasure } from "../harness/measure.ts";
import { interleave, timed } from "../harness/rounds.ts";
import { figure, median } from "../harness/statistics.ts";
import { Studio, USUAL_COURSE } from "../workloads/studio.ts";

const TRIES_PER_ROUND = 3;

export const status = defineMeasure({
  name: "status",
  title: "dogear status",
  targets: [{ name: "status-seconds", label: "median, of the slower form", unit: "s", atMost: 1 }],

  async run(bench) {
    const studio = await Studio.open(bench, { chunkCharacters: 2000 });
    const worker = await studio.installation.startWorker();
    const course = await studio.create("bread", USUAL_COURSE);
    await studio.start(course);
    await studio.check(course);
    await worker.kill("SIGTERM");

    const ask = async (...args: string[]) => {
      const { stdout } = await studio.installation.run("status", ...args);
      assert.match(stdout, /22 of 22|22\/22/);
    };
    const env = forLoopback(cleanEnvironment());
    const commands = {
      list: () => ask(),
      course: () => ask(course.slug),
      node: () => promisify(execFile)(process.execPath, ["--eval", ""], { env }),
    };
    const times = await interleave(bench.rounds * TRIES_PER_ROUND, ["list", "course", "node"], (name) =>
      timed(commands[name]),
    );

    const [list, one, node] = [median(times("list")), median(times("course")), median(times("node"))];
    return {
      "status-seconds": {
        value: Math.max(list, one) / 1000,
        beside: `ms: all courses ${figure(list)}, one of 22 lessons ${figure(one)}, bare Node ${figure(node)}`,
      },
    };
  },
});
