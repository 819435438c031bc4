import type { Database } from "@dogear/db";
import { isSimulated, type Model } from "@dogear/llm";
import { storableText, toMicros } from "@dogear/state";
import { COURSE, type CourseRef } from "../course/load-course.ts";
import { courseView } from "../views/course-view.ts";

type Configured = Pick<Model, "provider">;
type Stale = CourseRef & { position: number; total: number };

/** One round does this many at least, and more for as long as it has time, so that no reader waits for thousands. */
const AT_LEAST = 5;
const AT_MOST = 100;
const ROUND_MS = 250;

const rounds = new WeakMap<Database, Promise<unknown>>();

/**
 * Works out again the summaries of courses whose log has grown, and says how many are still to do. Rounds take
 * turns, so that two readers never work out the same one.
 */
export function refreshSummaries(db: Database, configured: Configured): Promise<number> {
  const round = Promise.resolve(rounds.get(db)).then(() => refreshSome(db, configured));
  rounds.set(
    db,
    round.catch(() => {}),
  );
  return round;
}

async function refreshSome(db: Database, configured: Configured): Promise<number> {
  const stale = await db.prisma.$queryRaw<Stale[]>`
    SELECT w.id, w.slug, w.position, count(*) OVER ()::int AS total FROM workspace w
    LEFT JOIN course_summary s ON s.workspace_id = w.id AND s.real_model = ${!isSimulated(configured)}
    WHERE w.kind = ${COURSE} AND s.position IS DISTINCT FROM w.position
    ORDER BY s.refreshed_at NULLS FIRST, w.id DESC LIMIT ${AT_MOST}`;
  const deadline = performance.now() + ROUND_MS;
  let done = 0;
  for (const course of stale) {
    if (done >= AT_LEAST && performance.now() > deadline) break;
    await summarise(db, course, configured);
    done++;
  }
  return (stale[0]?.total ?? 0) - done;
}

/** The position was read before the view, so a summary can be newer than it says, but never older. */
async function summarise(db: Database, course: Stale, configured: Configured): Promise<void> {
  const { title, drift, awaitsApproval, hasWork, lessons, secondsLeft, cost } = await courseView(
    db,
    course,
    configured,
    [],
  );
  await db.prisma.$executeRaw`
    INSERT INTO course_summary AS s (workspace_id, real_model, position, title, drift, awaits_approval, has_work,
      lessons_done, lessons_total, seconds_left, spent_micros, simulated)
    SELECT id, ${!isSimulated(configured)}, ${course.position}, ${storableText(title)}, ${drift ?? null},
      ${awaitsApproval}, ${hasWork}, ${lessons.filter(({ done }) => done).length}, ${lessons.length},
      ${secondsLeft ?? null}, ${cost.spentUsd && toMicros(cost.spentUsd)}, ${cost.simulated}
    FROM workspace WHERE id = ${course.id}::uuid FOR KEY SHARE
    ON CONFLICT (workspace_id, real_model) DO UPDATE SET
      (position, title, drift, awaits_approval, has_work, lessons_done, lessons_total, seconds_left, spent_micros,
       simulated, refreshed_at)
      = (excluded.position, excluded.title, excluded.drift, excluded.awaits_approval, excluded.has_work,
         excluded.lessons_done, excluded.lessons_total, excluded.seconds_left, excluded.spent_micros,
         excluded.simulated, excluded.refreshed_at)
    WHERE s.position < excluded.position`;
}
