import type { Reader } from "../../store/log/log.ts";
import { SERVICES } from "../../store/runs/read-runs.ts";

export interface HeldRun {
  kind: string;
  slug: string;
  title: string;
  forkedFrom: string | null;
  callsInFlight: number;
}

export interface WorkerLoad {
  id: string;
  name: string;
  services: string[];
  startedAt: Date;
  heardAt: Date;
  /** By the database's clock, which a browser's may not agree with. */
  silentSeconds: number;
  alive: boolean;
  runs: HeldRun[];
}

/** The live workers, and those that died in the last day. One that was stopped in good order leaves no trace. */
function readWorkers(db: Reader): Promise<WorkerLoad[]> {
  // A restarted container has its predecessor's name, so only a live worker is credited with a name's leases.
  return db.$queryRaw<WorkerLoad[]>`
    SELECT k.id, k.name, k.services, k.started_at AS "startedAt", k.heard_at AS "heardAt",
      greatest(extract(epoch FROM now() - k.heard_at), 0)::float8 AS "silentSeconds",
      k.expires_at > now() AS alive,
      (SELECT coalesce(json_agg(json_build_object(
          'kind', w.kind, 'slug', w.slug, 'title', w.title, 'forkedFrom', w.forked_from,
          'callsInFlight', (SELECT count(*) FROM attempt a WHERE a.run_id = r.id AND a.outcome = 'open')
        ) ORDER BY r.id), '[]')
        FROM lease l JOIN run r ON r.id = l.run_id JOIN workspace w ON w.id = r.workspace_id
        WHERE l.holder = k.name AND l.expires_at > now() AND k.expires_at > now()) AS runs
    FROM worker k WHERE k.expires_at > now() - interval '1 day'
    ORDER BY k.started_at, k.id`;
}

export interface Queue {
  service: string;
  /** Their workflow, if no live worker has loaded it. */
  unloaded: string | null;
  runs: number;
}

/** Runs that need a worker, by service, where no live worker has both their workflow and their service. */
function readUnserved(db: Reader): Promise<Queue[]> {
  return db.$queryRaw<Queue[]>`
    SELECT array_to_string(${SERVICES}, ' and ') AS service, count(*)::int AS runs, CASE WHEN NOT EXISTS (
      SELECT FROM worker k WHERE k.expires_at > now() AND r.workflow = ANY (k.workflows)) THEN r.workflow END AS unloaded
    FROM run r LEFT JOIN lease l ON l.run_id = r.id
    WHERE (r.status = 'queued' OR (l.holder_kind = 'worker' AND l.expires_at < now()))
      AND NOT EXISTS (SELECT FROM worker k
        WHERE k.expires_at > now() AND r.workflow = ANY (k.workflows) AND ${SERVICES} <@ k.services)
    GROUP BY 1, 3 ORDER BY 1, 3`;
}

export async function readFleet(db: Reader): Promise<{ workers: WorkerLoad[]; unserved: Queue[] }> {
  const [workers, unserved] = await Promise.all([readWorkers(db), readUnserved(db)]);
  return { workers, unserved };
}
