import type { DeliveryStatus } from "@dogear/db";
import { DELIVER_TASK } from "../../store/log/announce.ts";
import type { TargetRules } from "../outbound/check-target.ts";
import type { Outbox } from "../sending/outbox.ts";
import { type HttpAnswer, post } from "./post.ts";
import { sealClearSecrets } from "./secrets.ts";
import { beginTry, endTry, pruneDeliveries, sweepDeliveries, type WebhookTry } from "./tries.ts";

/** Safe to log: it holds no address, secret or text. */
export interface WebhookReport extends Pick<WebhookTry, "messageId" | "endpointId" | "event" | "number"> {
  httpStatus: number | null;
  status: DeliveryStatus;
}

export function webhookOutbox(
  rules: TargetRules,
  onTry: (report: WebhookReport) => void = () => {},
): Outbox<WebhookTry, HttpAnswer> {
  return {
    task: DELIVER_TASK,
    open: sealClearSecrets,
    begin: beginTry,
    send: (begun, options) => post(begun, rules, options),
    async end(db, begun, ending) {
      await endTry(db, begun, ending);
      const { messageId, endpointId, event, number } = begun;
      const { httpStatus = null, status, keyless } = ending;
      if (!keyless) onTry({ messageId, endpointId, event, number, httpStatus, status });
    },
    sweep: (db, overdueMs) => sweepDeliveries(db, overdueMs).then(() => pruneDeliveries(db)),
  };
}
