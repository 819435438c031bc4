import type { AttemptOutcome, Attempt as AttemptRow } from "@dogear/db";
import { z } from "zod";
import { lineageOf, stretchTable } from "../log/lineage.ts";
import type { Reader } from "../log/log.ts";

export interface AttemptView {
  id: string;
  documentId: string | null;
  key: string;
  round: number;
  target: string | null;
  outcome: AttemptOutcome;
  error: string | null;
  retryAt: Date | null;
  requestId: string | null;
  usage: Record<string, number>;
  costMicros: number | null;
  estimated: boolean;
  startedAt: Date;
  activeAt: Date;
}

export const usageSchema = z.record(z.string(), z.number());

export function attemptView(row: AttemptRow): AttemptView {
  const { id, documentId, key, round, target, outcome, error, retryAt, requestId, estimated } = row;
  return {
    ...{ id, documentId, key, round, target, outcome, error, retryAt, requestId, estimated },
    usage: usageSchema.parse(row.usage),
    costMicros: row.costMicros === null ? null : Number(row.costMicros),
    startedAt: row.startedAt,
    activeAt: row.activeAt,
  };
}

/** Where a run stands with one document. */
export interface DocumentActivity {
  latest: Pick<AttemptView, "key" | "round" | "outcome" | "error" | "retryAt" | "startedAt" | "activeAt">;
  /** Attempts at the latest one's step, in its round, that failed. */
  failures: number;
  hasDraft: boolean;
  /** The latest attempt is open, and its service has nothing to show yet. */
  thinking: boolean;
  /** The time that all of its attempts have taken, added up. */
  seconds: number;
}

type ActivityRow = Pick<AttemptView, "key" | "round" | "outcome" | "error"> & {
  documentId: string;
  fingerprint: string;
  retryAt: string | null;
  startedAt: string;
  activeAt: string;
  hasDraft: boolean;
  thinking: boolean;
};

export async function readActivity(db: Reader, runId: string): Promise<Map<string, DocumentActivity>> {
  const lineage = await lineageOf(db, runId);
  // As one JSON text: every live view of a course reads this, and the client's work on each row was most of it.
  const [{ attempts }] = await db.$queryRaw<[{ attempts: string }]>`
    SELECT coalesce(json_agg(seen ORDER BY position), '[]')::text AS attempts FROM (
      SELECT a.position, a.document_id AS "documentId", a.key, a.fingerprint, a.round, a.outcome, a.error,
        a.thinking AND a.outcome = 'open' AS thinking,
        a.retry_at AS "retryAt", a.started_at AS "startedAt", a.active_at AS "activeAt",
        EXISTS (SELECT FROM draft_piece WHERE attempt_id = a.id AND position <= stretch.up_to) AS "hasDraft"
      FROM ${stretchTable(lineage)}
      JOIN attempt a ON a.run_id = stretch.run_id AND a.position <= stretch.up_to
      WHERE a.document_id IS NOT NULL) AS seen`;
  const rows: ActivityRow[] = JSON.parse(attempts);

  const activity = new Map<string, DocumentActivity>();
  const fingerprints = new Map<string, string>();
  for (const { documentId, key, fingerprint, round, outcome, error, ...row } of rows) {
    const before = activity.get(documentId);
    const sameStep = before?.latest.key === key && fingerprints.get(key) === fingerprint;
    const earlier = sameStep ? before : undefined;
    fingerprints.set(key, fingerprint);
    const failed = outcome === "retried" || outcome === "failed";
    const [startedAt, activeAt] = [new Date(row.startedAt), new Date(row.activeAt)];
    const retryAt = row.retryAt === null ? null : new Date(row.retryAt);
    const seconds = (before?.seconds ?? 0) + (activeAt.getTime() - startedAt.getTime()) / 1000;
    // Agents call side by side. One that failed has failed the document, whichever of them began last.
    if (
      before?.latest.outcome === "failed" &&
      before.latest.key !== key &&
      before.latest.round === round &&
      startedAt <= before.latest.activeAt
    ) {
      before.seconds = seconds;
      continue;
    }
    activity.set(documentId, {
      seconds,
      latest: { key, round, outcome, error, retryAt, startedAt, activeAt },
      failures: (earlier?.latest.round === round ? earlier.failures : 0) + (failed ? 1 : 0),
      thinking: row.thinking,
      hasDraft: row.hasDraft || (earlier?.hasDraft ?? false),
    });
  }
  return activity;
}

/**
 * How long ago a healthy call to an attempt's target, in any run, was last heard from. Calls that begin within
 * seconds of each other may reach the service in any order, so those count as ahead of it too.
 */
export async function readQuietAheadMs(db: Reader, attemptId: string): Promise<number> {
  const [{ quietMs }] = await db.$queryRaw<[{ quietMs: number | null }]>`
    SELECT (extract(epoch FROM clock_timestamp() - max(ahead.active_at)) * 1000)::float8 AS "quietMs"
    FROM attempt own JOIN attempt ahead ON ahead.target = own.target AND ahead.id <> own.id
      AND ahead.started_at BETWEEN own.started_at - interval '1 day' AND own.started_at + interval '20 seconds'
    WHERE own.id = ${attemptId}::uuid AND ahead.outcome IN ('open', 'succeeded', 'cut')`;
  return quietMs ?? Number.POSITIVE_INFINITY;
}

/** The newest samples that calls to a target have left, in any workspace, each with what its call used. */
export async function readSamples(db: Reader, target: string, most: number): Promise<unknown> {
  const [{ samples }] = await db.$queryRaw<[{ samples: string }]>`
    SELECT coalesce(json_agg(newest), '[]')::text AS samples FROM (
      SELECT sample::json, usage FROM attempt WHERE target = ${target} AND sample IS NOT NULL
      ORDER BY started_at DESC LIMIT ${most}) AS newest`;
  return JSON.parse(samples);
}

/**
 * For a run that a real service has taken over from a simulated one: the position of the first real call since,
 * or infinity while there has been none. It is 0 if the run never made a simulated call.
 */
export async function simulatedBefore(db: Reader, runId: string): Promise<number> {
  const OR = await lineageOf(db, runId);
  const { _max } = await db.attempt.aggregate({ where: { OR, simulated: true }, _max: { position: true } });
  if (_max.position === null) return 0;
  const real = { OR, target: { not: null }, position: { gt: _max.position } };
  const { _min } = await db.attempt.aggregate({ where: real, _min: { position: true } });
  return _min.position ?? Number.POSITIVE_INFINITY;
}
