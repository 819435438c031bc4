import { type CheckpointKind, Prisma, prepared, type RunStatus } from "@dogear/db";
import type { Log } from "./log.ts";

/** What an endpoint can ask for. */
export const WEBHOOK_EVENTS = ["checkpoint.created", "run.waiting", "run.failed", "run.completed"] as const;
export type WebhookEvent = (typeof WEBHOOK_EVENTS)[number];

/** Sent only by hand, to one endpoint. */
export const TEST_EVENT = "webhook.test";

export const DELIVER_TASK = "deliver-webhook";

/** Asks a worker to look at the delivery `d` when it is due. The row decides, so a second copy is harmless. */
export const ADD_JOB = Prisma.sql`graphile_worker.add_job(
  ${DELIVER_TASK}::text, json_build_object('messageId', d.message_id),
  run_at => d.due_at, job_key => 'webhook:' || d.message_id)`;

const STATUS_EVENTS: Partial<Record<RunStatus, WebhookEvent>> = {
  waiting: "run.waiting",
  failed: "run.failed",
  completed: "run.completed",
};

export const TIMESTAMP = Prisma.sql`to_char(clock_timestamp() AT TIME ZONE 'UTC', 'YYYY-MM-DD"T"HH24:MI:SS.MS"Z"')`;

interface CheckpointFacts {
  number: number;
  kind: CheckpointKind;
  label: string;
}

/** To be called once the run's row has its new status. */
export async function announceStatus(log: Log, runId: string, status: RunStatus): Promise<void> {
  const event = STATUS_EVENTS[status];
  if (event) await announce(log, runId, event, null);
}

export function announceCheckpoint(log: Log, runId: string, { number, kind, label }: CheckpointFacts) {
  return announce(log, runId, "checkpoint.created", JSON.stringify({ number, kind, label }));
}

/**
 * One statement in the event's own transaction, which writes nothing unless an endpoint wants the event.
 * The lock skips an endpoint that is being removed at this instant, whose foreign key would otherwise
 * fail the run's commit.
 */
async function announce(log: Log, runId: string, event: WebhookEvent, checkpoint: string | null) {
  if (!log.hasEndpoints) return;
  await log.tx.$executeRaw(prepared`
    WITH wanting AS (
      SELECT id FROM webhook_endpoint WHERE enabled AND ${event}::text = ANY (events) FOR KEY SHARE
    ), d AS (
      INSERT INTO webhook_delivery (endpoint_id, event, due_at, payload)
      SELECT wanting.id, ${event}::text, now(), json_build_object(
        'type', ${event}::text,
        'timestamp', ${TIMESTAMP},
        'data', json_build_object(
          'workspace', json_build_object('kind', w.kind, 'slug', w.slug, 'title', w.title),
          'position', ${log.position}::int,
          'run', json_build_object('id', r.id, 'status', r.status, 'phase', r.phase),
          'reason', CASE WHEN r.reason IS NOT NULL
            THEN json_build_object('code', r.reason_code, 'message', r.reason) END,
          'checkpoint', ${checkpoint}::text::json))::text
      FROM wanting, run r JOIN workspace w ON w.id = r.workspace_id
      WHERE r.id = ${runId}::uuid
      RETURNING message_id, due_at
    )
    SELECT ${ADD_JOB} FROM d`);
}
