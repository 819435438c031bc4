import type { Database } from "@dogear/db";
import { changeTeamSettings, MAX_RETENTION_DAYS, toMicros } from "@dogear/state";
import { z } from "zod";

/** What is left out stays as it is, and null takes a setting away. */
export const settingsSchema = z.object({
  retentionDays: z.number().min(0).max(MAX_RETENTION_DAYS).nullish(),
  graceHours: z
    .number()
    .min(0)
    .max(MAX_RETENTION_DAYS * 24)
    .optional(),
  defaultBudgetUsd: z.number().min(0.01).max(1e9).nullish(),
  monthlyCeilingUsd: z.number().min(0).max(1e9).nullish(),
});

export function changeSettings(
  db: Database,
  actor: string,
  changes: z.input<typeof settingsSchema>,
): Promise<void> {
  const { defaultBudgetUsd, monthlyCeilingUsd, ...retention } = settingsSchema.parse(changes);
  return changeTeamSettings(db, actor, {
    ...retention,
    defaultBudgetMicros: defaultBudgetUsd && toMicros(defaultBudgetUsd),
    monthlyCeilingMicros: monthlyCeilingUsd && toMicros(monthlyCeilingUsd),
  });
}
