import { type Database, Prisma } from "@dogear/db";
import { HEARTBEATS_PER_LEASE, LEASE_MS, type Lease } from "../leases/lease.ts";
import type { Log, Reader } from "../log/log.ts";
import { isAlive, THIS_MACHINE } from "../values/this-machine.ts";
import type { Charge } from "./attempt.ts";
import { CHARGES, HOLD_LASTS } from "./holds.ts";

/** The part of a lease that is left once its holder has missed two heartbeats. */
const LEFT_OF_LEASE_MS = LEASE_MS - (2 * LEASE_MS) / HEARTBEATS_PER_LEASE;

const UNREPORTED = Prisma.sql`a.outcome = 'open' AND a.estimated AND a.whole_micros IS NOT NULL`;

/** What an attempt `a` can have added to its cost, from its last save until a time. */
function writtenBy(time: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`a.micros_per_second * greatest(0, extract(epoch FROM ${time} - a.active_at))`;
}

/**
 * Charges the attempts that a holder left open for what the service may have written since they were last saved.
 * To be called before its lease is ended.
 *
 * A dead process's sockets were closed with it, by the time that it had missed two heartbeats, unless it missed them
 * because Postgres was down. Any other process may be frozen, with the service writing on: its attempts are charged
 * for a whole reply, and keep their reservations until it settles them or the hold ends. The hold runs from when it fell
 * silent, however much later that is noticed.
 */
export async function chargeLostAttempts({ tx, workspaceId }: Log): Promise<void> {
  for (const { isDead, lost } of await lostAttempts(tx, workspaceId)) {
    await tx.$executeRaw`
      WITH lost AS (${lost})
      UPDATE attempt a SET outcome = 'lost', ${recharged(Prisma.sql`lost.cost`)},
        ${isDead ? Prisma.sql`reserved_micros = lost.cost` : Prisma.sql`held_until = lost.silent_since + ${HOLD_LASTS}`}
      FROM lost WHERE a.id = lost.id`;
  }
}

/**
 * For calls whose process died in an outage, when it had no heartbeats to miss. Left to `chargeLostAttempts`, they would
 * count as written on until the takeover. `aliveAt` is its last sign of life, and their reservations shrink to fit that.
 */
export async function capCallsOfTheDead(db: Reader, ids: readonly string[], aliveAt: number): Promise<void> {
  // It is allowed as long as two heartbeats. As an age, the time needs no agreement between the two clocks.
  const agoMs = Date.now() - aliveAt - (LEASE_MS - LEFT_OF_LEASE_MS);
  const closedBy = Prisma.sql`clock_timestamp() - ${agoMs}::float8 * interval '1 millisecond'`;
  await db.$executeRaw`
    UPDATE attempt a SET reserved_micros = least(a.reserved_micros, a.cost_micros + ceil(${writtenBy(closedBy)}))
    WHERE a.id = ANY (${ids}::uuid[]) AND a.machine = ${THIS_MACHINE} AND ${UNREPORTED}`;
}

/** The real money that `chargeLostAttempts` would add to what an interrupted run has spent. */
export async function unchargedMicros(db: Reader, workspaceId: string): Promise<number> {
  let total = 0;
  for (const { lost } of await lostAttempts(db, workspaceId)) {
    const [{ micros }] = await db.$queryRaw<[{ micros: number }]>`
      SELECT coalesce(sum(lost.cost - a.cost_micros), 0)::float8 AS micros
      FROM (${lost}) AS lost JOIN attempt a USING (id) WHERE NOT a.simulated`;
    total += micros;
  }
  return total;
}

/** For each process that has attempts open, a query of their `id`, `cost` and `silent_since`. */
async function lostAttempts(db: Reader, workspaceId: string) {
  const callers = await db.$queryRaw<{ runId: string; machine: string; pid: number }[]>`
    SELECT DISTINCT a.run_id AS "runId", a.machine, a.pid FROM run r JOIN attempt a ON a.run_id = r.id
    WHERE r.workspace_id = ${workspaceId}::uuid AND ${UNREPORTED}`;

  const closedBy = Prisma.sql`
    CASE WHEN pg_postmaster_start_time() > a.active_at THEN clock_timestamp()
         ELSE l.expires_at - ${LEFT_OF_LEASE_MS}::float8 * interval '1 millisecond' END`;
  const most = Prisma.sql`least(a.whole_micros, a.reserved_micros)`;
  return callers.map(({ runId, machine, pid }) => {
    const isDead = machine === THIS_MACHINE && !isAlive(pid);
    const lost = Prisma.sql`
      SELECT a.id, greatest(a.active_at, least(l.expires_at, clock_timestamp())) AS silent_since,
        greatest(a.cost_micros,
          ${isDead ? Prisma.sql`least(${most}, a.cost_micros + ceil(${writtenBy(closedBy)}))` : most})::bigint AS cost
      FROM attempt a JOIN lease l ON l.run_id = a.run_id WHERE a.run_id = ${runId}::uuid AND ${UNREPORTED}`;
    return { isDead, lost };
  });
}

/**
 * For a holder that finds its lease gone, and has hung up: only it knows what its calls had come to. This is the one
 * write that needs no lease. It changes the amounts of that lease's own attempts, and wakes a run that waits for them.
 * An attempt that it has no charge for was never sent. A step's own work may still be going, and settles for itself.
 */
export async function settleLostAttempts(
  db: Database,
  { workspaceId, runId, epoch }: Lease,
  charges: readonly (Charge & { id: string })[],
): Promise<void> {
  const own = Prisma.sql`a.run_id = ${runId}::uuid AND a.epoch = ${epoch} AND a.outcome = 'lost' AND a.estimated`;
  await db.prisma.$executeRaw`
    WITH locked AS (
      UPDATE workspace SET position = position + 1
      WHERE id = ${workspaceId}::uuid AND EXISTS (SELECT FROM attempt a WHERE ${own}) RETURNING id
    ), final AS (
      SELECT a.id, coalesce(c."costMicros", a.cost_micros * 0) AS cost, coalesce(c.usage, '{}') AS usage,
             coalesce(c.estimated, false) AS estimated
      FROM locked, attempt a LEFT JOIN json_to_recordset(${JSON.stringify(charges)})
        AS c (id uuid, "costMicros" bigint, usage jsonb, estimated boolean) USING (id)
      WHERE ${own} AND c.usage -> ${CHARGES}::text IS NULL
    ), settled AS (
      UPDATE attempt a SET ${recharged(Prisma.sql`final.cost`)}, usage = final.usage, estimated = final.estimated,
        reserved_micros = least(a.reserved_micros, final.cost), held_until = NULL
      FROM final WHERE a.id = final.id
    )
    UPDATE run SET wake_at = clock_timestamp() FROM locked
    WHERE run.workspace_id = locked.id AND wake_at IS NOT NULL AND reason_code IN ('budget', 'monthly-ceiling')`;
}

/** What was kept of an attempt `a` stays as it was saved, so any other change to its cost is a change in waste. */
function recharged(cost: Prisma.Sql): Prisma.Sql {
  return Prisma.sql`
    cost_micros = ${cost},
    wasted_micros = ${cost} - least(${cost}, a.cost_micros - a.wasted_micros)`;
}
