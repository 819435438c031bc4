import type { Reader } from "../log/log.ts";
import { ADD_JOB } from "./delivery-job.ts";

const LOG_KEPT_DAYS = 30;
const BATCH = 500;

/**
 * Enqueues again what is overdue. The queue would sit on a killed worker's job for four hours, and has
 * dropped the jobs that came due while their endpoint was disabled.
 */
export async function sweepDeliveries(db: Reader, overdueMs: number): Promise<void> {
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
