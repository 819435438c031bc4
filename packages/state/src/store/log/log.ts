import { type Database, newId, Prisma, prepared, type RunStatus, type Transaction } from "@dogear/db";
import { storableText } from "../values/storable-text.ts";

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
  hasEndpoints: boolean;
  hasTeam: boolean;
  standing: Standing | null;
}

/** Where a run stands, as a checkpoint records it. */
export interface Standing {
  id: string;
  status: RunStatus;
  phase: string;
}

/** Writes, as the clauses of one statement. */
export function asClauses(writes: readonly Prisma.Sql[]): Prisma.Sql {
  return Prisma.join(writes.map((write, index) => Prisma.sql`${Prisma.raw(`write_${index}`)} AS (${write})`));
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
  /** Whether any webhook is switched on. */
  readonly hasEndpoints: boolean;
  /** Whether anybody has an account, and so an inbox. */
  readonly hasTeam: boolean;
  /** Of the run whose lease the writer holds, or that it has moved under this lock. It spares asking again. */
  standing: Standing | null;
  readonly #counters: Counters;
  #savedSum: number;

  constructor(tx: Transaction, workspaceId: string, actor: string, locked: Locked) {
    this.tx = tx;
    this.workspaceId = workspaceId;
    this.actor = actor;
    this.holdsLease = locked.holdsLease;
    this.wasArchived = locked.wasArchived;
    this.hasEndpoints = locked.hasEndpoints;
    this.hasTeam = locked.hasTeam;
    this.standing = locked.holdsLease ? locked.standing : null;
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
    return this.tx.$queryRaw<Row[]>(prepared`WITH ${asClauses([...writes, counters])} ${select}`);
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
  /** The writer's lease, if it has one. */
  lease?: { runId: string; epoch: number };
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
  writer: Writer,
  work: (log: Log) => Promise<T>,
): Promise<T> {
  const [locked] = await tx.$queryRaw<Locked[]>(prepared`
    SELECT ${lockedColumns(writer)} FROM workspace WHERE id = ${writer.workspaceId}::uuid FOR NO KEY UPDATE`);
  if (!locked) throw new Error(`Workspace ${writer.workspaceId} does not exist.`);
  return append(tx, writer, locked, work);
}

/** Makes a workspace, and appends to its empty log. Resolves to `undefined` if the slug is taken. */
export async function appendToNew<T>(
  tx: Transaction,
  { slug, kind, actor }: { slug: string; kind: string; actor: string },
  work: (log: Log) => Promise<T>,
): Promise<T | undefined> {
  const writer = { workspaceId: newId(), actor };
  const [made] = await tx.$queryRaw<Locked[]>(prepared`
    INSERT INTO workspace (id, slug, kind, title) VALUES (${writer.workspaceId}::uuid, ${slug}, ${kind}, ${slug})
    ON CONFLICT DO NOTHING RETURNING ${lockedColumns(writer)}`);
  return made && append(tx, writer, made, work);
}

/** The run is read as it was before any wait for the lock. While a lease holds, only its holder moves the run. */
function lockedColumns({ patienceMs = DEFAULT_PATIENCE_MS, lease }: Writer): Prisma.Sql {
  return Prisma.sql`
    position, epoch, last_checkpoint AS "lastCheckpoint", archived_at IS NOT NULL AS "wasArchived",
    epoch_holds(epoch, ${lease?.epoch ?? -1}) AS "holdsLease",
    EXISTS (SELECT FROM webhook_endpoint WHERE enabled) AS "hasEndpoints",
    EXISTS (SELECT FROM person) AS "hasTeam",
    (SELECT json_build_object('id', id, 'status', status, 'phase', phase) FROM run
     WHERE id = ${lease?.runId ?? null}::uuid) AS standing,
    set_config('idle_in_transaction_session_timeout', ${String(patienceMs)}, true) AS patience`;
}

async function append<T>(tx: Transaction, writer: Writer, locked: Locked, work: (log: Log) => Promise<T>) {
  const log = new Log(tx, writer.workspaceId, storableText(writer.actor), locked);
  const result = await work(log);
  await log.saveCounters();
  return result;
}
