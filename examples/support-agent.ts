// A model with tools. One is retried, one costs money and needs an approval, and one waits for the customer.
// Kill it at any point, and run it again.
//
//   npx dogear run examples/support-agent.ts
//   npx dogear send support reply --data '{"text":"It is A-17."}'
//   npx dogear run examples/support-agent.ts

import { defineTool, defineWorkflow } from "dogear";
import * as shop from "./support/shop.ts";

const tools = {
  ask_customer: defineTool({
    description: "Asks the customer a question, and waits for the reply.",
    input: shop.question,
    async workflow({ question }, ctx) {
      await ctx.step("write", question, () => console.error(`To the customer: ${question}`));
      return (await ctx.event("wait", "reply", { schema: shop.reply })).text;
    },
  }),
  look_up_order: defineTool({
    description: "Says what an order held, and what was paid.",
    input: shop.order,
    retry: { attempts: 3, baseMs: 50 },
    run: ({ order }, step) => shop.findOrder(order, step),
  }),
  refund: defineTool({
    description: "Pays money back to the customer.",
    input: shop.refund,
    approval: shop.askAboveTwenty,
    ...shop.FEE,
    run: shop.payBack,
  }),
};

export default defineWorkflow({
  name: "support",
  input: shop.ticket,
  events: { reply: shop.reply },
  async run(ctx, { message }) {
    const { text, turns } = await ctx.chat("ticket", {
      system: shop.INSTRUCTIONS,
      messages: [{ role: "user", content: message }],
      tools,
      maxTurns: 8,
      simulate: shop.simulate,
    });
    return { answer: text, turns };
  },
});
