import { EventEmitter, once } from "node:events";
import { DBOS } from "@dbos-inc/dbos-sdk";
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
  return {
    runSteps: (name, steps) => DBOS.withNextWorkflowID(name, () => counting(steps)),
    committedSteps: (db) => count(db, "dbos.operation_outputs WHERE function_name = 'step'"),
    async runAndStop(name, steps) {
      await stopAtNewStep(name, () => DBOS.startWorkflow(stopping, { workflowID: name })(steps));
    },
    resume: (name) => stopAtNewStep(name, () => DBOS.resumeWorkflow(name)),
  };
}
