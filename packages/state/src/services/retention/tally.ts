import { counted, list } from "@dogear/basics";
import { Prisma } from "@dogear/db";
import { formatBytes } from "../../store/values/format-bytes.ts";
import { formatMicros } from "../../store/values/money.ts";

/** An amount of recovery state. */
export interface Tally {
  /** Of outputs, drafts and prompts, as they are stored. */
  bytes: number;
  outputs: number;
  drafts: number;
  prompts: number;
  checkpoints: number;
  /** Paid work that a resume would use. Once its state is gone, it is bought again, and counts as waste. */
  unfinishedMicros: number;
  /** The same in made-up money, which is never added to real money. */
  simulatedMicros: number;
  /** Calls of such work whose price is unknown. */
  unpricedCalls: number;
  /** Those of the outputs that a stopped run would replay. */
  replayed: number;
}

export function addUp(tallies: readonly Tally[]): Tally {
  const sum = (name: keyof Tally) => tallies.reduce((total, each) => total + each[name], 0);
  return {
    bytes: sum("bytes"),
    outputs: sum("outputs"),
    drafts: sum("drafts"),
    prompts: sum("prompts"),
    checkpoints: sum("checkpoints"),
    unfinishedMicros: sum("unfinishedMicros"),
    simulatedMicros: sum("simulatedMicros"),
    unpricedCalls: sum("unpricedCalls"),
    replayed: sum("replayed"),
  };
}

export function isEmpty({ outputs, drafts, prompts, checkpoints }: Tally): boolean {
  return outputs + drafts + prompts + checkpoints === 0;
}

export function hasUnfinishedWork({ unfinishedMicros, simulatedMicros, unpricedCalls }: Tally): boolean {
  return unfinishedMicros + simulatedMicros + unpricedCalls > 0;
}

/** Ends a statement with a `Tally` for each workspace, of the selection's sets or of those named with a prefix. */
export function tallyOf(prefix: "" | "gone_"): Prisma.Sql {
  const set = (name: string) => Prisma.raw(prefix + name);
  return Prisma.sql`
    SELECT workspace_id AS "workspaceId", sum(bytes)::float8 AS bytes,
      count(*) FILTER (WHERE kind IN ('output', 'replayed'))::int AS outputs,
      count(*) FILTER (WHERE kind = 'replayed')::int AS replayed,
      count(*) FILTER (WHERE kind = 'draft')::int AS drafts,
      count(*) FILTER (WHERE kind = 'prompt')::int AS prompts,
      count(*) FILTER (WHERE kind = 'move')::int AS checkpoints,
      coalesce(sum(micros) FILTER (WHERE kind = 'real'), 0)::float8 AS "unfinishedMicros",
      coalesce(sum(micros) FILTER (WHERE kind = 'simulated'), 0)::float8 AS "simulatedMicros",
      count(*) FILTER (WHERE micros IS NULL)::int AS "unpricedCalls"
    FROM (
      SELECT workspace_id, CASE WHEN is_reused THEN 'replayed' ELSE 'output' END AS kind, bytes::bigint, 0::bigint AS micros
        FROM ${set("outputs")}
      UNION ALL SELECT workspace_id, 'draft', bytes, 0 FROM ${set("drafts")}
      UNION ALL SELECT workspace_id, 'prompt', bytes, 0 FROM ${set("prompts")}
      UNION ALL SELECT workspace_id, 'move', 0, 0 FROM ${set("moves")}
      UNION ALL SELECT workspace_id, CASE WHEN simulated THEN 'simulated' ELSE 'real' END, 0, micros
        FROM ${set("unfinished")}
    ) AS item GROUP BY workspace_id`;
}

export function describeTally(tally: Tally): string {
  const counts = [
    [tally.outputs, "step output"],
    [tally.drafts, "draft"],
    [tally.prompts, "prompt"],
    [tally.checkpoints, "checkpoint"],
  ] as const;
  const parts = counts.filter(([n]) => n > 0).map(([n, one]) => counted(n, one));
  const lost = [
    tally.unfinishedMicros > 0 && formatMicros(tally.unfinishedMicros),
    tally.simulatedMicros > 0 && `${formatMicros(tally.simulatedMicros)} (simulated)`,
    tally.unpricedCalls > 0 && "an unknown amount",
  ].filter((each) => each !== false);
  const work = lost.length > 0 ? `, with ${lost.join(" and ")} of unfinished work` : "";
  return `${formatBytes(tally.bytes)} in ${list(parts)}${work}.`;
}
