// A seller spawns a buyer, and they haggle inside nested calls.
//
//   npx dogear run examples/negotiation.ts
//
// Stop it however you like, with Ctrl+C or kill -9, and run it again. It says which agents it restored and
// where each of them stood, and goes on from the next turn.

import { type Context, defineAgent, defineWorkflow, z } from "dogear";

const TOPICS = ["price", "delivery", "warranty"] as const;
type Topic = (typeof TOPICS)[number];

/** What each side first asks for, and the unit of it. */
const OPENINGS = {
  price: { seller: 900, buyer: 500, unit: "euros" },
  delivery: { seller: 30, buyer: 4, unit: "days" },
  warranty: { seller: 6, buyer: 36, unit: "months" },
};

const input = z.object({
  item: z.string().default("a second-hand piano"),
  /** On each topic. A round is two turns. */
  rounds: z.int().min(1).max(1000).default(5),
});
type Sale = z.infer<typeof input>;

const offer = z.object({ text: z.string(), amount: z.number() });

interface Side {
  role: "seller" | "buyer";
  partner: string;
  sale: Sale;
  /** All that has been said, which every prompt repeats. */
  said: string[];
}

const buyer = defineAgent({
  kind: "buyer",
  run: (ctx, { sale, seller }: { sale: Sale; seller: string }) =>
    negotiate(ctx, { role: "buyer", partner: seller, sale, said: [] }),
});

const seller = defineAgent({
  kind: "seller",
  async run(ctx, sale: Sale) {
    const { id } = await ctx.spawn("buyer", buyer, { sale, seller: ctx.self.id });
    return negotiate(ctx, { role: "seller", partner: id, sale, said: [] });
  },
});

function negotiate(ctx: Context, side: Side) {
  return ctx.call("negotiate", async (ctx) => {
    const { agreed } = ctx.variables({ agreed: {} as Partial<Record<Topic, number>> });
    for (const topic of TOPICS) agreed[topic] = await ctx.call(topic, (ctx) => haggle(ctx, side, topic));
    return agreed;
  });
}

/** Each side gives a little ground in every round, and in the last they meet. */
async function haggle(ctx: Context, side: Side, topic: Topic): Promise<number> {
  const { role, sale } = side;
  const opening = OPENINGS[topic];
  const middle = (opening.seller + opening.buyer) / 2;
  const offers = ctx.variables({ mine: opening[role], theirs: null as number | null });

  for (let round = 1; round <= sale.rounds; round++) {
    await ctx.call(`round ${round}`, async (ctx) => {
      if (role === "buyer") offers.theirs = await listen(ctx, side);
      const conceded = sale.rounds === 1 ? 1 : (round - 1) / (sale.rounds - 1);
      offers.mine = Math.round(opening[role] + (middle - opening[role]) * conceded);
      await speak(ctx, side, topic, offers.mine, offers.mine === offers.theirs);
      if (role === "seller") offers.theirs = await listen(ctx, side);
    });
  }
  return offers.mine;
}

async function speak(ctx: Context, side: Side, topic: Topic, amount: number, agrees: boolean): Promise<void> {
  const terms = `${amount} ${OPENINGS[topic].unit}`;
  const text = await ctx.text("offer", {
    system: `You are the ${side.role} of ${side.sale.item}. Answer in one or two sentences.`,
    prompt: [...side.said, `Now ${agrees ? "accept" : "propose"} ${terms} for the ${topic}.`].join("\n"),
    maxTokens: 200,
    simulate: () =>
      agrees
        ? `On the ${topic} we have a deal, then: ${terms}, and not a word more about it. (simulated)`
        : `I have thought about the ${topic}, and the best that I can do for you is ${terms}. (simulated)`,
  });
  side.said.push(`You: ${text}`);
  await ctx.send("offer", side.partner, { text, amount });
}

async function listen(ctx: Context, side: Side): Promise<number> {
  const { body } = await ctx.receive("their offer", { from: side.partner, schema: offer });
  side.said.push(`They: ${body.text}`);
  return body.amount;
}

export default defineWorkflow({
  name: "negotiation",
  input,
  run: async (ctx, sale) => ctx.join(await ctx.spawn("seller", seller, sale)),
});
