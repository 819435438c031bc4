import type { Database, Transaction } from "@dogear/db";
import { storableText } from "../storage/storable-text.ts";

/** Anything that can read: the shared client, or a transaction. */
export type Reader = Transaction;

interface Counters {
  position: number;
  epoch: number;
  lastCheckpoint: number;
}

/**
 * The right to append to one workspace's log: a transaction that holds the workspace's row lock.
 * Positions are handed out under that lock, so their order is commit order.
 */
export class Log {
  readonly tx: Transaction;
  readonly workspaceId: string;
  readonly actor: string;
  readonly #counters: Counters;

  constructor(tx: Transaction, workspaceId: string, actor: string, counters: Counters) {
    this.tx = tx;
    this.workspaceId = workspaceId;
    this.actor = actor;
    this.#counters = counters;
  }

  get position(): number {
    return this.#counters.position;
  }

  get epoch(): number {
    return this.#counters.epoch;
  }

  nextPosition(): number {
    return ++this.#counters.position;
  }

  nextCheckpointNumber(): number {
    return ++this.#counters.lastCheckpoint;
  }

  /** From this commit on, no earlier holder of a lease can write. */
  raiseEpoch(): number {
    return ++this.#counters.epoch;
  }
}

export interface Writer {
  workspaceId: string;
  /** Who is acting, as the timeline will name them. */
  actor: string;
  /** How long this writer may sit frozen on the lock before Postgres ends its transaction. */
  patienceMs?: number;
}

const DEFAULT_PATIENCE_MS = 30_000;

export function transact<T>(db: Database, work: (tx: Transaction) => Promise<T>): Promise<T> {
  // Postgres bounds a stuck transaction. Prisma's own five-second limit would only fail slow, healthy ones.
  return db.prisma.$transaction(work, { maxWait: 60_000, timeout: 600_000 });
}

/** Appends to a workspace's log, in a transaction of its own. */
export function appendTo<T>(db: Database, writer: Writer, work: (log: Log) => Promise<T>): Promise<T> {
  return transact(db, (tx) => appendWithin(tx, writer, work));
}

export async function appendWithin<T>(
  tx: Transaction,
  { workspaceId, actor, patienceMs = DEFAULT_PATIENCE_MS }: Writer,
  work: (log: Log) => Promise<T>,
): Promise<T> {
  const [locked] = await tx.$queryRaw<Counters[]>`
    SELECT position, epoch, last_checkpoint AS "lastCheckpoint",
           set_config('idle_in_transaction_session_timeout', ${String(patienceMs)}, true) AS patience
    FROM workspace WHERE id = ${workspaceId}::uuid
    FOR NO KEY UPDATE`;
  if (!locked) throw new Error(`Workspace ${workspaceId} does not exist.`);

  const { position, epoch, lastCheckpoint } = locked;
  const counters = { position, epoch, lastCheckpoint };
  const result = await work(new Log(tx, workspaceId, storableText(actor), counters));

  if (counters.position + counters.epoch + counters.lastCheckpoint > position + epoch + lastCheckpoint) {
    await tx.workspace.updateMany({ where: { id: workspaceId }, data: counters });
  }
  return result;
}
