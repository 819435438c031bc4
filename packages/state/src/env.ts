import { readSetting } from "@dogear/errors";
import { z } from "zod";

const count = z.coerce.number().int().min(2).max(1_000_000);

/** How many of the checkpoints around moves a workspace keeps. */
export function moveCheckpointsKept(): number {
  const hint = "Set it to a whole number, 2 or more, or leave it unset for 10.";
  return readSetting(process.env, "DOGEAR_KEEP_CHECKPOINTS", count, hint) ?? 10;
}

/** The most runs that one worker holds at once. The rest wait in the queue, where any worker can take them. */
export function runsPerWorker(): number {
  const hint = "Set it to a whole number, 1 or more, or leave it unset for 100.";
  return (
    readSetting(process.env, "DOGEAR_WORKER_RUNS", z.coerce.number().int().min(1).max(1_000_000), hint) ?? 100
  );
}

const allowedTarget = z.union([
  z.ipv4(),
  z.ipv6(),
  z.cidrv4(),
  z.cidrv6(),
  z.hostname().regex(/[a-z][^.]*$/),
]);

const allowedTargets = z
  .string()
  .toLowerCase()
  .transform((text): string[] => text.match(/[^\s,]+/g) ?? [])
  .pipe(z.array(allowedTarget));

/** The host names, addresses and ranges that webhooks may be sent to, and pages fetched from, although they are not public. */
export function allowedWebhookTargets(): string[] {
  const hint =
    "List host names, addresses or ranges with commas and without ports, such as hooks.internal,127.0.0.1,10.2.0.0/16.";
  return readSetting(process.env, "DOGEAR_WEBHOOK_ALLOW", allowedTargets, hint) ?? [];
}

export const MAX_RETENTION_DAYS = 36_500;
const days = z.coerce.number().min(0).max(MAX_RETENTION_DAYS);

/** The age at which idle recovery state is deleted, unless an admin has set another. */
export function defaultRetentionDays(): number {
  const hint = "Set it to a number of days, such as 30 or 0.5, or leave it unset for 7.";
  return readSetting(process.env, "DOGEAR_RETENTION_DAYS", days, hint) ?? 7;
}
