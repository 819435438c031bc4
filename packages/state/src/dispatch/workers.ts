import type { Reader } from "../log/log.ts";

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
): Promise<void> {
  await db.$executeRaw`
    WITH buried AS (DELETE FROM worker WHERE expires_at < clock_timestamp() - interval '1 day' AND id <> ${id}::uuid)
    INSERT INTO worker (id, name, workflows, services, expires_at)
    VALUES (${id}::uuid, ${worker.name}, ${worker.workflows}::text[], ${worker.services}::text[],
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

export function canRun(worker: WorkerView, run: { workflow: string; service: string }): boolean {
  return worker.workflows.includes(run.workflow) && worker.services.includes(run.service);
}
