import type { Database, DeliveryStatus } from "@dogear/db";
import type { Logger } from "@dogear/log";
import { pruneNotices, repeat } from "@dogear/state";
import { mailOutbox, mailSettings } from "@dogear/state/mail";
import { type Sender, startSender } from "@dogear/state/sender";
import { allowedWebhookTargets, webhookOutbox } from "@dogear/state/webhooks";
import { letterOfNotice } from "@dogear/workspaces";

const MINUTE_MS = 60_000;

/** Sends webhooks and, with SMTP_URL, mail, and forgets old notices. Without SMTP_URL it leaves mail to other workers. */
export async function startTelling(
  db: Database,
  logger: Logger,
  onError: (error: unknown) => void,
): Promise<Sender> {
  const tried = (what: string) => (report: { status: DeliveryStatus }) =>
    logger[report.status === "failed" ? "warn" : "info"](report, `tried ${what}`);
  const warnedAt = new Map<string, number>();
  const mail = mailSettings();

  const sender = await startSender({
    databaseUrl: db.url,
    outboxes: [
      webhookOutbox({ allowed: allowedWebhookTargets() }, tried("a webhook")),
      ...(mail ? [mailOutbox(mail, letterOfNotice, tried("a mail"))] : []),
    ],
    onError,
    onKeyless(why) {
      if (Date.now() - (warnedAt.get(why) ?? 0) < 10 * MINUTE_MS) return;
      warnedAt.set(why, Date.now());
      logger.warn(why);
    },
  });
  const stopPruning = repeat(60 * MINUTE_MS, () => pruneNotices(db.prisma), onError);
  return { stop: async () => void (await Promise.all([sender.stop(), stopPruning()])) };
}
