import { type HolderKind, Prisma, prepared, type RunStatus } from "@dogear/db";
import type { Reader } from "../log/log.ts";

export type StopRequest = "paused" | "cancelled";

export interface RunView {
  id: string;
  workspaceId: string;
  /** Where in the log it was opened. */
  position: number;
  workflow: string;
  service: string;
  status: RunStatus;
  /** Running, but its lease has lapsed. */
  interrupted: boolean;
  phase: string;
  /** JSON text, for the workflow's own schema to parse. */
  input: string;
  round: number;
  budgetMicros: number | null;
  /** The real money that the run it was restored or forked from had used. It counts against the budget. */
  carriedMicros: number;
  /** With no budget: what it had spent when its price was confirmed, plus the top of that price. */
  priceLimitMicros: number | null;
  reasonCode: string | null;
  reason: string | null;
  wakeAt: Date | null;
  stopRequest: StopRequest | null;
  stopRequestedBy: string | null;
  stalledTakeovers: number;
  startedBy: string;
  confirmedBy: string;
  createdAt: Date;
  movedAt: Date;
  holder: string | null;
  holderKind: HolderKind | null;
  leaseExpiresAt: Date | null;
}

function selectRuns(db: Reader, rest: Prisma.Sql): Promise<RunView[]> {
  return db.$queryRaw<RunView[]>(prepared`
    SELECT r.id, r.workspace_id AS "workspaceId", r.position, r.workflow, r.service, r.status::text,
           coalesce(l.expires_at < clock_timestamp(), false) AS interrupted,
           r.phase, r.input, r.round, r.budget_micros::float8 AS "budgetMicros",
           r.carried_micros::float8 AS "carriedMicros", r.price_limit_micros::float8 AS "priceLimitMicros",
           r.reason_code AS "reasonCode", r.reason, r.wake_at AS "wakeAt",
           r.stop_request::text AS "stopRequest", r.stop_requested_by AS "stopRequestedBy",
           r.stalled_takeovers AS "stalledTakeovers",
           r.started_by AS "startedBy", r.confirmed_by AS "confirmedBy",
           r.created_at AS "createdAt", r.moved_at AS "movedAt",
           l.holder, l.holder_kind::text AS "holderKind", l.expires_at AS "leaseExpiresAt"
    FROM run r LEFT JOIN lease l ON l.run_id = r.id
    ${rest}`);
}

export async function readRun(db: Reader, runId: string): Promise<RunView> {
  const [run] = await selectRuns(db, Prisma.sql`WHERE r.id = ${runId}::uuid`);
  if (!run) throw new Error(`Run ${runId} does not exist.`);
  return run;
}

export async function latestRun(db: Reader, workspaceId: string): Promise<RunView | undefined> {
  const newestFirst = Prisma.sql`WHERE r.workspace_id = ${workspaceId}::uuid ORDER BY r.position DESC LIMIT 1`;
  const [run] = await selectRuns(db, newestFirst);
  return run;
}

/** Some process holds it, as far as can be told without waiting for the next heartbeat. */
export function isHeld(run: RunView): boolean {
  return run.status === "running" && !run.interrupted;
}

export interface Reason {
  code: string;
  /** In plain words, for the person who has to act on it. */
  message: string;
  /** For a timed wait: how long until the run goes on by itself. */
  wakeInMs?: number | undefined;
}

/** A run that needs several services has them all in its `service`, with the one that names its job's task first. */
export function joinServices(services: readonly string[]): string {
  return [...new Set(services)].join("+");
}

export function servicesOf({ service }: { service: string }): string[] {
  return service.split("+");
}

/** The same in SQL, of a run `r`. */
export const SERVICES = Prisma.sql`string_to_array(r.service, '+')`;
