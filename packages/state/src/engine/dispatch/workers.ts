import { prepared } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";
import { SERVICES, servicesOf } from "../../store/runs/read-runs.ts";

export interface WorkerView {
  name: string;
  workflows: string[];
  services: string[];
}

/** Says that a worker is alive for another `forMs`, and clears away those long dead. */
export async function announceWorker(
  db: Reader,
  id: string,
  worker: WorkerView,
  forMs: number,
  offers = "[]",
): Promise<void> {
  await db.$executeRaw`
    WITH buried AS (DELETE FROM worker WHERE expires_at < clock_timestamp() - interval '1 day' AND id <> ${id}::uuid)
    INSERT INTO worker (id, name, workflows, services, offers, expires_at)
    VALUES (${id}::uuid, ${worker.name}, ${worker.workflows}::text[], ${worker.services}::text[], ${offers},
            clock_timestamp() + ${forMs}::float8 * interval '1 millisecond')
    ON CONFLICT (id) DO UPDATE SET expires_at = excluded.expires_at, heard_at = excluded.heard_at,
      services = excluded.services`;
}

export async function retireWorker(db: Reader, id: string): Promise<void> {
  await db.worker.deleteMany({ where: { id } });
}

export function liveWorkers(db: Reader): Promise<WorkerView[]> {
  return db.$queryRaw<WorkerView[]>`
    SELECT name, workflows, services FROM worker WHERE expires_at > clock_timestamp() ORDER BY started_at`;
}

/** What the live workers say of the workflows that they have loaded, in the order in which they started. */
export async function liveOffers(db: Reader): Promise<unknown[]> {
  const workers = await db.$queryRaw<{ offers: string }[]>`
    SELECT offers FROM worker WHERE expires_at > clock_timestamp() ORDER BY started_at`;
  return workers.flatMap(({ offers }): unknown => JSON.parse(offers));
}

export function canRun(worker: WorkerView, run: { workflow: string; service: string }): boolean {
  return (
    worker.workflows.includes(run.workflow) &&
    servicesOf(run).every((service) => worker.services.includes(service))
  );
}

export interface Claimant {
  id: string;
  name: string;
  leaseMs: number;
  /** Its other claims under way, which the database does not show yet. */
  claiming: number;
}

/** The least that a run weighs, in calls. One that was claimed a moment ago has yet to begin its own. */
const USUAL_CALLS = 8;

/**
 * The workers that should leave a run to others with less to do, the claimant first; none if it is to take the run.
 * Left to race, the worker nearest to the database wins every time. Only workers that were heard from just now count,
 * and nobody holds back once the run has been due for half a lease, so a stuck worker can strand nothing.
 */
export async function whoShouldDecline(
  db: Reader,
  runId: string,
  { id, name, leaseMs, claiming }: Claimant,
): Promise<string[]> {
  const others = await db.$queryRaw<{ id: string; isIdler: boolean }[]>(prepared`
    WITH load AS (
      SELECT holder, sum(greatest(${USUAL_CALLS}::int,
        (SELECT count(*) FROM attempt WHERE run_id = lease.run_id AND outcome = 'open'))) AS calls
      FROM lease GROUP BY holder
    )
    SELECT w.id, coalesce(load.calls, 0) <
      ${claiming * USUAL_CALLS}::int + coalesce((SELECT calls FROM load WHERE holder = ${name}), 0) AS "isIdler"
    FROM run r LEFT JOIN lease l ON l.run_id = r.id, worker w LEFT JOIN load ON load.holder = w.name
    WHERE r.id = ${runId}::uuid
      AND coalesce(l.expires_at, r.wake_at, r.moved_at) > clock_timestamp() - ${leaseMs / 2}::float8 * interval '1 millisecond'
      AND w.heard_at > clock_timestamp() - ${leaseMs / 4}::float8 * interval '1 millisecond'
      AND w.id <> ${id}::uuid AND r.workflow = ANY (w.workflows) AND ${SERVICES} <@ w.services`);
  if (!others.some(({ isIdler }) => isIdler)) return [];
  return [id, ...others.filter(({ isIdler }) => !isIdler).map((other) => other.id)];
}
