import { secretSetting } from "@dogear/db";
import { logLevel } from "@dogear/log";
import { defaultRetentionDays, moveCheckpointsKept, runsPerWorker } from "@dogear/state";
import { mailSettings } from "@dogear/state/mail";
import { allowedWebhookTargets } from "@dogear/state/webhooks";

/** Throws for the first that is bad. Some are otherwise read only in the middle of a run, or of a cleanup. */
export function checkWorkerSettings(): void {
  for (const read of [
    logLevel,
    moveCheckpointsKept,
    runsPerWorker,
    defaultRetentionDays,
    allowedWebhookTargets,
    secretSetting,
    mailSettings,
  ])
    read();
}
