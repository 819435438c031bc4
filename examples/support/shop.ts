// What the two support agents share: a make-believe shop, and the demo model's part.

import { type ChatMessage, type SimulatedTurn, type Step, type ToolStep, z } from "dogear";

export const ticket = z.object({
  message: z.string().default("My teapot arrived with a cracked lid. I would like my money back."),
});

export const INSTRUCTIONS =
  "You answer a tea shop's customers. Ask for the order's number if you lack it, look the order up, " +
  "and refund what arrived broken. Then tell the customer what you did, in two sentences.";

export const question = z.object({ question: z.string() });
export const reply = z.object({ text: z.string() });
export const order = z.object({ order: z.string().describe("Its number, such as A-17") });
export const refund = order.extend({ usd: z.number().positive() });

const ORDERS = new Map([["A-17", { item: "Teapot", paidUsd: 42, status: "delivered" }]]);

/** The shop's server is always too busy for the first request. */
export function findOrder(number: string, { attempt }: Step) {
  if (attempt === 1) throw new Error("503 Service Unavailable");
  return ORDERS.get(number) ?? `There is no order ${number}.`;
}

/** Give a real payment service `step.idempotencyKey`, and it pays once even if a crash has this run twice. */
export async function payBack({ order, usd }: z.infer<typeof refund>, step: ToolStep) {
  await step.charge({ usd: FEE.maxUsd });
  return { order, refundedUsd: usd };
}

/** The payment service's fee. Under the name "demo", it counts as simulated money. */
export const FEE = { maxUsd: 0.02, model: "demo" };

export const askAboveTwenty = ({ order, usd }: z.infer<typeof refund>) =>
  usd > 20 && `Refund $${usd} for order ${order}?`;

export function simulate(messages: readonly ChatMessage[]): SimulatedTurn {
  const call = (name: string, input: object) => ({ toolCalls: [{ name, input }] });
  const last = messages.at(-1);
  const order = /[A-Z]-\d+/.exec(messages.map(({ content }) => content).join(" "))?.[0];
  if (last?.role !== "tool" || last.name === "ask_customer") {
    if (order) return call("look_up_order", { order });
    if (last?.role !== "tool") return call("ask_customer", { question: "What is the number of your order?" });
  } else if (last.name === "look_up_order" && ORDERS.has(order ?? "")) {
    return call("refund", { order, usd: ORDERS.get(order ?? "")?.paidUsd });
  } else if (last.name === "refund" && !last.isError) {
    return `I am sorry about that. I have refunded order ${order} in full. (simulated)`;
  }
  return "I am sorry that I could not refund that. A colleague will write to you. (simulated)";
}
