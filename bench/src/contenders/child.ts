import assert from "node:assert/strict";
import { randomUUID } from "node:crypto";
import { connect } from "@dogear/db";
import { z } from "zod";
import { timed } from "../harness/rounds.ts";
import { lessonText } from "../workloads/prose.ts";
import { executed } from "./contender.ts";
import { contenderName, type Job, jobSchema } from "./protocol.ts";

const MODULES = {
  Dogear: () => import("./dogear.ts"),
  floor: () => import("./floor.ts"),
  DBOS: () => import("./dbos.ts"),
  LangGraph: () => import("./langgraph.ts"),
};

const [name, url] = z.tuple([contenderName, z.string()]).parse(process.argv.slice(2));
const contender = await (await MODULES[name]()).open(url);
const witness = connect(url, { connections: 1 });
const sumUpTo = (steps: number) => (steps * (steps + 1)) / 2;

/** Checks, on a connection of its own, that each step ran once and was committed. */
async function doing<T>(steps: number, work: () => Promise<T>): Promise<T> {
  const before = { executed: executed.steps, committed: await contender.committedSteps(witness) };
  const result = await work();
  assert.equal(executed.steps - before.executed, steps, `${name} ran the wrong number of steps.`);
  const committed = (await contender.committedSteps(witness)) - before.committed;
  assert.equal(committed, steps, `${name} committed the wrong number of steps.`);
  return result;
}

async function millisecondsFor(job: Job): Promise<number> {
  const checkSum = (sum: number, steps: number) =>
    assert.equal(sum, sumUpTo(steps), `${name} gave a wrong result.`);
  switch (job.kind) {
    case "steps": {
      const run = () =>
        contender.runSteps(`run-${randomUUID()}`, job.steps).then((sum) => checkSum(sum, job.steps));
      return doing(job.runs * job.steps, () =>
        timed(() => Promise.all(Array.from({ length: job.runs }, run))),
      );
    }
    case "run-and-stop":
      return doing(job.steps, () => timed(() => contender.runAndStop(job.name, job.steps)));
    case "lessons": {
      const texts = Array.from({ length: job.count }, (_, index) => lessonText(`Lesson ${index}`));
      return timed(async () => assert.deepEqual(await contender.writeLessons?.(texts, job), texts));
    }
    case "enqueue":
      assert(contender.enqueue, `${name} has no queue.`);
      return contender.enqueue();
    case "resume":
      return doing(0, async () => {
        const { ms, sum } = await contender.resume(job.name, job.steps);
        checkSum(sum, job.steps);
        return ms;
      });
  }
}

// A job that throws ends this process, which its parent reports.
process.on("message", async (message) => {
  const before = process.memoryUsage.rss();
  let peak = before;
  const look = () => {
    peak = Math.max(peak, process.memoryUsage.rss());
  };
  const looking = setInterval(look, 50);
  const ms = await millisecondsFor(jobSchema.parse(message));
  clearInterval(looking);
  look();
  process.send?.({ ms, megabytes: (peak - before) / 1e6 });
});
process.on("disconnect", () => process.exit());
process.send?.("ready");
