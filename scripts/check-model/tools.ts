import assert from "node:assert/strict";
import { join } from "node:path";
import { z } from "zod";
import type { Trial } from "./trial.ts";

/** The model cannot know the price, so an answer that has it came through the tool. */
const PRICE = "37";

export const WITH_A_TOOL = {
  "workflow.ts": `import { defineTool, defineWorkflow, z } from "dogear";

const get_price = defineTool({
  description: "Gets the price of a tea.",
  input: z.object({ tea: z.string().describe("The name of the tea") }),
  approval: true,
  run: ({ tea }) => ({ tea, dollars: ${PRICE} }),
});

export default defineWorkflow({
  name: "price",
  async run(ctx) {
    const system = "You are an expert in composing functions. You know no prices, and must make a function call to get one.";
    const messages = [{ role: "user", content: "Call the function get_price for the tea sencha." }];
    return ctx.chat("price", { system, messages, tools: { get_price }, maxTurns: 4, maxTokens: 150 });
  },
});
`,
};

const report = z.object({
  result: z.object({
    text: z.string(),
    turns: z.number(),
    messages: z.array(z.object({ role: z.string(), content: z.string(), isError: z.boolean().optional() })),
  }),
});

/** One process gets the model's call and ends at the approval. Another runs the tool, and must not ask for that turn again. */
export async function callTool(trial: Trial): Promise<void> {
  const run = (...flags: string[]) =>
    trial.dogear.spawn("run", join(trial.name, "workflow.ts"), "--slug", trial.name, "--json", ...flags)
      .ended;
  const first = await run();
  assert.equal(first.code, 5, `The model called no tool:\n${first.stdout}${first.stderr}`);
  const second = await run("--yes");
  assert.equal(second.code, 0, `The chat did not end:\n${second.stdout}${second.stderr}`);

  const { text, turns, messages } = report.parse(JSON.parse(second.stdout)).result;
  const results = messages.filter(({ role, isError }) => role === "tool" && !isError);
  assert(results.length > 0, "The tool did not run.");
  assert.equal(
    trial.calls.filter(({ stop }) => stop !== "length" && stop !== "max_tokens").length,
    turns,
    "A turn was asked for twice.",
  );
  trial.note(`In ${turns} turns, the tool answered ${results.map(({ content }) => content).join(", ")}.`);
  trial.note(`The model ${text.includes(PRICE) ? "used" : "did not use"} that: ${JSON.stringify(text)}`);
}
