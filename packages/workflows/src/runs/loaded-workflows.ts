import { randomBytes } from "node:crypto";
import type { Database } from "@dogear/db";
import { DogearError, listBriefly } from "@dogear/errors";
import type { Authority, ModelMenu } from "@dogear/llm";
import { liveOffers, type Reader, schemaOf, shapeOf, shapeSchema } from "@dogear/state";
import { z } from "zod";
import type { Workflow } from "../api/define.ts";
import { budgetSchema } from "./confirm-order.ts";
import { shapesOf } from "./order.ts";
import { startWorkflow } from "./start-workflow.ts";

// The database holds no code. A worker tells it what it has loaded, which is enough to check an input and queue a run.

const offerSchema = z.object({
  name: z.string(),
  phases: z.array(z.string()),
  input: shapeSchema.optional(),
  events: z.record(z.string(), shapeSchema).optional(),
  schedule: z.object({ cron: z.string(), budgetUsd: budgetSchema }).optional(),
});
export type LoadedWorkflow = z.infer<typeof offerSchema>;

export function offerOf({ name, phases = [], input, events, schedule }: Workflow): LoadedWorkflow {
  return {
    name,
    phases: [...phases],
    input: input && shapeOf(input),
    events: shapesOf(events),
    schedule: schedule && { cron: schedule.cron, budgetUsd: schedule.budgetUsd },
  };
}

/** By name. Where workers have different versions of one, the last to start speaks for it. */
export async function loadedWorkflows(db: Reader): Promise<LoadedWorkflow[]> {
  const offers = z.array(offerSchema).parse(await liveOffers(db));
  const latest = new Map(offers.map((offer) => [offer.name, offer]));
  return [...latest.values()].sort((a, b) => a.name.localeCompare(b.name));
}

export const startingSchema = z.object({
  slug: z.string().max(200).optional(),
  input: z.unknown().optional(),
  budgetUsd: budgetSchema,
  model: z.string().max(200).optional(),
});

/** Queues a new run. The same request with the same slug is a repeat, which changes nothing. */
export async function startLoaded(
  db: Database,
  name: string,
  { slug = `${name}-${randomBytes(5).toString("hex")}`, ...asked }: z.infer<typeof startingSchema>,
  { menu, ...who }: Authority & { actor: string; menu: ModelMenu },
): Promise<{ slug: string; result: "started" | "repeat" }> {
  const loaded = await loadedWorkflows(db.prisma);
  const offer = loaded.find((each) => each.name === name);
  if (!offer) throw notLoaded(name, loaded);
  const workflow = { name, phases: offer.phases, input: offer.input && schemaOf(offer.input) };
  const { how } = await startWorkflow(db, workflow, {
    ...who,
    ...{ slug, input: asked.input, budgetUsd: asked.budgetUsd, events: offer.events },
    model: await menu.pick(db.prisma, asked.model),
    insist: "new",
  });
  return { slug, result: how === "started" ? "started" : "repeat" };
}

function notLoaded(name: string, loaded: readonly LoadedWorkflow[]): DogearError {
  const others =
    loaded.length > 0 ? ` The workers have ${listBriefly(loaded.map((each) => each.name))}.` : "";
  return new DogearError({
    kind: "not-found",
    code: "workflow-not-loaded",
    message: `No running worker has loaded a workflow named "${name}", so nothing was started.`,
    hint: `Start one with \`npx dogear worker --workflows FILE\`.${others}`,
  });
}
