import { modelSchema } from "@dogear/llm";
import type { RunView } from "@dogear/state";
import { z } from "zod";

/** What a person confirmed for a workflow's run. Every takeover continues with exactly this. */
export const orderSchema = z.object({
  format: z.literal(1),
  model: modelSchema,
  /** As it was given: the workflow's schema parses it again at every resume. */
  input: z.unknown().optional(),
  /** For a dashboard, which has not loaded the workflow. */
  phases: z.array(z.string()),
  /** As it was named to `dogear run`, for the commands that are suggested. */
  file: z.string().optional(),
  /** It was picked by name, so it may not be the file's default. */
  picked: z.boolean().optional(),
});
export type Order = z.infer<typeof orderSchema>;

export function orderOf({ input }: Pick<RunView, "input">): Order {
  return orderSchema.parse(JSON.parse(input));
}
