import { storableText } from "@dogear/state";
import { z } from "zod";

/** Every filter but the last leaves archived courses out. */
export const FILTERS = ["all", "attention", "active", "stopped", "new", "completed", "archived"] as const;
export type Filter = (typeof FILTERS)[number];

export const overviewQuerySchema = z.object({
  /** Found anywhere in a course's title, its slug, the name of who started it or that of its workflow. */
  search: z.string().trim().max(200).transform(storableText).default(""),
  filter: z.enum(FILTERS).default("all"),
  page: z.int().min(1).max(100_000).default(1),
});
export type OverviewQuery = z.infer<typeof overviewQuerySchema>;
