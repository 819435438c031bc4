import { setTimeout as sleep } from "node:timers/promises";
import { type Database, isDatabaseAway } from "@dogear/db";
import pLimit from "p-limit";
import { abandoned } from "../execution/abandoned.ts";
import { appendTo, type Log, type Reader } from "../log/log.ts";
import type { Holder, Lease } from "./lease.ts";
import { type PlainStep, saveStep } from "./save-step.ts";
import { sendFenced } from "./send-fenced.ts";

/** Every kind of commit that a lease's holder makes. */
export const COMMITS = [
  "transaction",
  "attempt-begin",
  "draft",
  "attempt-end",
  "step",
  "document",
  "run-end",
] as const;
export type Commit = (typeof COMMITS)[number];
export type FaultPoint = `${Commit}:${"before" | "after"}-commit`;

/** Called on both sides of each commit. Tests crash or stall a run here. */
export type FaultHook = (point: FaultPoint, key: string) => void | Promise<void>;

export interface FencedWriterOptions {
  db: Database;
  lease: Lease;
  holder: Holder;
  onLeaseLost(): void;
  onFaultPoint?: FaultHook | undefined;
}

const LEASE_LOST = Symbol("lease lost");
const RETRY_MS = 250;
const orLost = (held: boolean) => (held ? undefined : LEASE_LOST);

/**
 * All of a holder's traffic with the database. Each write proves the lease's epoch, and is sent again
 * for as long as the database is away, so each must be safe to repeat. Once the lease is over, nothing
 * asked of this writer ever answers.
 */
export class FencedWriter {
  readonly lease: Lease;
  readonly #options: FencedWriterOptions;
  // One write at a time. If a frozen holder had several queued on the workspace's lock, each in turn
  // would get the lock and sit on it for a whole lease.
  readonly #inTurn = pLimit(1);
  // All but drafts queue here first, so a draft waits for one write at most, however many lessons end at once.
  readonly #behindDrafts = pLimit(1);
  #closed = false;

  constructor(options: FencedWriterOptions) {
    this.lease = options.lease;
    this.#options = options;
  }

  close(): void {
    this.#closed = true;
  }

  read<T>(query: (db: Reader) => Promise<T>): Promise<T> {
    return this.#persist(() => query(this.#options.db.prisma));
  }

  transaction<T>(commit: Commit, key: string, work: (log: Log) => Promise<T>): Promise<T> {
    return this.#commit(commit, key, () =>
      this.#append(async (log) => (log.holdsLease ? work(log) : LEASE_LOST)),
    );
  }

  /**
   * The write that ends the lease, with a move. If its answer is lost, the second try fails the fence that
   * the first one raised, and tells that from a takeover by finding the move's event.
   */
  release(move: (log: Log) => Promise<void>, actor?: string): Promise<void> {
    let event: { workspaceId: string; position: number; epoch: number; actor: string } | undefined;
    return this.#commit("run-end", "", () =>
      this.#append(async (log) => {
        if (!log.holdsLease) {
          return event && (await log.tx.event.count({ where: event })) > 0 ? undefined : LEASE_LOST;
        }
        await move(log);
        event = { workspaceId: log.workspaceId, position: log.position, epoch: log.epoch, actor: log.actor };
        return undefined;
      }, actor),
    );
  }

  /** A plain step is one statement and one row. */
  step(step: PlainStep): Promise<void> {
    return this.#commit("step", step.key, () => saveStep(this.#options.db, this.lease, step).then(orLost));
  }

  /** A `sendFenced` that goes ahead of the queue. `take` is called at its turn, and may find nothing to save. */
  draft(sql: string, take: () => unknown[] | undefined): Promise<void> {
    return this.#inTurn(async () => {
      const values = take();
      if (!values) return;
      await this.#write("draft", "", () =>
        sendFenced(this.#options.db, this.lease, sql, values).then(orLost),
      );
    });
  }

  #append<T>(work: (log: Log) => Promise<T>, actor = this.#options.holder.name): Promise<T> {
    const { db, holder } = this.#options;
    const { workspaceId, epoch } = this.lease;
    return appendTo(db, { workspaceId, actor, patienceMs: holder.leaseMs, claimedEpoch: epoch }, work);
  }

  #commit<T>(commit: Commit, key: string, write: () => Promise<T | typeof LEASE_LOST>): Promise<T> {
    return this.#behindDrafts(() => this.#inTurn(() => this.#write(commit, key, write)));
  }

  async #write<T>(commit: Commit, key: string, write: () => Promise<T | typeof LEASE_LOST>): Promise<T> {
    const { onFaultPoint, onLeaseLost } = this.#options;
    const result = await this.#persist(async () => {
      await onFaultPoint?.(`${commit}:before-commit`, key);
      if (this.#closed) return LEASE_LOST;
      const written = await write();
      if (written !== LEASE_LOST) await onFaultPoint?.(`${commit}:after-commit`, key);
      return written;
    });
    if (result !== LEASE_LOST) return result;
    onLeaseLost();
    return abandoned();
  }

  async #persist<T>(work: () => Promise<T>): Promise<T> {
    while (!this.#closed) {
      try {
        const result = await work();
        if (!this.#closed) return result;
      } catch (error) {
        if (!this.#closed && !isDatabaseAway(error)) throw error;
        await sleep(RETRY_MS);
      }
    }
    return abandoned();
  }
}
