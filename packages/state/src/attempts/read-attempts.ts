import type { AttemptOutcome, Attempt as AttemptRow } from "@dogear/db";
import { z } from "zod";
import { lineageOf } from "../history/lineage.ts";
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
  latest: AttemptView;
  /** Attempts at the latest one's step, in its round, that failed. */
  failures: number;
  hasDraft: boolean;
}

export async function readActivity(db: Reader, runId: string): Promise<Map<string, DocumentActivity>> {
  const attempts = await db.attempt.findMany({
    where: { OR: await lineageOf(db, runId) },
    orderBy: { position: "asc" },
    include: { _count: { select: { pieces: true } } },
  });

  const activity = new Map<string, DocumentActivity>();
  const fingerprints = new Map<string, string>();
  for (const row of attempts) {
    if (row.documentId === null) continue;
    const before = activity.get(row.documentId);
    const sameStep = before?.latest.key === row.key && fingerprints.get(row.key) === row.fingerprint;
    const earlier = sameStep ? before : undefined;
    fingerprints.set(row.key, row.fingerprint);
    const failed = row.outcome === "retried" || row.outcome === "failed";
    activity.set(row.documentId, {
      latest: attemptView(row),
      failures: (earlier?.latest.round === row.round ? earlier.failures : 0) + (failed ? 1 : 0),
      hasDraft: row._count.pieces > 0 || (earlier?.hasDraft ?? false),
    });
  }
  return activity;
}
