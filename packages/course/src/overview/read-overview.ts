import type { Database } from "@dogear/db";
import { isSimulated, type Model, whyStuck } from "@dogear/llm";
import { liveWorkers, toUsd, type WorkerView } from "@dogear/state";
import { COURSE } from "../course/load-course.ts";
import type { Filter, OverviewQuery } from "./overview-query.ts";
import { refreshIfQuick, refreshSummaries } from "./refresh-summaries.ts";
import { COURSES_PER_PAGE, type CourseRow, selectCourses } from "./select-courses.ts";

export type OverviewRow = ReturnType<typeof overviewRow>;

export interface Overview {
  /** Of the courses that match the search. Each is under one filter, besides `all`. */
  counts: Record<Filter, number>;
  /** The first few that need a person: failed, then interrupted, waiting and drifted. */
  urgent: OverviewRow[];
  /** One page, newest first. */
  courses: OverviewRow[];
  perPage: number;
  workers: number;
  /** Courses whose progress, spend and drift are still being worked out. */
  behind: number;
}

/** Courses, and the runs of programmers' workflows. `shown` is the last answer to the same query. Its courses are brought up to date before any others. */
export async function readOverview(
  db: Database,
  configured: Pick<Model, "provider">,
  query: OverviewQuery,
  shown?: Overview,
): Promise<Overview> {
  const slugs = shown && [...shown.urgent, ...shown.courses].map(({ slug }) => slug);
  const left = await (slugs ? refreshSummaries(db, configured, slugs) : refreshIfQuick(db, configured));
  const [{ counts, urgent, page, outdated }, workers] = await Promise.all([
    selectCourses(db.prisma, !isSimulated(configured), query),
    liveWorkers(db.prisma),
  ]);
  const { archived = 0, ...current } = counts;
  const all = Object.values(current).reduce((sum, count) => sum + count, 0);
  return {
    counts: { attention: 0, active: 0, stopped: 0, new: 0, completed: 0, ...current, all, archived },
    urgent: urgent.map((row) => overviewRow(row, workers)),
    courses: page.map((row) => overviewRow(row, workers)),
    perPage: COURSES_PER_PAGE,
    workers: workers.length,
    // A course that is running is out of date again at once, so a finished round's own count is the better one.
    behind: left ?? outdated,
  };
}

const RESUMABLE: readonly CourseRow["status"][] = ["failed", "interrupted", "waiting", "paused", "cancelled"];

function overviewRow(row: CourseRow, workers: readonly WorkerView[]) {
  const {
    spentMicros,
    workflow,
    service,
    startedBy,
    holderKind,
    wakeAt,
    reason,
    reasonCode,
    stopping,
    drift,
    ...course
  } = row;
  const { status, archived } = course;
  const standing = {
    workflow: workflow ?? COURSE,
    status,
    interrupted: status === "interrupted",
    holderKind,
    wakeAt,
  };
  return {
    ...course,
    drift: drift ?? undefined,
    spentUsd: spentMicros && toUsd(spentMicros),
    /** It has an unfinished run that nothing is working on. */
    resumable: !archived && RESUMABLE.includes(status),
    run:
      service === null || startedBy === null
        ? undefined
        : {
            workflow: standing.workflow,
            startedBy,
            holderKind,
            wakeAt,
            stopping,
            reason: reason === null ? undefined : { code: reasonCode ?? "error", message: reason },
            stuck: whyStuck({ ...standing, service }, workers),
          },
  };
}
