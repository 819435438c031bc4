import { Prisma } from "@dogear/db";
import type { CheckpointView } from "../log/checkpoints.ts";
import { lineageOf, stretchTable } from "../log/lineage.ts";
import type { Reader } from "../log/log.ts";

export interface WorkDone {
  /** The workflow's own, without what the engine records beside them. */
  steps: number;
  /** Messages sent between its agents. */
  turns: number;
  /** It has agents or variables to show. */
  hasAgents: boolean;
  /** Cleanup has removed some of its steps' outputs, so a resume could not replay them. */
  cleaned: boolean;
}

const IS_STEP = Prisma.sql`key !~ '/(@|phase:|milestone:)[^/]*$'`;
const IS_TURN = Prisma.sql`key ~ '/@send:[^/]*$'`;
const OF_TURN = Prisma.sql`key ~ '/@send:[^/]*(/@withdrawn)?$'`;
/** What a send, or its withdrawal, adds to the number of turns. */
const TURNS_ADDED = Prisma.sql`(${IS_TURN})::int - lag((${IS_TURN})::int, 1, 0) OVER (
  PARTITION BY replace(key, '/@withdrawn', '') COLLATE "C" ORDER BY position)`;

/** The steps that a run would replay. */
async function stepsOf(db: Reader, runId: string): Promise<Prisma.Sql> {
  const lineage = await lineageOf(db, runId);
  return Prisma.sql`
    ${stretchTable(lineage)}
    JOIN step USING (run_id) WHERE position <= up_to`;
}

export async function countWork(db: Reader, runId: string): Promise<WorkDone> {
  const steps = await stepsOf(db, runId);
  const [done] = await db.$queryRaw<[WorkDone]>`
    SELECT count(DISTINCT key COLLATE "C") FILTER (WHERE ${IS_STEP})::int AS steps,
           CASE WHEN bool_or(key LIKE '%/@withdrawn')
             THEN (SELECT coalesce(sum(added), 0) FROM (SELECT ${TURNS_ADDED} AS added FROM ${steps} AND ${OF_TURN}) AS turn)
             ELSE count(DISTINCT key COLLATE "C") FILTER (WHERE ${IS_TURN}) END::int AS turns,
           coalesce(bool_or(key LIKE '%/@note'), false) AS "hasAgents",
           coalesce(bool_or(output IS NULL), false) AS cleaned
    FROM ${steps}`;
  return done;
}

export type WorkHeld = Omit<WorkDone, "hasAgents">;

/** What each of these checkpoints holds, by its number. One pass over a run's steps serves all of its own. */
export async function countWorkAt(
  db: Reader,
  checkpoints: readonly Pick<CheckpointView, "number" | "position" | "runId">[],
): Promise<Map<number, WorkHeld>> {
  const held = new Map<number, WorkHeld>();
  for (const runId of new Set(checkpoints.map((each) => each.runId))) {
    const own = checkpoints.filter((each) => each.runId === runId);
    const steps = await stepsOf(db, runId);
    const rows = await db.$queryRaw<(WorkHeld & { number: number })[]>`
      WITH entry AS (
        SELECT min(position) AS position, NULL::int AS number, ${IS_STEP} AS is_step, 0 AS turns, false AS gone
        FROM ${steps} GROUP BY key
        UNION ALL
        SELECT position, NULL, false, ${TURNS_ADDED}, false FROM ${steps} AND ${OF_TURN}
        UNION ALL
        SELECT min(position), NULL, false, 0, true FROM ${steps} AND output IS NULL
        UNION ALL
        SELECT position, number, false, 0, false
        FROM unnest(${own.map((each) => each.position)}::int[], ${own.map((each) => each.number)}::int[])
          AS mark (position, number)
      ), so_far AS (
        SELECT number, (count(*) FILTER (WHERE is_step) OVER up_to_here)::int AS steps,
               (sum(turns) OVER up_to_here)::int AS turns, bool_or(gone) OVER up_to_here AS cleaned
        FROM entry WINDOW up_to_here AS (ORDER BY position)
      )
      SELECT * FROM so_far WHERE number IS NOT NULL`;
    for (const { number, ...work } of rows) held.set(number, work);
  }
  return held;
}
