import { Prisma } from "@dogear/db";
import { formatMicros, inCents } from "../values/money.ts";

/** How long a call whose process has gone silent keeps its reservation. A reply has ended by then, one way or another. */
export const HOLD_LASTS = Prisma.sql`interval '15 minutes'`;
/** Most freezes are short, so a run waits this long for a thaw before it makes do with what is left. */
const THAW_EXPECTED = Prisma.sql`interval '30 seconds'`;
/** How soon to ask again when only calls in flight, in any run, stand in the way. */
const CROWDED_WAIT_MS = 400;

/** In the usage of an attempt that is a try of a step's own work: how many charges it has had. No model's call has it. */
export const CHARGES = "charges";
/** True of such an attempt `a`. While it is estimated, its work may still be going, or was killed, so it keeps its reservation. */
export const IS_CHARGED = Prisma.raw(`(a.usage -> '${CHARGES}' IS NOT NULL)`);

/** When the lease of an open attempt `a` lapses, or did. */
const LEASE_ENDS = Prisma.sql`(SELECT expires_at FROM lease WHERE run_id = a.run_id)`;
/** When the hold of an attempt `a` ends, if its stream may still be open. */
const HOLD_ENDS = Prisma.sql`
  CASE WHEN a.outcome = 'open' THEN ${LEASE_ENDS} + ${HOLD_LASTS} ELSE a.held_until END`;

/** What an attempt `a` counts for against a budget or the ceiling. The method is in docs/money.md. */
export const HELD = Prisma.sql`
  CASE WHEN NOT a.estimated THEN a.cost_micros
       WHEN ${HOLD_ENDS} < clock_timestamp()
         THEN greatest(a.cost_micros, least(a.reserved_micros, a.whole_micros))
       ELSE greatest(a.cost_micros, a.reserved_micros) END`;

const IN_FLIGHT = Prisma.sql`
  CASE WHEN a.outcome = 'open' THEN ${LEASE_ENDS} > clock_timestamp()
       ELSE a.held_until - ${HOLD_LASTS} + ${THAW_EXPECTED} > clock_timestamp() END`;
const SILENT = Prisma.sql`a.estimated AND ${HOLD_ENDS} > clock_timestamp() AND NOT ${IN_FLIGHT}`;

export interface Holds {
  heldMicros: number;
  /** The part of that which calls in flight may yet give back. */
  inFlightMicros: number;
  /** The part that calls whose process has gone silent give back by themselves, and how soon. */
  silentMicros: number;
  silentForMs: number;
  /** The part that went on calls which the service broke off. */
  brokenMicros: number;
  /** The part that steps keep beyond their charges, because nobody knows what they spent. */
  unsettledMicros: number;
}

export const NO_HOLDS: Holds = {
  heldMicros: 0,
  inFlightMicros: 0,
  silentMicros: 0,
  silentForMs: 0,
  brokenMicros: 0,
  unsettledMicros: 0,
};

/** The columns of `Holds`, over attempts `a`. `besides` counts too, and has no attempt. */
export function holdColumns(besides: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    (coalesce(sum(${HELD}), 0) + ${besides})::float8 AS "heldMicros",
    coalesce(sum(${HELD}) FILTER (WHERE ${IN_FLIGHT}), 0)::float8 AS "inFlightMicros",
    coalesce(sum(${HELD} - greatest(a.cost_micros, least(a.reserved_micros, a.whole_micros)))
      FILTER (WHERE ${SILENT}), 0)::float8 AS "silentMicros",
    coalesce(extract(epoch FROM max(${HOLD_ENDS}) FILTER (WHERE ${SILENT}) - clock_timestamp()) * 1000, 0)::float8
      AS "silentForMs",
    coalesce(sum(${HELD}) FILTER (WHERE a.estimated AND a.error IS NOT NULL), 0)::float8 AS "brokenMicros",
    coalesce(sum(${HELD} - coalesce(a.cost_micros, 0))
      FILTER (WHERE ${IS_CHARGED} AND ${IN_FLIGHT} IS NOT TRUE), 0)::float8 AS "unsettledMicros"`;
}

/** What a call asks to have set aside, and the least that it can do with. */
export interface Need {
  reserveMicros: number;
  leastMicros: number;
}

export type Room =
  | { kind: "enough"; reservedMicros: number }
  /** There may be more once the calls now in flight have ended. */
  | { kind: "crowded"; message: string; waitMs: number }
  /** With `wakeInMs`, there will be enough by then. */
  | { kind: "full"; message: string; wakeInMs?: number };

/**
 * What a limit can set aside for a call. A call gets less than it asked for only when nothing in flight could make
 * up the difference, since a reply that is cut short has its prompt paid for again.
 */
export function roomUnder(name: string, limitMicros: number, holds: Holds, need: Need): Room {
  const { inFlightMicros, silentMicros, brokenMicros, unsettledMicros } = holds;
  const left = limitMicros - holds.heldMicros;
  if (left >= need.reserveMicros) return { kind: "enough", reservedMicros: need.reserveMicros };

  const has = `${name} of ${formatMicros(limitMicros)} has ${formatMicros(inCents(Math.max(0, left), Math.floor))} left`;
  const message = `${has}, and the next call needs ${formatMicros(inCents(need.leastMicros, Math.ceil))} set aside.`;
  const lacking = need.leastMicros - left - inFlightMicros;
  if (lacking > silentMicros && unsettledMicros > 0) {
    const cause = ` Beyond what is spent, ${formatMicros(unsettledMicros)} stays set aside for steps that were cut off, or whose price is unknown.`;
    return { kind: "full", message: message + cause };
  }
  if (lacking > silentMicros) {
    const cause = ` That is because calls which broke off may have been billed ${formatMicros(brokenMicros)}.`;
    return { kind: "full", message: lacking <= brokenMicros ? message + cause : message };
  }
  if (inFlightMicros > 0) return { kind: "crowded", message, waitMs: CROWDED_WAIT_MS };
  if (lacking <= 0) return { kind: "enough", reservedMicros: left };
  const cause = ` ${formatMicros(silentMicros)} more is held for a while, for the calls of a process that stopped answering.`;
  return { kind: "full", message: message + cause, wakeInMs: holds.silentForMs };
}
