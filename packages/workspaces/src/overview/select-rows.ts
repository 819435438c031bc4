import { HolderKind, RunStatus } from "@dogear/db";
import { AWAITING_EVENT, type Reader, storableText } from "@dogear/state";
import { z } from "zod";
import type { Kinds } from "../kinds/kinds.ts";

/** Every filter but the last leaves archived courses out. */
const FILTERS = ["all", "attention", "active", "stopped", "new", "completed", "archived"] as const;
export type Filter = (typeof FILTERS)[number];

export const overviewQuerySchema = z.object({
  /** Found anywhere in a course's title, its slug, the name of who started it or that of its workflow. */
  search: z.string().trim().max(200).transform(storableText).default(""),
  filter: z.enum(FILTERS).default("all"),
  page: z.int().min(1).max(100_000).default(1),
});
export type OverviewQuery = z.infer<typeof overviewQuerySchema>;

export const ROWS_PER_PAGE = 25;
/** The rest are one click away, under their filter. */
const MOST_URGENT = 5;

const rowSchema = z.object({
  kind: z.string(),
  slug: z.string(),
  title: z.string(),
  forkedFrom: z.string().nullable(),
  status: z.enum([...Object.values(RunStatus), "new", "interrupted"]),
  archived: z.boolean(),
  needsPerson: z.boolean(),
  phase: z.string().nullable(),
  drift: z.string().nullable(),
  awaitsApproval: z.boolean(),
  /** A completed course has none until an up-to-date summary says so. */
  hasWork: z.boolean(),
  /** Whether its lessons, steps and spend have been worked out yet. Until then they are 0, and mean nothing. */
  counted: z.boolean(),
  lessonsDone: z.int(),
  lessonsTotal: z.int(),
  steps: z.int(),
  turns: z.int(),
  secondsLeft: z.int().nullable(),
  spentMicros: z.number().nullable(),
  simulated: z.boolean(),
  startedBy: z.string().nullable(),
  movedAt: z.coerce.date(),
  reasonCode: z.string().nullable(),
  reason: z.string().nullable(),
  wakeAt: z.coerce.date().nullable(),
  stopping: z.boolean(),
  workflow: z.string().nullable(),
  service: z.string().nullable(),
  holderKind: z.enum(HolderKind).nullable(),
});
export type Row = z.infer<typeof rowSchema>;

const selectionSchema = z.object({
  counts: z.partialRecord(z.enum(FILTERS), z.int()),
  /** How many of the courses that match the search have a summary that is out of date, or none. */
  outdated: z.int(),
  urgent: z.array(rowSchema),
  page: z.array(rowSchema),
});

/** The counts, the most urgent courses and one page, from one snapshot. Status is read live, never from a summary. */
export async function selectRows(
  db: Reader,
  kinds: Kinds,
  realModel: boolean,
  { search, filter, page }: OverviewQuery,
) {
  const asking = kinds.all.flatMap(({ name, asksWhileWorking }) => (asksWhileWorking ? name : []));
  const builtIn = kinds.all.flatMap(({ workflow }) => workflow ?? []);
  const [selection] = await db.$queryRaw<unknown[]>`
    WITH standing AS (
      SELECT w.id, r.id AS run_id, r.wake_at, r.reason_code, s.drift, w.archived_at IS NOT NULL AS archived,
        s.position IS DISTINCT FROM w.position AS outdated, w.kind = ANY (${asking}::text[]) AND s.awaits_approval AS asking,
        CASE WHEN l.expires_at < statement_timestamp() THEN 'interrupted' ELSE coalesce(r.status::text, 'new') END AS status
      FROM workspace w
      LEFT JOIN (SELECT DISTINCT ON (workspace_id) id, workspace_id, status, wake_at, reason_code, started_by, workflow FROM run
                 ORDER BY workspace_id DESC, position DESC) r ON r.workspace_id = w.id
      LEFT JOIN lease l ON l.run_id = r.id
      LEFT JOIN course_summary s ON s.workspace_id = w.id AND s.real_model = ${realModel}
      WHERE ${search} = '' OR strpos(lower(concat_ws(
        ' ', coalesce(s.title, w.title), w.slug, r.started_by,
        CASE WHEN r.workflow <> ALL (${builtIn}::text[]) THEN r.workflow END)), lower(${search})) > 0
    ), course AS MATERIALIZED (
      SELECT id, run_id, status, outdated, CASE
        WHEN archived THEN 'archived'
        -- A workflow can have a question open while its other branches work, or sleep.
        WHEN asking AND status IN ('running', 'waiting') THEN 'attention'
        WHEN status IN ('queued', 'running') OR (status = 'waiting' AND (wake_at IS NOT NULL OR reason_code = ${AWAITING_EVENT})) THEN 'active'
        WHEN status IN ('failed', 'interrupted', 'waiting') OR drift IS NOT NULL THEN 'attention'
        WHEN status IN ('new', 'completed') THEN status
        ELSE 'stopped' END AS filter
      FROM standing
    ), urgent AS (
      SELECT *, array_position(ARRAY['failed', 'interrupted', 'waiting'], status) AS place
      FROM course WHERE filter = 'attention' ORDER BY place, id DESC LIMIT ${MOST_URGENT}
    ), page AS (
      SELECT *, 0 AS place
      FROM course WHERE filter = ${filter} OR (${filter} = 'all' AND filter <> 'archived')
      ORDER BY id DESC LIMIT ${ROWS_PER_PAGE} OFFSET ${(page - 1) * ROWS_PER_PAGE}
    ), shown AS (
      SELECT c.list, c.place, c.id, w.kind, w.slug, coalesce(s.title, w.title) AS title, c.status, c.filter = 'archived' AS archived,
        c.filter = 'attention' AS "needsPerson", r.phase, w.forked_from AS "forkedFrom",
        CASE WHEN s.real_model = ${realModel} THEN s.drift END AS drift, s.position IS NOT NULL AS counted,
        coalesce(s.awaits_approval, false) AS "awaitsApproval",
        c.status <> 'completed' AND coalesce(s.has_work, c.status <> 'new')
          OR coalesce(s.has_work AND s.real_model = ${realModel} AND NOT c.outdated, false) AS "hasWork",
        coalesce(s.lessons_done, 0) AS "lessonsDone", coalesce(s.lessons_total, 0) AS "lessonsTotal",
        coalesce(s.steps, 0) AS steps, coalesce(s.turns, 0) AS turns, r.workflow,
        CASE WHEN c.status = 'running' THEN s.seconds_left END AS "secondsLeft", s.spent_micros AS "spentMicros",
        coalesce(s.simulated, false) AS simulated, r.started_by AS "startedBy",
        coalesce(r.moved_at, w.created_at) AS "movedAt", r.reason_code AS "reasonCode", r.reason,
        r.wake_at AS "wakeAt", r.stop_request IS NOT NULL AS stopping, r.service, l.holder_kind AS "holderKind"
      FROM (SELECT 'urgent' AS list, * FROM urgent UNION ALL SELECT 'page', * FROM page) c
      JOIN workspace w ON w.id = c.id
      LEFT JOIN run r ON r.id = c.run_id
      LEFT JOIN lease l ON l.run_id = r.id
      -- After a change of model the newest summary is the other's, and only drift depends on the model.
      LEFT JOIN LATERAL (SELECT * FROM course_summary WHERE workspace_id = w.id
                         ORDER BY position DESC, real_model = ${realModel} DESC LIMIT 1) s ON true
    )
    SELECT
      (SELECT coalesce(json_object_agg(filter, n), '{}') FROM (SELECT filter, count(*) AS n FROM course GROUP BY 1) c) AS counts,
      (SELECT count(*)::int FROM course WHERE outdated) AS outdated,
      coalesce(json_agg(shown ORDER BY place, id DESC) FILTER (WHERE list = 'urgent'), '[]') AS urgent,
      coalesce(json_agg(shown ORDER BY place, id DESC) FILTER (WHERE list = 'page'), '[]') AS page
    FROM shown`;
  return selectionSchema.parse(selection);
}
