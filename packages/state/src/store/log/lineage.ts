import { Prisma } from "@dogear/db";
import { LRUCache } from "lru-cache";
import type { Reader } from "./log.ts";

/** Some of a run's work: all of it, or what it had committed by a position. */
export interface Stretch {
  runId: string;
  position?: { lte: number };
}

/** A run is given its base when it is opened, for good. */
const known = new LRUCache<string, Stretch[]>({ max: 1000 });

/**
 * The work that a run may reuse. A restore opens a run that is based on an earlier one up to a position,
 * and that record is all that hides what came after: nothing is updated or deleted.
 */
export async function lineageOf(db: Reader, runId: string): Promise<Stretch[]> {
  const remembered = known.get(runId);
  if (remembered) return remembered;
  const bases = await db.$queryRaw<({ runId: string; upTo: number } | { runId: null })[]>`
    WITH RECURSIVE base AS (
      SELECT base_run_id, base_position FROM run WHERE id = ${runId}::uuid
      UNION ALL
      SELECT r.base_run_id, r.base_position FROM run r JOIN base ON r.id = base.base_run_id
    )
    SELECT base_run_id AS "runId", base_position AS "upTo" FROM base`;
  const lineage = [
    { runId },
    ...bases.flatMap((base) =>
      base.runId === null ? [] : { runId: base.runId, position: { lte: base.upTo } },
    ),
  ];
  // A run that is not there, or not yet, has no row at all.
  if (bases.length > 0) known.set(runId, lineage);
  return lineage;
}

/** A lineage as the table `stretch (run_id, up_to)`, for a FROM clause. */
export function stretchTable(lineage: readonly Stretch[]): Prisma.Sql {
  const runIds = lineage.map(({ runId }) => runId);
  const ends = lineage.map(({ position }) => position?.lte ?? 2 ** 31 - 1);
  return Prisma.sql`unnest(${runIds}::uuid[], ${ends}::int[]) AS stretch (run_id, up_to)`;
}
