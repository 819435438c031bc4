import { setTimeout as sleep } from "node:timers/promises";
import { createPool } from "@dogear/db";
import type { StopRequest } from "../runs/read-runs.ts";
import { HEARTBEATS_PER_LEASE, type Lease, POLL_MS } from "./lease.ts";

export interface Leaseholder {
  readonly lease: Lease;
  onLeaseLost(): void;
  onStopRequest(to: StopRequest, actor: string): void;
}

interface Renewed {
  runId: string;
  stopRequest: StopRequest | null;
  stopRequestedBy: string;
}

// Only the epoch fences: a lease that lapsed, and that nobody took, is simply renewed. A renewal does not
// wait for the disk, which could make it late; if Postgres crashes and loses it, every holder gets a lease's grace.
const RENEW_LEASES = `
  UPDATE lease l SET expires_at = clock_timestamp() + $3 * interval '1 millisecond'
  FROM unnest($1::uuid[], $2::int[]) AS held (run_id, epoch), run r,
       set_config('synchronous_commit', 'off', true)
  WHERE l.run_id = held.run_id AND epoch_holds(l.epoch, held.epoch) AND r.id = l.run_id
  RETURNING l.run_id AS "runId", r.stop_request AS "stopRequest", r.stop_requested_by AS "stopRequestedBy"`;

/** Renews all of a process's leases in one statement, on a connection that its work cannot crowd out. */
export class Heartbeat {
  readonly #pool: ReturnType<typeof createPool>;
  readonly #leaseMs: number;
  readonly #holders = new Set<Leaseholder>();
  readonly #timer: NodeJS.Timeout;
  #beating: Promise<void> | undefined;
  #lastBeatAt = performance.now();

  constructor(databaseUrl: string, leaseMs: number) {
    this.#pool = createPool(databaseUrl, 1);
    this.#leaseMs = leaseMs;
    this.#timer = setInterval(() => void this.#beat(), leaseMs / HEARTBEATS_PER_LEASE);
  }

  /** Keeps a lease alive until the returned function is called. */
  keep(holder: Leaseholder): () => void {
    this.#holders.add(holder);
    return () => this.#holders.delete(holder);
  }

  /** After a freeze long enough to have cost a lease, finds out whether it did. Otherwise free. */
  async catchUp(signal: AbortSignal): Promise<void> {
    const inDoubt = () => !signal.aborted && performance.now() - this.#lastBeatAt > this.#leaseMs;
    // A beat proves nothing if it began before the freeze, or failed on a connection that was lost during it.
    while (inDoubt()) {
      await this.#beat();
      if (inDoubt()) await sleep(POLL_MS);
    }
  }

  async stop(): Promise<void> {
    clearInterval(this.#timer);
    await this.#beating;
    if (!this.#pool.ending) await this.#pool.end();
  }

  #beat(): Promise<void> {
    this.#beating ??= this.#renew()
      // While the database is away nobody else can take a lease either, so the work goes on.
      .catch(() => {})
      .finally(() => {
        this.#beating = undefined;
      });
    return this.#beating;
  }

  async #renew(): Promise<void> {
    const startedAt = performance.now();
    const holders = [...this.#holders];
    if (holders.length > 0) {
      const leases = holders.map(({ lease }) => lease);
      const values = [leases.map(({ runId }) => runId), leases.map(({ epoch }) => epoch), this.#leaseMs];
      const query = { text: RENEW_LEASES, values, query_timeout: this.#leaseMs };
      const { rows } = await this.#pool.query<Renewed>(query);
      const renewed = new Map(rows.map((row) => [row.runId, row]));

      // One that let go meanwhile has ended its lease itself, and has not lost it.
      for (const holder of holders.filter((holder) => this.#holders.has(holder))) {
        const row = renewed.get(holder.lease.runId);
        if (!row) holder.onLeaseLost();
        else if (row.stopRequest) holder.onStopRequest(row.stopRequest, row.stopRequestedBy);
      }
    }
    this.#lastBeatAt = startedAt;
  }
}
