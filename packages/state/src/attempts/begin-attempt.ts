import { Prisma, prepared } from "@dogear/db";
import type { Statement } from "../leases/send-fenced.ts";
import { asClauses, type Log } from "../log/log.ts";
import type { RunView } from "../runs/read-runs.ts";
import { HELD, headroomUnderCeiling } from "../spending/ceiling.ts";
import { type PastPrice, pastPrice, withinPrice } from "../spending/price-limit.ts";
import type { Packed } from "../storage/pack.ts";
import { storableText } from "../storage/storable-text.ts";
import { type AttemptSpec, type StepIdentity, storableCharge } from "./attempt.ts";

export type Admission =
  | { kind: "begun" }
  /** The step's own backoff, or the service's cool-down, has yet to pass. */
  | { kind: "too-early"; waitMs: number; cause: string | null }
  | { kind: "over-budget"; budgetMicros: number; committedMicros: number; inFlight: number }
  | PastPrice
  | { kind: "over-ceiling"; message: string };

/** How soon to ask again when only calls in flight, in any run, stand in the way. */
const CROWDED_WAIT_MS = 400;

interface Gate {
  landed: boolean;
  waitMs: number | null;
  cause: string | null;
  hasCeiling: boolean;
}

export interface AttemptRequest {
  id: string;
  run: Pick<RunView, "id" | "round" | "budgetMicros" | "priceLimitMicros" | "confirmedBy">;
  step: StepIdentity;
  spec: AttemptSpec;
  /** `spec.prompt`, packed before the lock was taken. */
  prompt: Packed | undefined;
  /** The step's last attempt, whose backoff this one must respect. */
  previousId: string | undefined;
}

/** Opens an attempt, unless it must wait. The workspace's lock makes the budget check and the reservation one act. */
export async function beginAttempt(log: Log, request: AttemptRequest): Promise<Admission> {
  const { run, spec } = request;
  const [gate] = await log.tx.$queryRaw<Gate[]>(prepared`${gateOf(request)}`);
  if (gate?.landed) return { kind: "begun" };
  if (gate?.waitMs && gate.waitMs > 0) return { kind: "too-early", waitMs: gate.waitMs, cause: gate.cause };

  const past = await pastPrice(log.tx, run);
  if (past) return past;

  if (run.budgetMicros !== null) {
    const held = await heldAgainstBudget(log, run.id);
    if (held.committedMicros + (spec.reserveMicros ?? Number.POSITIVE_INFINITY) > run.budgetMicros) {
      return { kind: "over-budget", budgetMicros: run.budgetMicros, ...held };
    }
  }

  const { simulated = false } = spec;
  if (gate?.hasCeiling && !simulated) {
    const headroom = await headroomUnderCeiling(log.tx, spec.reserveMicros);
    if (headroom.kind === "crowded")
      return { kind: "too-early", waitMs: CROWDED_WAIT_MS, cause: headroom.message };
    if (headroom.kind === "full") return { kind: "over-ceiling", message: headroom.message };
  }

  const place = Prisma.sql`(SELECT ${log.epoch}::int AS epoch, ${log.nextPosition()}::int AS position) AS place`;
  await log.together(attemptWrites(request, place));
  return { kind: "begun" };
}

/** The same in one statement, which writes only if there is nothing to wait for, and no sum to hold it against. */
export function unhinderedBeginning(request: AttemptRequest): Statement | undefined {
  if (request.run.budgetMicros !== null) return undefined;
  const { simulated = false } = request.spec;
  return {
    clauses: asClauses(attemptWrites(request, Prisma.sql`fence`)),
    onlyIf: Prisma.sql`(
      SELECT NOT landed AND coalesce("waitMs", 0) <= 0 AND (${simulated} OR NOT "hasCeiling")
        AND ${withinPrice(request.run)}
      FROM (${gateOf(request)}) AS gate)`,
  };
}

function gateOf({ id, spec, previousId }: AttemptRequest): Prisma.Sql {
  return Prisma.sql`
    SELECT EXISTS (SELECT FROM attempt WHERE id = ${id}::uuid) AS landed, previous.error AS cause,
           EXISTS (SELECT FROM team_settings WHERE monthly_ceiling_micros IS NOT NULL) AS "hasCeiling",
           ceil(extract(epoch FROM greatest(previous.retry_at, cooldown.until) - clock_timestamp()) * 1000)::float8
             AS "waitMs"
    FROM (SELECT) AS one
    LEFT JOIN attempt previous ON previous.id = ${previousId ?? null}::uuid
      AND previous.target = ${storableText(spec.target)}
    LEFT JOIN cooldown ON cooldown.service = ${spec.service}`;
}

/**
 * `place` is a table of one row, with the `epoch` and the `position`. A statement that is sent again may not yet
 * see its first copy, if that was still committing, so both rows give way to their own ids.
 */
function attemptWrites({ id, run, step, spec, prompt }: AttemptRequest, place: Prisma.Sql): Prisma.Sql[] {
  const { usage, costMicros, wastedMicros, estimated, requestId } = storableCharge(spec.charge);
  const attempt = Prisma.sql`
    INSERT INTO attempt (id, run_id, round, epoch, position, key, fingerprint, document_id, target, simulated,
      confirmed_by, outcome, reserved_micros, usage, cost_micros, wasted_micros, estimated, request_id)
    SELECT ${id}::uuid, ${run.id}::uuid, ${run.round}, epoch, position, ${step.key}, ${step.fingerprint},
      ${step.documentId}::uuid, ${storableText(spec.target)}, ${spec.simulated ?? false}, ${run.confirmedBy}, 'open',
      ${spec.reserveMicros}, ${JSON.stringify(usage)}::jsonb, ${costMicros}, ${wastedMicros}, ${estimated},
      ${requestId ?? null}
    FROM ${place} ON CONFLICT (id) DO NOTHING`;
  if (!prompt) return [attempt];
  const itsPrompt = Prisma.sql`
    INSERT INTO attempt_prompt (attempt_id, content, codec, sha256)
    SELECT ${id}::uuid, ${prompt.content}, ${prompt.codec}::codec, ${prompt.sha256}
    FROM ${place} ON CONFLICT (attempt_id) DO NOTHING`;
  return [attempt, itsPrompt];
}

export function placeOf(log: Log, id: string, run: { id: string; round: number }, step: StepIdentity) {
  return { id, runId: run.id, round: run.round, epoch: log.epoch, position: log.nextPosition(), ...step };
}

export async function heldAgainstBudget({ tx }: Log, runId: string) {
  const [held] = await tx.$queryRaw<{ committedMicros: number; inFlight: number }[]>`
    SELECT (coalesce(sum(${HELD}), 0) + (SELECT carried_micros FROM run WHERE id = ${runId}::uuid))::float8
             AS "committedMicros",
           count(*) FILTER (WHERE outcome = 'open')::int AS "inFlight"
    FROM attempt a WHERE run_id = ${runId}::uuid`;
  return held ?? { committedMicros: 0, inFlight: 0 };
}
