// Steps, and a wait for a person that holds no process.
//
//   npx dogear run examples/approval.ts --input '{"topic":"rye bread"}'

import { defineWorkflow, z } from "dogear";

export default defineWorkflow({
  name: "announcement",
  input: z.object({ topic: z.string().default("sourdough") }),
  async run(ctx, { topic }) {
    const draft = await ctx.text("draft", {
      prompt: `Announce a new course on ${topic}, in two sentences.`,
      simulate: () => `Our new course on ${topic} opens soon. Come and learn with us. (simulated)`,
    });

    const { approved, by } = await ctx.approval("publish", "Publish this announcement?", draft);
    if (!approved) return { published: false };

    // A resume does not repeat a finished step, so this is the place for an e-mail or a request.
    const at = await ctx.step("publish", draft, () => new Date().toISOString());
    return { published: true, text: draft, approvedBy: by, at };
  },
});
