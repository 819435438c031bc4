import { EventEmitter, once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { DBOS } from "@dbos-inc/dbos-sdk";
import { timed } from "../harness/rounds.ts";
import { CONNECTIONS, type Contender, count, type Resumed, work } from "./contender.ts";

const signals = new EventEmitter();

async function sumOfSteps(steps: number): Promise<number> {
  let sum = 0;
  for (let step = 1; step <= steps; step++) {
    sum += (await DBOS.runStep(() => work(step), { name: "step" })).step;
  }
  return sum;
}

const counting = DBOS.registerWorkflow(sumOfSteps, { name: "counting" });

// The clock starts when the function is entered, so DBOS is not charged for the wait in its queue.
const stopping = DBOS.registerWorkflow(
  async (steps: number) => {
    const startedAt = performance.now();
    const sum = await sumOfSteps(steps);
    const announce = async () => {
      signals.emit("new-step", { ms: performance.now() - startedAt, sum });
      await once(signals, "cancelled");
    };
    try {
      for (;;) await DBOS.runStep(announce, { name: "new" });
    } finally {
      signals.emit("left");
    }
  },
  { name: "stopping" },
);

// The texts stay out of its input and its result, both of which DBOS would store as well.
const lessons = { given: [] as string[], kept: [] as string[] };
const writing = DBOS.registerWorkflow(
  async () => {
    for (const text of lessons.given)
      lessons.kept.push(await DBOS.runStep(async () => text, { name: "lesson" }));
  },
  { name: "writing" },
);

const beginning = DBOS.registerWorkflow(async () => void signals.emit("begun"), { name: "beginning" });

async function stopAtNewStep(name: string, start: () => Promise<unknown>): Promise<Resumed> {
  const [[resumed]] = await Promise.all([once(signals, "new-step"), start()]);
  await DBOS.cancelWorkflow(name);
  signals.emit("cancelled");
  await once(signals, "left");
  return resumed;
}

export async function open(url: string): Promise<Contender> {
  DBOS.setConfig({
    name: "bench",
    systemDatabaseUrl: url,
    systemDatabasePoolSize: CONNECTIONS,
    logLevel: "error",
  });
  await DBOS.launch();
  let queue: Promise<{ name: string }> | undefined;
  return {
    runSteps: (name, steps) => DBOS.withNextWorkflowID(name, () => counting(steps)),
    committedSteps: (db) => count(db, "dbos.operation_outputs WHERE function_name = 'step'"),
    async runAndStop(name, steps) {
      await stopAtNewStep(name, () => DBOS.startWorkflow(stopping, { workflowID: name })(steps));
    },
    resume: (name) => stopAtNewStep(name, () => DBOS.resumeWorkflow(name)),
    async writeLessons(texts) {
      lessons.given = texts;
      await writing();
      return lessons.kept;
    },
    async enqueue() {
      queue ??= DBOS.registerQueue("bench");
      const queueName = (await queue).name;
      // Its queue is polled once a second, and a click comes at any moment of that second.
      await sleep(Math.random() * 1000);
      return timed(() =>
        Promise.all([once(signals, "begun"), DBOS.startWorkflow(beginning, { queueName })()]),
      );
    },
  };
}
