import { type Database, Prisma, prepared, type Transaction } from "@dogear/db";
import { storableText } from "../storage/storable-text.ts";

/** Anything that can read: the shared client, or a transaction. */
export type Reader = Transaction;

interface Counters {
  position: number;
  epoch: number;
  lastCheckpoint: number;
}

/** The workspace's row, as it was when its lock was taken. */
interface Locked extends Counters {
  holdsLease: boolean;
  wasArchived: boolean;
}

/** Counters only rise, so their sum tells whether any has. */
const sumOf = ({ position, epoch, lastCheckpoint }: Counters) => position + epoch + lastCheckpoint;

/**
 * The right to append to one workspace's log: a transaction that holds the workspace's row lock.
 * Positions are handed out under that lock, so their order is commit order.
 */
export class Log {
  readonly tx: Transaction;
  readonly workspaceId: string;
  readonly actor: string;
  /** Whether the epoch that the writer claimed is the workspace's. The lock keeps a takeover out until the commit. */
  readonly holdsLease: boolean;
  readonly wasArchived: boolean;
  readonly #counters: Counters;
  #savedSum: number;

  constructor(tx: Transaction, workspaceId: string, actor: string, locked: Locked) {
    this.tx = tx;
    this.workspaceId = workspaceId;
    this.actor = actor;
    this.holdsLease = locked.holdsLease;
    this.wasArchived = locked.wasArchived;
    this.#counters = locked;
    this.#savedSum = sumOf(locked);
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

  /**
   * Sends several writes and the counters in one statement, since a round trip costs more than most writes
   * do. None sees another's effect, and nor does `select`, so no two may touch the same row.
   */
  together<Row>(writes: readonly Prisma.Sql[], select = Prisma.sql`SELECT 1 AS done`): Promise<Row[]> {
    const { position, epoch, lastCheckpoint } = this.#counters;
    const changed = sumOf(this.#counters) > this.#savedSum;
    this.#savedSum = sumOf(this.#counters);
    const counters = Prisma.sql`
      UPDATE workspace SET position = greatest(position, ${position}), epoch = greatest(epoch, ${epoch}),
        last_checkpoint = greatest(last_checkpoint, ${lastCheckpoint})
      WHERE id = ${this.workspaceId}::uuid AND ${changed}`;
    const clauses = [...writes, counters].map(
      (write, index) => Prisma.sql`${Prisma.raw(`write_${index}`)} AS (${write})`,
    );
    return this.tx.$queryRaw<Row[]>(prepared`WITH ${Prisma.join(clauses)} ${select}`);
  }

  async saveCounters(): Promise<void> {
    if (sumOf(this.#counters) > this.#savedSum) await this.together([]);
  }
}

export interface Writer {
  workspaceId: string;
  /** Who is acting, as the timeline will name them. */
  actor: string;
  /** How long this writer may sit frozen on the lock before Postgres ends its transaction. */
  patienceMs?: number;
  /** That of the writer's lease, if it has one. */
  claimedEpoch?: number;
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
  { workspaceId, actor, patienceMs = DEFAULT_PATIENCE_MS, claimedEpoch }: Writer,
  work: (log: Log) => Promise<T>,
): Promise<T> {
  const [locked] = await tx.$queryRaw<Locked[]>(prepared`
    SELECT position, epoch, last_checkpoint AS "lastCheckpoint",
           epoch_holds(epoch, ${claimedEpoch ?? -1}) AS "holdsLease", archived_at IS NOT NULL AS "wasArchived",
           set_config('idle_in_transaction_session_timeout', ${String(patienceMs)}, true) AS patience
    FROM workspace WHERE id = ${workspaceId}::uuid
    FOR NO KEY UPDATE`);
  if (!locked) throw new Error(`Workspace ${workspaceId} does not exist.`);

  const log = new Log(tx, workspaceId, storableText(actor), locked);
  const result = await work(log);
  await log.saveCounters();
  return result;
}
