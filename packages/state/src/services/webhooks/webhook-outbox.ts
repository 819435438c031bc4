import type { DeliveryStatus } from "@dogear/db";
import { ADD_JOB, DELIVER_TASK } from "../../store/log/announce.ts";
import type { Reader } from "../../store/log/log.ts";
import { storableText } from "../../store/values/storable-text.ts";
import type { TargetRules } from "../outbound/check-target.ts";
import type { Ending, Outbox, Try } from "../sending/outbox.ts";
import { type HttpAnswer, type Message, post } from "./post.ts";
import { NO_KEY, sealClearSecrets } from "./secrets.ts";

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

export interface WebhookTry extends Try, Message {
  endpointId: string;
  event: string;
}

/** Takes a delivery that is due, for `forMs`: after that it is due again. Of several workers, one gets it. */
export async function beginTry(
  db: Reader,
  messageId: string,
  forMs: number,
): Promise<WebhookTry | undefined> {
  const [begun] = await db.$queryRaw<WebhookTry[]>`
    WITH taken AS (
      UPDATE webhook_delivery d SET last_try = last_try + 1,
        due_at = clock_timestamp() + ${forMs}::float8 * interval '1 millisecond'
      FROM webhook_endpoint e
      WHERE d.message_id = ${messageId}::uuid AND d.due_at <= clock_timestamp()
        AND e.id = d.endpoint_id AND e.enabled
      RETURNING d.*, e.url, e.secret
    ), logged AS (
      INSERT INTO webhook_try (delivery_id, number) SELECT id, last_try FROM taken
    )
    SELECT message_id AS "messageId", endpoint_id AS "endpointId", event, payload, url, secret,
           last_try AS number, failures
    FROM taken`;
  return begun;
}

/**
 * Logs the answer and schedules what follows, together. A try that was taken for lost, and overtaken,
 * is only logged. The delivery is locked before its try, in the order in which removing an endpoint does it.
 * Tries for want of the key have no end, so the log keeps only the latest.
 */
export async function endTry(
  db: Reader,
  { messageId, number }: Try,
  ending: HttpAnswer & Ending,
): Promise<void> {
  const { durationMs, httpStatus = null, error, status, failures, retryInMs } = ending;
  await db.$executeRaw`
    WITH locked AS (
      SELECT id FROM webhook_delivery WHERE message_id = ${messageId}::uuid FOR NO KEY UPDATE
    ), logged AS (
      UPDATE webhook_try SET duration_ms = ${durationMs}, http_status = ${httpStatus},
        error = ${error && storableText(error)}
      WHERE delivery_id = (SELECT id FROM locked) AND number = ${number}
    ), forgotten AS (
      DELETE FROM webhook_try WHERE delivery_id = (SELECT id FROM locked) AND number < ${number} AND error = ${NO_KEY}
    ), d AS (
      UPDATE webhook_delivery SET status = ${status}::delivery_status, failures = ${failures},
        due_at = clock_timestamp() + ${retryInMs}::float8 * interval '1 millisecond'
      WHERE id = (SELECT id FROM locked) AND last_try = ${number}
      RETURNING message_id, due_at
    )
    SELECT ${ADD_JOB} FROM d WHERE d.due_at IS NOT NULL`;
}

const LOG_KEPT_DAYS = 30;
const BATCH = 500;

/**
 * Enqueues again what is overdue. The queue would sit on a killed worker's job for four hours, and has
 * dropped the jobs that came due while their endpoint was disabled.
 */
async function sweepDeliveries(db: Reader, overdueMs: number): Promise<void> {
  await db.$executeRaw`
    SELECT ${ADD_JOB} FROM (
      SELECT d.message_id, d.due_at FROM webhook_delivery d JOIN webhook_endpoint e ON e.id = d.endpoint_id
      WHERE d.status = 'pending' AND e.enabled
        AND d.due_at < now() - ${overdueMs}::float8 * interval '1 millisecond'
      ORDER BY d.id LIMIT ${BATCH} FOR NO KEY UPDATE OF d SKIP LOCKED
    ) AS d`;
}

/** Forgets one batch of old deliveries. One that is still owed to an enabled endpoint stays. */
export async function pruneDeliveries(db: Reader): Promise<void> {
  await db.$executeRaw`
    DELETE FROM webhook_delivery WHERE id IN (
      SELECT d.id FROM webhook_delivery d JOIN webhook_endpoint e ON e.id = d.endpoint_id
      WHERE d.created_at < now() - ${LOG_KEPT_DAYS}::int * interval '1 day'
        AND NOT (d.status = 'pending' AND e.enabled)
      LIMIT ${BATCH} FOR UPDATE OF d SKIP LOCKED)`;
}
