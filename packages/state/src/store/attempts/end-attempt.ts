import { Prisma, prepared } from "@dogear/db";
import { FENCE_HOLDS } from "../leases/send-fenced.ts";
import type { Log } from "../log/log.ts";
import { storableText } from "../values/storable-text.ts";
import type { Charge, Ending } from "./attempt.ts";
import { CHARGES } from "./holds.ts";

interface Ended {
  id: string;
  service: string;
  current: Charge;
}

/** Closes an open attempt, whose stream has ended, and so gives back the rest of its reservation. One that is closed already is left as it is. */
export async function endAttempt({ tx }: Log, attempt: Ended, ending: Ending): Promise<void> {
  await tx.$executeRaw(prepared`
    WITH ended AS (${attemptEndWrite(attempt, ending)} RETURNING retry_at)
    INSERT INTO cooldown (service, until)
    SELECT ${attempt.service}, retry_at FROM ended WHERE ${ending.outcome === "retried" && ending.coolService}
    ON CONFLICT (service) DO UPDATE SET until = greatest(cooldown.until, excluded.until)`);
}

/** What a `Statement` adds to a step's row when its open attempt has succeeded. `attemptIds` are all that it made. */
export function successClauses(attempt: Ended, attemptIds: readonly string[]): Prisma.Sql {
  return Prisma.sql`
    ended AS (${attemptEndWrite(attempt, { outcome: "succeeded" })} AND ${FENCE_HOLDS}),
    forgotten AS (${forgetDraftsWrite(attemptIds)} AND ${FENCE_HOLDS})`;
}

function attemptEndWrite(attempt: Ended, ending: Ending): Prisma.Sql {
  const { usage, costMicros, wastedMicros, estimated, requestId } = attempt.current;
  const failure = "failure" in ending ? ending.failure : undefined;
  const sample = ending.outcome === "succeeded" ? attempt.current.sample : undefined;
  const retryInMs = ending.outcome === "retried" ? ending.retryInMs : null;
  return Prisma.sql`
    UPDATE attempt SET
      outcome = ${ending.outcome}::attempt_outcome, active_at = clock_timestamp(),
      error_code = ${failure ? storableText(failure.code) : null},
      error = ${failure ? storableText(failure.message) : null},
      sample = ${sample ? JSON.stringify(sample) : null},
      retry_at = clock_timestamp() + ${retryInMs}::float8 * interval '1 millisecond',
      usage = ${JSON.stringify(usage)}::jsonb, cost_micros = ${costMicros}, wasted_micros = ${wastedMicros},
      reserved_micros = CASE WHEN ${estimated} AND NOT ${CHARGES in usage}
        THEN least(reserved_micros, ${costMicros}) ELSE reserved_micros END,
      estimated = ${estimated}, request_id = ${requestId ?? null}
    WHERE id = ${attempt.id}::uuid AND outcome = 'open'`;
}

/** Nothing of these attempts is kept, so all that they cost is waste. */
export async function dropDrafts({ tx }: Log, attemptIds: readonly string[]): Promise<void> {
  if (attemptIds.length === 0) return;
  await tx.$executeRaw`
    WITH pieces AS (DELETE FROM draft_piece WHERE attempt_id = ANY (${attemptIds}::uuid[]))
    UPDATE attempt SET wasted_micros = cost_micros, draft_dropped = true WHERE id = ANY (${attemptIds}::uuid[])`;
}

/** The step's output now holds what these drafts said. */
export function forgetDraftsWrite(attemptIds: readonly string[]): Prisma.Sql {
  return Prisma.sql`DELETE FROM draft_piece WHERE attempt_id = ANY (${attemptIds}::uuid[])`;
}

/** At a run's end, attempts at steps that never committed turn out to have bought nothing. */
export async function writeOffUnusedAttempts({ tx }: Log, runId: string): Promise<void> {
  await tx.$executeRaw`
    UPDATE attempt a SET wasted_micros = cost_micros, draft_dropped = true
    WHERE run_id = ${runId}::uuid AND outcome <> 'succeeded' AND NOT EXISTS (
      SELECT FROM step s WHERE s.run_id = a.run_id AND s.key = a.key AND s.fingerprint = a.fingerprint)`;
}
