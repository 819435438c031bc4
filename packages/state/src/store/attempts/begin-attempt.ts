import { Prisma, prepared } from "@dogear/db";
import type { Statement } from "../leases/send-fenced.ts";
import { asClauses, type Log, type Reader } from "../log/log.ts";
import type { Reason, RunView } from "../runs/read-runs.ts";
import { formatMicros } from "../values/money.ts";
import type { Packed } from "../values/pack.ts";
import { storableText } from "../values/storable-text.ts";
import { THIS_MACHINE } from "../values/this-machine.ts";
import { type AttemptSpec, type StepIdentity, storableCharge } from "./attempt.ts";
import { roomUnderCeiling } from "./ceiling.ts";
import { type Holds, holdColumns, NO_HOLDS, roomUnder } from "./holds.ts";
import { type PastPrice, pastPrice, withinPrice } from "./price-limit.ts";

export type Admission =
  | { kind: "begun"; reservedMicros: number | null }
  /** The step's own backoff, or the service's cool-down, has yet to pass. */
  | { kind: "too-early"; waitMs: number; cause: string | null }
  /** The budget may have more room once one of the run's own calls has ended. */
  | { kind: "crowded" }
  | PastPrice
  | { kind: "no-room"; reason: Reason };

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
  if (gate?.landed) {
    const { reservedMicros } = await log.tx.attempt.findUniqueOrThrow({ where: { id: request.id } });
    return { kind: "begun", reservedMicros: reservedMicros === null ? null : Number(reservedMicros) };
  }
  if (gate?.waitMs && gate.waitMs > 0) return { kind: "too-early", waitMs: gate.waitMs, cause: gate.cause };

  const past = await pastPrice(log.tx, run);
  if (past) return past;

  const admission = await reserve(log, request, Boolean(gate?.hasCeiling) && !spec.simulated);
  if (admission.kind !== "begun") return admission;

  const granted = { ...request, spec: { ...spec, reserveMicros: admission.reservedMicros } };
  const place = Prisma.sql`(SELECT ${log.epoch}::int AS epoch, ${log.nextPosition()}::int AS position) AS place`;
  await log.together(attemptWrites(granted, place));
  return admission;
}

/** As much of what the call asks for as the run's budget, and then the monthly ceiling, can set aside. */
async function reserve(log: Log, { run, spec }: AttemptRequest, hasCeiling: boolean): Promise<Admission> {
  let { reserveMicros, unbounded = "has no known price" } = spec;
  const need = () =>
    reserveMicros === null ? null : { reserveMicros, leastMicros: spec.leastMicros ?? reserveMicros };

  if (run.budgetMicros !== null) {
    const asked = need();
    if (!asked) {
      const message = `The budget of ${formatMicros(run.budgetMicros)} cannot be kept, because the next call ${unbounded}.`;
      return { kind: "no-room", reason: { code: "budget", message } };
    }
    const holds = await heldAgainstBudget(log, run.id, spec.simulated ?? false);
    const room = roomUnder("The budget", run.budgetMicros, holds, asked);
    // While its own calls are in flight, what is left is not yet known, and so is not told.
    if (room.kind !== "enough" && holds.open > 0) return { kind: "crowded" };
    if (room.kind === "crowded") return { kind: "too-early", waitMs: room.waitMs, cause: room.message };
    if (room.kind === "full")
      return { kind: "no-room", reason: { code: "budget", message: room.message, wakeInMs: room.wakeInMs } };
    reserveMicros = room.reservedMicros;
  }

  const room = hasCeiling ? await roomUnderCeiling(log.tx, need(), unbounded) : undefined;
  if (room?.kind === "crowded") return { kind: "too-early", waitMs: room.waitMs, cause: room.message };
  if (room?.kind === "full") {
    const { message, wakeInMs } = room;
    const advice =
      wakeInMs === undefined && !spec.unbounded ? " Resume once an admin has raised it, or next month." : "";
    return { kind: "no-room", reason: { code: "monthly-ceiling", message: message + advice, wakeInMs } };
  }
  return { kind: "begun", reservedMicros: room?.reservedMicros ?? reserveMicros };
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
  const { usage, costMicros, wastedMicros, estimated, requestId, ...unheard } = storableCharge(spec.charge);
  const attempt = Prisma.sql`
    INSERT INTO attempt (id, run_id, round, epoch, position, key, fingerprint, document_id, target, simulated,
      confirmed_by, outcome, reserved_micros, usage, cost_micros, wasted_micros, estimated, request_id,
      micros_per_second, whole_micros, machine, pid)
    SELECT ${id}::uuid, ${run.id}::uuid, ${run.round}, epoch, position, ${step.key}, ${step.fingerprint},
      ${step.documentId}::uuid, ${storableText(spec.target)}, ${spec.simulated ?? false}, ${run.confirmedBy}, 'open',
      ${spec.reserveMicros}, ${JSON.stringify(usage)}::jsonb, ${costMicros}, ${wastedMicros}, ${estimated},
      ${requestId ?? null}, ${unheard.microsPerSecond ?? null}, ${unheard.wholeMicros ?? null},
      ${THIS_MACHINE}, ${process.pid}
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

/**
 * Made-up money and real money never count against each other. What a restore has carried over is only what was
 * spent, so what the earlier runs still hold beyond that is counted here, for as long as it lasts.
 */
export async function heldAgainstBudget(
  { tx, workspaceId }: { tx: Reader; workspaceId: string },
  runId: string,
  simulated: boolean,
): Promise<Holds & { open: number }> {
  const besides = Prisma.sql`
    (SELECT CASE WHEN ${simulated} THEN 0 ELSE carried_micros END FROM run WHERE id = ${runId}::uuid)
      - coalesce(sum(a.cost_micros) FILTER (WHERE a.run_id <> ${runId}::uuid AND NOT a.simulated), 0)`;
  const [holds] = await tx.$queryRaw<(Holds & { open: number })[]>`
    SELECT ${holdColumns(besides)}, count(*) FILTER (WHERE outcome = 'open')::int AS open
    FROM (
      SELECT * FROM attempt WHERE run_id = ${runId}::uuid
      UNION ALL
      SELECT earlier.* FROM run r JOIN attempt earlier ON earlier.run_id = r.id
      WHERE r.workspace_id = ${workspaceId}::uuid AND r.id <> ${runId}::uuid AND earlier.held_until > clock_timestamp()
        AND (SELECT base_run_id IS NOT NULL FROM run WHERE id = ${runId}::uuid)
    ) AS a WHERE a.simulated = ${simulated}`;
  return holds ?? { ...NO_HOLDS, open: 0 };
}
