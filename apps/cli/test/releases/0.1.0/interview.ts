// A program written against this release, with two runs in the dump beside it. Never edit it.

import { defineAgent, defineWorkflow, z } from "dogear";

const guest = defineAgent({
  kind: "guest",
  async run(ctx, rounds: number) {
    const mine = ctx.variables({ answered: 0 });
    while (mine.answered < rounds) {
      await ctx.call(`round ${mine.answered + 1}`, async (ctx) => {
        const { from, body } = (await ctx.receive("question", { schema: z.string(), timeoutMs: 3e12 })) ?? {
          from: "workflow",
          body: "",
        };
        await ctx.send("answer", from, await ctx.text("answer", { prompt: body }));
      });
      mine.answered++;
    }
    return mine.answered;
  },
});

export default defineWorkflow({
  name: "interview",
  input: z.object({ topic: z.string(), rounds: z.int() }),
  phases: ["talk", "publish"],
  async run(ctx, { topic, rounds }) {
    await ctx.enter("talk");
    await ctx.sleep("settle in", 1);
    const other = await ctx.spawn("guest", guest, rounds);
    const answers: unknown[] = [];
    for (let round = 1; round <= rounds; round++) {
      await ctx.broadcast(`question ${round}`, `Question ${round} on ${topic}`);
      answers.push((await ctx.receive(`answer ${round}`, { from: other })).body);
    }
    const answered = await ctx.join(other);
    await ctx.enter("publish");
    const { approved } = await ctx.approval("publish", "Publish the interview?");
    return ctx.step("count", answers, () => ({ approved, answered, answers }), { version: 2 });
  },
});
