// support-agent.ts, on the Vercel AI SDK. It needs `npm install ai@6 @ai-sdk/openai@3`.
// While the run's model is the demo, `simulate` answers. With any other, the SDK calls OpenAI.
//
//   npx dogear run examples/support-agent-ai-sdk.ts
//   npx dogear send support-ai-sdk reply --data '{"text":"It is A-17."}'
//   npx dogear run examples/support-agent-ai-sdk.ts

import { createOpenAI } from "@ai-sdk/openai";
import { generateText, stepCountIs, tool, wrapLanguageModel } from "ai";
import { type Context, defineWorkflow } from "dogear";
import { durable, stepOf } from "dogear/ai";
import * as shop from "./support/shop.ts";

const steps = {
  look_up_order: tool({
    description: "Says what an order held, and what was paid.",
    inputSchema: shop.order,
    execute: ({ order }, options) => shop.findOrder(order, stepOf(options)),
  }),
  refund: tool({
    description: "Pays money back to the customer.",
    inputSchema: shop.refund,
    execute: (refund, options) => shop.payBack(refund, stepOf(options)),
  }),
};

/** It waits, so it cannot be one step. It uses `ctx` itself, and is not given to `durable`. */
const askCustomer = (ctx: Context) =>
  tool({
    description: "Asks the customer a question, and waits for the reply.",
    inputSchema: shop.question,
    execute: ({ question }, { toolCallId }) =>
      ctx.call(`ask_customer ${toolCallId}`, async (ctx) => {
        await ctx.step("write", question, () => console.error(`To the customer: ${question}`));
        return (await ctx.event("wait", "reply", { schema: shop.reply })).text;
      }),
  });

export default defineWorkflow({
  name: "support-ai-sdk",
  input: shop.ticket,
  events: { reply: shop.reply },
  async run(ctx, { message }) {
    const { middleware, tools } = durable(ctx, "ticket", {
      tools: steps,
      toolOptions: {
        look_up_order: { retry: { attempts: 3, baseMs: 50 } },
        refund: { approval: shop.askAboveTwenty, ...shop.FEE },
      },
      simulate: shop.simulate,
    });
    const result = await generateText({
      model: wrapLanguageModel({ model: createOpenAI()("gpt-6-luna"), middleware }),
      system: shop.INSTRUCTIONS,
      prompt: message,
      tools: { ask_customer: askCustomer(ctx), ...tools },
      stopWhen: stepCountIs(8),
    });
    return { answer: result.text, turns: result.steps.length };
  },
});
