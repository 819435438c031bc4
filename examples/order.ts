// A step that is tried again, and a wait for an event from outside that holds no process.
//
//   npx dogear run examples/order.ts --input '{"item":"rye starter"}'
//   npx dogear send order paid --data '{"amount":12}'
//   npx dogear run examples/order.ts

import { defineWorkflow, z } from "dogear";

const payment = z.object({
  amount: z.number().positive().describe("In dollars."),
  method: z.enum(["card", "transfer"]).default("card"),
});

export default defineWorkflow({
  name: "order",
  input: z.object({
    item: z.string().min(1).describe("What was ordered."),
    count: z.int().min(1).default(1),
    giftWrap: z.boolean().default(false),
  }),
  events: { paid: payment },
  async run(ctx, order) {
    const reserved = await ctx.step(
      "reserve",
      order,
      ({ attempt }) => {
        if (attempt === 1) throw new Error("The warehouse is busy. (simulated)");
        return `${order.count} × ${order.item}`;
      },
      { retry: { attempts: 3, baseMs: 200 }, timeoutMs: 10_000 },
    );

    const paid = await ctx.event("payment", "paid", { schema: payment, timeoutMs: 24 * 60 * 60_000 });
    return paid ? { reserved, paid } : { reserved, expired: true };
  },
});
