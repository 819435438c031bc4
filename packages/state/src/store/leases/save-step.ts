import { type Database, Prisma } from "@dogear/db";
import type { Packed } from "../values/pack.ts";
import type { Lease } from "./lease.ts";
import { sendFenced } from "./send-fenced.ts";

/** A step that has nothing to commit but its own row. Sent twice, it has the same ordinal, and lands once. */
export interface PlainStep extends Packed {
  ordinal: number;
  key: string;
  fingerprint: string;
  format: number;
  durationMs: number;
}

interface Waiting {
  lease: Lease;
  step: PlainStep;
  resolve(held: boolean | Promise<boolean>): void;
}

/** A larger output gains nothing from company, and would keep the others waiting. */
const LARGEST_SHARING_BYTES = 16_384;
const COLUMNS =
  "run_id, epoch, position, ordinal, key, fingerprint, output, codec, sha256, format, duration_ms";

// It skips a workspace that someone else has locked. Waiting there, with the others' locks in hand, would
// let one frozen process stall every run, and two such statements deadlock.
const MANY_STEPS = `
  WITH sent AS (
    SELECT s.* FROM json_to_recordset($1) AS s (
      index int, "workspaceId" uuid, "runId" uuid, epoch int, ordinal int, key text, fingerprint text,
      content text, codec codec, sha256 text, format smallint, "durationMs" int),
    LATERAL (SELECT FROM workspace WHERE id = s."workspaceId" FOR NO KEY UPDATE SKIP LOCKED) AS locked
  ), fence AS (
    UPDATE workspace w SET position = position + 1 FROM sent
    WHERE w.id = ANY (ARRAY(SELECT "workspaceId" FROM sent))
      AND w.id = sent."workspaceId" AND epoch_holds(w.epoch, sent.epoch)
    RETURNING w.position, sent.*
  ), saved AS (
    INSERT INTO step (${COLUMNS})
    SELECT "runId", epoch, position, ordinal, key, fingerprint, decode(content, 'base64'), codec,
           decode(sha256, 'base64'), format, "durationMs"
    FROM fence ON CONFLICT DO NOTHING
  )
  SELECT coalesce(array_agg(index), '{}') AS saved FROM fence`;

const gathering = new WeakMap<Database, Waiting[]>();

/**
 * Commits a step, and resolves to whether its lease held. Steps of different runs that finish in the same
 * turn of the event loop share one statement and one flush to disk. None ever waits for company.
 */
export function saveStep(db: Database, lease: Lease, step: PlainStep): Promise<boolean> {
  if (step.content.length > LARGEST_SHARING_BYTES) return saveAlone(db, lease, step);
  return new Promise((resolve) => {
    const group = gathering.get(db) ?? [];
    if (group.push({ lease, step, resolve }) > 1) return;
    gathering.set(db, group);
    setImmediate(() => {
      gathering.delete(db);
      void saveGroup(db, group);
    });
  });
}

/** Whatever kept a step out, be it a lock, the fence or another's error, it finds out for itself alone. */
async function saveGroup(db: Database, group: readonly Waiting[]): Promise<void> {
  const saved = new Set(group.length > 1 ? await saveTogether(db, group).catch(() => []) : []);
  for (const [index, { lease, step, resolve }] of group.entries()) {
    resolve(saved.has(index) || saveAlone(db, lease, step));
  }
}

async function saveTogether(db: Database, group: readonly Waiting[]): Promise<number[]> {
  const base64 = (bytes: Uint8Array) => Buffer.from(bytes).toString("base64");
  const rows = group.map(({ lease, step }, index) => {
    const { ordinal, key, fingerprint, codec, format, durationMs } = step;
    const { workspaceId, runId, epoch } = lease;
    const [content, sha256] = [base64(step.content), base64(step.sha256)];
    // Named one by one: spreading two objects into one took a sixth of a plain step's time.
    return {
      index,
      workspaceId,
      runId,
      epoch,
      ordinal,
      key,
      fingerprint,
      content,
      codec,
      sha256,
      format,
      durationMs,
    };
  });
  const result = await db.queryPrepared<{ saved: number[] }>(MANY_STEPS, [JSON.stringify(rows)]);
  return result.rows[0]?.saved ?? [];
}

function saveAlone(db: Database, lease: Lease, step: PlainStep): Promise<boolean> {
  return sendFenced(db, lease, { clauses: stepClause(step) });
}

export function stepClause(step: PlainStep): Prisma.Sql {
  const { ordinal, key, fingerprint, content, codec, sha256, format, durationMs } = step;
  return Prisma.sql`
    saved AS (
      INSERT INTO step (${Prisma.raw(COLUMNS)})
      SELECT run_id, epoch, position, ${ordinal}, ${key}, ${fingerprint}, ${content}, ${codec}, ${sha256}, ${format},
             ${durationMs}
      FROM fence ON CONFLICT DO NOTHING
    )`;
}
