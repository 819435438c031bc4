import { connect } from "@dogear/db";
import { appendWithin, confirmRun, defineWorkflow, Executor, LEASE_MS, transact } from "@dogear/state";
import { z } from "zod";
import { CONNECTIONS, type Contender, count, work } from "./contender.ts";

export async function open(url: string): Promise<Contender> {
  const db = connect(url, { connections: CONNECTIONS });
  const holder = { name: "the benchmark", kind: "terminal", leaseMs: LEASE_MS } as const;
  const sums = new Map<string, number>();
  let newStepAt = Number.NaN;
  const workflow = defineWorkflow({
    name: "counting",
    input: z.object({ name: z.string(), steps: z.int(), stops: z.boolean() }),
    phases: [],
    async run(ctx, { name, steps, stops }) {
      let sum = 0;
      for (let step = 1; step <= steps; step++)
        sum += (await ctx.step(`step-${step}`, step, () => work(step))).step;
      sums.set(name, sum);
      if (!stops) return undefined;
      return ctx.step("new", null, () => {
        newStepAt = performance.now();
        throw new Error("Stopped, to be resumed.");
      });
    },
  });
  const executor = new Executor({ db, holder, workflows: [workflow] });

  async function run(name: string, steps: number, stops: boolean): Promise<number> {
    const confirmed = await transact(db, async (tx) => {
      const create = { slug: name, kind: "workflow", title: name };
      const { id } = await tx.workspace.upsert({ where: { slug: name }, create, update: {} });
      const input = { name, steps, stops };
      return appendWithin(tx, { workspaceId: id, actor: holder.name }, (log) =>
        confirmRun(log, { workflow: workflow.name, service: "none", input, budgetMicros: null, holder }),
      );
    });
    if (confirmed.kind === "confirmed" && confirmed.lease) await executor.execute(confirmed.lease).done;
    return sums.get(name) ?? 0;
  }

  return {
    runSteps: (name, steps) => run(name, steps, false),
    committedSteps: (reader) => count(reader, "step WHERE key LIKE '/step-%'"),
    runAndStop: async (name, steps) => void (await run(name, steps, true)),
    async resume(name, steps) {
      const startedAt = performance.now();
      const sum = await run(name, steps, true);
      return { ms: newStepAt - startedAt, sum };
    },
  };
}
