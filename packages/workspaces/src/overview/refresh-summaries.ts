import { setTimeout as sleep } from "node:timers/promises";
import { type Database, Prisma } from "@dogear/db";
import { isSimulated, type Model } from "@dogear/llm";
import { storableText, toMicros } from "@dogear/state";
import type { Kinds } from "../kinds/kinds.ts";
import type { WorkspaceRef } from "../kinds/workspace-kind.ts";

type Configured = Pick<Model, "provider">;
type Stale = WorkspaceRef & { kind: string; position: number; total: number };

/** One sweep goes on for this long, so that no reader waits for thousands. */
const SWEEP_MS = 250;
const AT_MOST = 200;
/** A summary is a dozen short queries, so while one waits for the database another can be worked on. */
const AT_ONCE = 3;

/** How long a screen that has nothing on it yet waits for summaries, and about how many that is time for. */
const FIRST_WAIT_MS = 40;
const FEW = 8;

interface Sweeps {
  last: Promise<unknown>;
  /** The sweep that has yet to begin, which everyone who asks meanwhile shares. */
  next?: { first: Set<string>; done: Promise<number> } | undefined;
}

const allSweeps = new WeakMap<Database, Map<boolean, Sweeps>>();

/**
 * Works out again the summaries of workspaces whose log has grown, the slugs in `first` before the rest, and says how
 * many are still to do. Sweeps take turns, so that two readers never work out the same one.
 */
export function refreshSummaries(
  db: Database,
  kinds: Kinds,
  configured: Configured,
  first: readonly string[] = [],
): Promise<number> {
  const byModel = allSweeps.get(db) ?? new Map<boolean, Sweeps>();
  const sweeps = byModel.get(isSimulated(configured)) ?? { last: Promise.resolve() };
  allSweeps.set(db, byModel.set(isSimulated(configured), sweeps));
  if (!sweeps.next) {
    const slugs = new Set<string>();
    const done = sweeps.last.then(() => {
      sweeps.next = undefined;
      return refreshSome(db, kinds, configured, [...slugs]);
    });
    sweeps.next = { first: slugs, done };
    sweeps.last = done.catch(() => {});
  }
  for (const slug of first) sweeps.next.first.add(slug);
  return sweeps.next.done;
}

/** The same for a screen that has nothing on it yet, which is not kept waiting. `undefined` if the work is not done. */
export async function refreshIfQuick(
  db: Database,
  kinds: Kinds,
  configured: Configured,
): Promise<number | undefined> {
  const { length } = await db.prisma.$queryRaw<
    unknown[]
  >`SELECT 1 FROM ${outOfDate(configured)} LIMIT ${FEW + 1}`;
  if (length === 0) return 0;
  return length > FEW
    ? undefined
    : Promise.race([refreshSummaries(db, kinds, configured), sleep(FIRST_WAIT_MS, undefined)]);
}

/** The workspaces `w` whose summary `s` is behind their log, for a FROM clause. */
function outOfDate(configured: Configured): Prisma.Sql {
  return Prisma.sql`workspace w
    LEFT JOIN course_summary s ON s.workspace_id = w.id AND s.real_model = ${!isSimulated(configured)}
    WHERE s.position IS DISTINCT FROM w.position`;
}

async function refreshSome(
  db: Database,
  kinds: Kinds,
  configured: Configured,
  first: string[],
): Promise<number> {
  const stale = await db.prisma.$queryRaw<Stale[]>`
    SELECT w.id, w.kind, w.slug, w.position, count(*) OVER ()::int AS total FROM ${outOfDate(configured)}
    ORDER BY w.slug = ANY (${first}::text[]) DESC, s.refreshed_at NULLS FIRST, w.id DESC LIMIT ${AT_MOST}`;
  const deadline = performance.now() + SWEEP_MS;
  const queue = stale.values();
  let done = 0;
  async function work(): Promise<void> {
    for (const workspace of queue) {
      await summarise(db, kinds, workspace, configured);
      done++;
      if (performance.now() > deadline) return;
    }
  }
  await Promise.all(Array.from({ length: AT_ONCE }, work));
  return (stale[0]?.total ?? 0) - done;
}

/** The position was read before the view, so a summary can be newer than it says, but never older. */
async function summarise(
  db: Database,
  kinds: Kinds,
  workspace: Stale,
  configured: Configured,
): Promise<void> {
  const kind = kinds.named(workspace.kind);
  if (!kind)
    throw new Error(`${workspace.slug} is of a kind that this process does not know: ${workspace.kind}.`);
  const {
    title,
    drift,
    awaitsApproval,
    hasWork,
    lessonsDone,
    lessonsTotal,
    steps,
    turns,
    secondsLeft,
    cost,
  } = await kind.summary(db, workspace, configured);
  await db.prisma.$executeRaw`
    INSERT INTO course_summary AS s (workspace_id, real_model, position, title, drift, awaits_approval, has_work,
      lessons_done, lessons_total, steps, turns, seconds_left, spent_micros, simulated)
    SELECT id, ${!isSimulated(configured)}, ${workspace.position}, ${storableText(title)}, ${drift ?? null},
      ${awaitsApproval}, ${hasWork}, ${lessonsDone}, ${lessonsTotal},
      ${steps}, ${turns}, ${secondsLeft ?? null}, ${cost.spentUsd && toMicros(cost.spentUsd)}, ${cost.simulated}
    FROM workspace WHERE id = ${workspace.id}::uuid FOR KEY SHARE
    ON CONFLICT (workspace_id, real_model) DO UPDATE SET
      (position, title, drift, awaits_approval, has_work, lessons_done, lessons_total, seconds_left, spent_micros,
       simulated, steps, turns, refreshed_at)
      = (excluded.position, excluded.title, excluded.drift, excluded.awaits_approval, excluded.has_work,
         excluded.lessons_done, excluded.lessons_total, excluded.seconds_left, excluded.spent_micros,
         excluded.simulated, excluded.steps, excluded.turns, excluded.refreshed_at)
    WHERE s.position < excluded.position`;
}
