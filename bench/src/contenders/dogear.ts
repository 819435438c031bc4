import assert from "node:assert/strict";
import { type Context, defineWorkflow, openDogear, z } from "dogear";
import { CONNECTIONS, type Contender, count, work } from "./contender.ts";

assert.match(
  import.meta.resolve("dogear"),
  /\/dist\/index\.js$/,
  "It is the built package that is measured.",
);

const input = z.object({ steps: z.int() });
let newStep = { at: Number.NaN, sum: 0 };

async function sumOfSteps(ctx: Context, { steps }: z.infer<typeof input>): Promise<number> {
  let sum = 0;
  for (let step = 1; step <= steps; step++) {
    sum += (await ctx.step(`step-${step}`, step, () => work(step))).step;
  }
  return sum;
}

const counting = defineWorkflow({ name: "counting", input, run: sumOfSteps });

const stopping = defineWorkflow({
  name: "stopping",
  input,
  async run(ctx, given) {
    const sum = await sumOfSteps(ctx, given);
    await ctx.step("new", null, () => {
      newStep = { at: performance.now(), sum };
      throw new Error("Stopped, to be resumed.");
    });
  },
});

/** Through the public API, with its defaults: a run's time includes its report, and the cleanup of its steps. */
export async function open(databaseUrl: string): Promise<Contender> {
  const dogear = await openDogear({ databaseUrl, connections: CONNECTIONS });

  async function runAndStop(slug: string, steps: number): Promise<void> {
    const { reason } = await dogear.run(stopping, { slug, input: { steps } });
    assert.equal(reason?.message, "Stopped, to be resumed.");
  }

  return {
    async runSteps(slug, steps) {
      const report = await dogear.run(counting, { slug, input: { steps } });
      assert(report.status === "completed", report.reason?.message);
      return report.result;
    },
    committedSteps: (db) => count(db, "step WHERE key LIKE '/step-%'"),
    runAndStop,
    async resume(slug, steps) {
      const startedAt = performance.now();
      await runAndStop(slug, steps);
      return { ms: newStep.at - startedAt, sum: newStep.sum };
    },
  };
}
