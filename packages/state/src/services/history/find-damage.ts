import { listRevisions, readEach } from "../../store/documents/read-documents.ts";
import type { RevisionRef, RevisionView } from "../../store/documents/revision.ts";
import { streamsIntact } from "../../store/documents/stream-content.ts";
import { type CheckpointView, listCheckpoints } from "../../store/log/checkpoints.ts";
import { lineageOf, type Stretch } from "../../store/log/lineage.ts";
import type { Reader } from "../../store/log/log.ts";
import { unpack } from "../../store/values/pack.ts";

/** A hundred are read at a time. */
const READ_WHOLE_BYTES = 64 * 1024;

/** Those of the revisions whose content no longer matches its checksum. */
export async function damagedAmong<R extends RevisionRef>(db: Reader, revisions: readonly R[]): Promise<R[]> {
  if (revisions.length === 0) return [];
  // Media can be hundreds of megabytes. Postgres checks what it can read, and the rest comes in pieces.
  const large = await db.$queryRaw<{ index: number; intact: boolean | null }[]>`
    SELECT wanted.index::int - 1 AS index, CASE WHEN r.codec = 'plain' THEN sha256(r.content) = r.sha256 END AS intact
    FROM unnest(${revisions.map((each) => each.documentId)}::uuid[], ${revisions.map((each) => each.position)}::int[])
      WITH ORDINALITY AS wanted (document_id, position, index)
    JOIN revision r USING (document_id, position) WHERE octet_length(r.content) > ${READ_WHOLE_BYTES}::int`;
  const small = new Set(revisions);
  const damaged = new Set<R>();
  for (const { index, intact } of large) {
    const revision = revisions[index];
    if (!revision) continue;
    small.delete(revision);
    if (!(intact ?? (await streamsIntact(db, revision)))) damaged.add(revision);
  }
  for await (const [revision, bytes] of readEach(db, [...small])) if (!bytes) damaged.add(revision);
  return revisions.filter((revision) => damaged.has(revision));
}

export interface DamagedWork {
  type: "step" | "draft";
  runId: string;
  key: string;
}

export type Damage =
  | DamagedWork
  | { type: "revision"; revision: RevisionView }
  | { type: "checkpoint"; checkpoint: CheckpointView };

/** Steps' outputs and drafts that a run would reuse, and that fail their checksums. A resume does only those pieces again. */
export async function damagedWork(db: Reader, runId: string): Promise<DamagedWork[]> {
  const damaged: DamagedWork[] = [];
  for (const stretch of await lineageOf(db, runId)) damaged.push(...(await damagedIn(db, stretch)));
  return damaged;
}

async function damagedIn(db: Reader, stretch: Stretch): Promise<DamagedWork[]> {
  const { runId, position } = stretch;
  const steps = await db.step.findMany({
    where: stretch,
    orderBy: { position: "asc" },
    select: { key: true, fingerprint: true, output: true, codec: true, sha256: true },
  });
  // A step that was done again has a good copy in its place.
  const newest = new Map(steps.map((step) => [`${step.fingerprint}${step.key}`, step]));
  const drafts = await db.$queryRaw<{ key: string }[]>`
    SELECT DISTINCT a.key FROM attempt a JOIN draft_piece p ON p.attempt_id = a.id
    WHERE a.run_id = ${runId}::uuid AND p.position <= coalesce(${position?.lte ?? null}::int, p.position)
      AND sha256(p.content) <> p.sha256`;
  return [
    ...[...newest.values()]
      .filter(({ output, ...step }) => output && !unpack({ ...step, content: output }))
      .map(({ key }) => ({ type: "step" as const, runId, key })),
    ...drafts.map(({ key }) => ({ type: "draft" as const, runId, key })),
  ];
}

/** Checks every checksum in a workspace. */
export async function findDamage(db: Reader, workspaceId: string): Promise<Damage[]> {
  const damage: Damage[] = [];
  for (const revision of await damagedAmong(db, await listRevisions(db, workspaceId)))
    damage.push({ type: "revision", revision });
  const runs = await db.run.findMany({
    where: { workspaceId },
    select: { id: true },
    orderBy: { position: "asc" },
  });
  for (const { id } of runs) damage.push(...(await damagedIn(db, { runId: id })));
  for (const checkpoint of await listCheckpoints(db, workspaceId)) {
    if (checkpoint.damaged) damage.push({ type: "checkpoint", checkpoint });
  }
  return damage;
}

/** The document that a step's key places it in, if any. */
export function documentOfKey(key: string): string | undefined {
  return /\/document:([\da-f-]{36})@/.exec(key)?.[1];
}
