import { type Model, type ModelMenu, modelSchema } from "@dogear/llm";
import {
  isFinal,
  latestRun,
  type Reader,
  type RunView,
  type Shape,
  shapeOf,
  shapeSchema,
} from "@dogear/state";
import { type ZodType, z } from "zod";
import { findWorkflow } from "./workspace.ts";

/** What a person confirmed for a workflow's run. Every takeover continues with exactly this. */
export const orderSchema = z.object({
  format: z.literal(1),
  model: modelSchema,
  /** As it was given: the workflow's schema parses it again at every resume. */
  input: z.unknown().optional(),
  /** For a dashboard, which has not loaded the workflow. */
  phases: z.array(z.string()),
  /** The events that the workflow declares, for senders, who have not loaded it either. */
  events: z.record(z.string(), shapeSchema).optional(),
  /** As it was named to `dogear run`, for the commands that are suggested. */
  file: z.string().optional(),
  /** It was picked by name, so it may not be the file's default. */
  picked: z.boolean().optional(),
});
export type Order = z.infer<typeof orderSchema>;

export function orderOf({ input }: Pick<RunView, "input">): Order {
  return orderSchema.parse(JSON.parse(input));
}

export function shapesOf(events: Record<string, ZodType> | undefined): Record<string, Shape> | undefined {
  return (
    events && Object.fromEntries(Object.entries(events).map(([name, schema]) => [name, shapeOf(schema)]))
  );
}

/** The model to start a slug's run with. It may ask a server, so it is settled before anything is locked. */
export async function modelForWorkflow(
  db: Reader,
  slug: string,
  menu: ModelMenu,
  { model, fresh }: { model?: string | undefined; fresh?: boolean | undefined },
): Promise<Model> {
  const ref = await findWorkflow(db, slug);
  const run = ref && (await latestRun(db, ref.id));
  return menu.pick(
    db,
    model,
    run && { model: orderOf(run).model, continues: !isFinal(run.status) && !fresh },
  );
}
