import { decodeText } from "@dogear/formats/text";
import type { Llm } from "@dogear/llm";
import type { RevisionRef, RunContext } from "@dogear/state";
import type { Order } from "../model/order.ts";
import type { Phase } from "../model/stages.ts";

/** What every stage of the course workflow works with. */
export interface Job {
  ctx: RunContext;
  llm: Llm;
  order: Order;
  /** The same, with another stage's model. */
  forStage(phase: Phase): Job;
}

export async function readText(ctx: RunContext, revision: RevisionRef): Promise<string> {
  return decodeText(await ctx.read(revision));
}
