import { counted } from "@dogear/basics";
import { type Database, prepared } from "@dogear/db";
import { addAuditEntry } from "../../store/log/audit.ts";
import { type Reader, transact } from "../../store/log/log.ts";
import { formatMicros } from "../../store/values/money.ts";

export interface TeamSettings {
  /** Null leaves it to DOGEAR_RETENTION_DAYS. */
  retentionDays: number | null;
  graceHours: number;
  defaultBudgetMicros: number | null;
  monthlyCeilingMicros: number | null;
}

const WORDS: Record<keyof TeamSettings, { subject: string; format(value: number): string }> = {
  retentionDays: { subject: "retention", format: (days) => counted(days, "day") },
  graceHours: { subject: "grace period", format: (hours) => counted(hours, "hour") },
  defaultBudgetMicros: { subject: "default run budget", format: formatMicros },
  monthlyCeilingMicros: { subject: "monthly ceiling", format: formatMicros },
};
const NAMES = ["retentionDays", "graceHours", "defaultBudgetMicros", "monthlyCeilingMicros"] as const;

export async function readTeamSettings(db: Reader): Promise<TeamSettings> {
  const [settings] = await db.$queryRaw<[TeamSettings]>(prepared`
    SELECT retention_days AS "retentionDays", grace_hours AS "graceHours",
           default_budget_micros::float8 AS "defaultBudgetMicros", monthly_ceiling_micros::float8 AS "monthlyCeilingMicros"
    FROM team_settings`);
  return settings;
}

/** What is left out stays as it is. Each setting that really changes gets its line in the audit log. */
export function changeTeamSettings(
  db: Database,
  actor: string,
  changes: Partial<TeamSettings>,
): Promise<void> {
  return transact(db, async (tx) => {
    await tx.$executeRaw`SELECT FROM team_settings FOR UPDATE`;
    const before = await readTeamSettings(tx);
    for (const name of NAMES) {
      const value = changes[name];
      if (value === undefined || value === before[name]) continue;
      await tx.teamSettings.updateMany({ data: { [name]: value } });
      const { subject, format } = WORDS[name];
      const [from, to] = [before[name], value].map((each) => (each === null ? "not set" : format(each)));
      await addAuditEntry(tx, {
        actor,
        action: "changed-setting",
        subject,
        detail: `Was ${from}, now ${to}.`,
      });
    }
  });
}
