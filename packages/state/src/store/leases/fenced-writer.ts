import { setImmediate as nextTurn, setTimeout as sleep } from "node:timers/promises";
import { type Database, isDatabaseAway, requireRoom } from "@dogear/db";
import { appendTo, type Log, type Reader } from "../log/log.ts";
import { abandoned, oneAtATime } from "../values/promises.ts";
import type { Holder, Lease } from "./lease.ts";
import { type PlainStep, saveStep } from "./save-step.ts";
import { type Statement, sendFenced } from "./send-fenced.ts";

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
const msSince = (moment: number | undefined) => (moment === undefined ? 0 : performance.now() - moment);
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
  readonly #inTurn = oneAtATime();
  // All but drafts queue here first, so a draft waits for one write at most, however many lessons end at once.
  readonly #behindDrafts = oneAtATime();
  readonly #betweenWrites = oneAtATime();
  /** Each piece of work that is being sent again: since when, and why. */
  readonly #troubles = new Map<() => Promise<unknown>, { since: number; error: unknown }>();
  #sentAt: number | undefined;
  #closed = false;

  constructor(options: FencedWriterOptions) {
    this.lease = options.lease;
    this.#options = options;
  }

  /** Why the database is not taking this holder's work, if it is not. */
  get trouble(): unknown {
    return this.#troubles.values().next().value?.error;
  }

  get troubledMs(): number {
    return msSince(this.#troubles.values().next().value?.since);
  }

  /** How long the write that is under way has taken. */
  get unansweredMs(): number {
    return msSince(this.#sentAt);
  }

  close(): void {
    this.#closed = true;
  }

  read<T>(query: (db: Reader) => Promise<T>): Promise<T> {
    return this.#persist(() => query(this.#options.db.prisma));
  }

  /** For what a step has spent, which counts with or without the lease. It alone answers after the lease is over. */
  async regardless<T>(query: (db: Reader) => Promise<T>, onRefusal: () => void): Promise<T> {
    const work = () => query(this.#options.db.prisma);
    try {
      for (;;) {
        try {
          return await work();
        } catch (error) {
          if (!isDatabaseAway(error)) throw error;
          this.#noteTrouble(work, error);
          onRefusal();
          await sleep(RETRY_MS, undefined, { ref: !this.#closed });
        }
      }
    } finally {
      this.#troubles.delete(work);
    }
  }

  transaction<T>(commit: Commit, key: string, work: (log: Log) => Promise<T>): Promise<T> {
    return this.#commit(commit, key, () => this.#fenced(work));
  }

  /** A write that has nothing to read first. It takes one round trip, where a transaction takes four. */
  statement(commit: Commit, key: string, statement: Statement): Promise<void> {
    return this.#commit(commit, key, () => this.#send(statement).then(orLost));
  }

  /**
   * A write whose usual case is one statement. `usual` is called at its turn. Only if it gives none, or that
   * writes nothing, is `work` done, which finds out why. Otherwise this resolves to `"written"`.
   */
  statementOrTransaction<T>(
    commit: Commit,
    key: string,
    usual: () => Statement | undefined,
    work: (log: Log) => Promise<T>,
  ): Promise<T | "written"> {
    return this.#commit<T | "written">(commit, key, async () => {
      const statement = usual();
      return statement && (await this.#send(statement)) ? "written" : this.#fenced(work);
    });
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

  /** A statement that goes ahead of the queue. `take` is called at its turn, and may find nothing to save. */
  draft(take: () => Statement | undefined): Promise<void> {
    return this.#inTurn(async () => {
      const statement = take();
      if (statement) await this.#write("draft", "", () => this.#send(statement).then(orLost));
    });
  }

  /** Work that blocks the process. It is done one piece at a time, and only while no write is waiting. */
  whenIdle<T>(work: () => T): Promise<T> {
    return this.#betweenWrites(async () => {
      do {
        await this.#behindDrafts.pending();
        await nextTurn();
      } while (this.#behindDrafts.pending());
      return work();
    });
  }

  #send(statement: Statement): Promise<boolean> {
    return sendFenced(this.#options.db, this.lease, statement);
  }

  #fenced<T>(work: (log: Log) => Promise<T>): Promise<T | typeof LEASE_LOST> {
    return this.#append(async (log) => (log.holdsLease ? work(log) : LEASE_LOST));
  }

  #append<T>(work: (log: Log) => Promise<T>, actor = this.#options.holder.name): Promise<T> {
    const { db, holder } = this.#options;
    const { lease } = this;
    return appendTo(db, { workspaceId: lease.workspaceId, actor, patienceMs: holder.leaseMs, lease }, work);
  }

  #commit<T>(commit: Commit, key: string, write: () => Promise<T | typeof LEASE_LOST>): Promise<T> {
    const queue = (send: typeof write) =>
      this.#behindDrafts(() => this.#inTurn(() => this.#write(commit, key, send)));
    if (commit !== "attempt-begin") return queue(write);
    // A full disk may still take a call's beginning, and then not its result. This waits outside the queue, so that
    // whatever still fits is saved meanwhile, and looks again because the disk may fill while it is in the queue.
    const room = () => requireRoom(this.#options.db);
    return this.#persist(room).then(() => queue(() => room().then(write)));
  }

  async #write<T>(commit: Commit, key: string, write: () => Promise<T | typeof LEASE_LOST>): Promise<T> {
    const { onFaultPoint, onLeaseLost } = this.#options;
    this.#sentAt = performance.now();
    const result = await this.#persist(async () => {
      if (onFaultPoint) await onFaultPoint(`${commit}:before-commit`, key);
      if (this.#closed) return LEASE_LOST;
      const written = await write();
      if (onFaultPoint && written !== LEASE_LOST) await onFaultPoint(`${commit}:after-commit`, key);
      return written;
    });
    this.#sentAt = undefined;
    if (result !== LEASE_LOST) return result;
    onLeaseLost();
    return abandoned();
  }

  #noteTrouble(work: () => Promise<unknown>, error: unknown): void {
    this.#troubles.set(work, { since: this.#troubles.get(work)?.since ?? performance.now(), error });
  }

  async #persist<T>(work: () => Promise<T>): Promise<T> {
    while (!this.#closed) {
      try {
        const result = await work();
        this.#troubles.delete(work);
        if (!this.#closed) return result;
      } catch (error) {
        if (!this.#closed && !isDatabaseAway(error)) {
          this.#troubles.delete(work);
          throw error;
        }
        this.#noteTrouble(work, error);
        await sleep(RETRY_MS);
      }
    }
    return abandoned();
  }
}
