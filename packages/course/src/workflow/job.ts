import type { Llm } from "@dogear/llm";
import type { RevisionRef, RunContext } from "@dogear/state";
import type { Order } from "../runs/order.ts";
import { decodeText } from "../text/decode-text.ts";

/** What every stage of the course workflow works with. */
export interface Job {
  ctx: RunContext;
  llm: Llm;
  order: Order;
}

export async function readText(ctx: RunContext, revision: RevisionRef): Promise<string> {
  return decodeText(await ctx.read(revision));
}
