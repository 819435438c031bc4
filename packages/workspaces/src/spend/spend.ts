import { sum } from "@dogear/basics";
import type { Database } from "@dogear/db";
import {
  changeTeamSettings,
  listMonths,
  MAX_RETENTION_DAYS,
  type MonthLine,
  readMonth,
  readTeamSettings,
  toMicros,
  toUsd,
} from "@dogear/state";
import { z } from "zod";

export interface SpendTotal {
  calls: number;
  /** Calls that `spentUsd` leaves out, because their price is unknown. */
  unpriced: number;
  spentUsd: number;
  /** What counts towards the ceiling: also the worst case of calls in flight, or whose usage was never reported. */
  heldUsd: number;
}

/** Real money in one UTC calendar month, by default this one. */
export async function spendView(db: Database, asked?: string) {
  const months = await listMonths(db.prisma);
  const month = asked ?? months[0] ?? "";
  const lines = await readMonth(db.prisma, month);
  const real = lines.filter(({ simulated }) => !simulated);
  const { defaultBudgetMicros, monthlyCeilingMicros } = await readTeamSettings(db.prisma);
  return {
    month,
    months,
    total: totalOf(real),
    simulatedUsd: totalOf(lines.filter(({ simulated }) => simulated)).spentUsd,
    /** With no slug, test calls; with no title, a course that has been deleted. */
    byCourse: groups(real, ({ kind, slug, title, forkedFrom }) => ({ kind, slug, title, forkedFrom })),
    byPerson: groups(real, ({ actor }) => ({ person: personOf(actor) })),
    defaultBudgetUsd: defaultBudgetMicros && toUsd(defaultBudgetMicros),
    monthlyCeilingUsd: monthlyCeilingMicros && toUsd(monthlyCeilingMicros),
  };
}

/** An actor is a person's address and where they acted from, or else a terminal. */
function personOf(actor: string): string {
  return /^\S+@\S+(?= (?:in|with) the )/.exec(actor)?.[0] ?? actor;
}

function totalOf(lines: readonly MonthLine[]): SpendTotal {
  return {
    calls: sum(lines, (line) => line.calls),
    unpriced: sum(lines, (line) => line.unpriced),
    spentUsd: toUsd(sum(lines, (line) => line.costMicros)),
    heldUsd: toUsd(sum(lines, (line) => line.heldMicros)),
  };
}

/** Dearest first. */
function groups<Name extends object>(lines: readonly MonthLine[], nameOf: (line: MonthLine) => Name) {
  const found = new Map<string, { name: Name; lines: MonthLine[] }>();
  for (const line of lines) {
    const name = nameOf(line);
    const group = found.get(JSON.stringify(name)) ?? { name, lines: [] };
    group.lines.push(line);
    found.set(JSON.stringify(name), group);
  }
  return [...found.values()]
    .map(({ name, lines }) => ({ ...name, ...totalOf(lines) }))
    .sort((a, b) => b.spentUsd - a.spentUsd);
}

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
