import type { Database } from "@dogear/db";
import { isSimulated, type Model, whyStuck } from "@dogear/llm";
import { EVERYTHING, type Feed, liveWorkers, toUsd, type WorkerView } from "@dogear/state";
import type { Kinds } from "../kinds/kinds.ts";
import { LiveView } from "../live/live-view.ts";
import { refreshIfQuick, refreshSummaries } from "./refresh-summaries.ts";
import { type Filter, type OverviewQuery, ROWS_PER_PAGE, type Row, selectRows } from "./select-rows.ts";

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

/** `shown` is the last answer to the same query. Its rows are brought up to date before any others. */
export async function readOverview(
  db: Database,
  kinds: Kinds,
  configured: Pick<Model, "provider">,
  query: OverviewQuery,
  shown?: Overview,
): Promise<Overview> {
  const slugs = shown && [...shown.urgent, ...shown.courses].map(({ slug }) => slug);
  const left = await (slugs
    ? refreshSummaries(db, kinds, configured, slugs)
    : refreshIfQuick(db, kinds, configured));
  const [{ counts, urgent, page, outdated }, workers] = await Promise.all([
    selectRows(db.prisma, kinds, !isSimulated(configured), query),
    liveWorkers(db.prisma),
  ]);
  const { archived = 0, ...current } = counts;
  const all = Object.values(current).reduce((sum, count) => sum + count, 0);
  return {
    counts: { attention: 0, active: 0, stopped: 0, new: 0, completed: 0, ...current, all, archived },
    urgent: urgent.map((row) => overviewRow(row, workers)),
    courses: page.map((row) => overviewRow(row, workers)),
    perPage: ROWS_PER_PAGE,
    workers: workers.length,
    // A course that is running is out of date again at once, so a finished round's own count is the better one.
    behind: left ?? outdated,
  };
}

const overviews = new LiveView<Overview, Overview>((_, next) => next);

/** Everyone with the same search, filter and page shares one read of it. */
export function watchOverview(
  feed: Feed,
  kinds: Kinds,
  configured: Pick<Model, "provider">,
  query: OverviewQuery,
  signal: AbortSignal,
): AsyncGenerator<Overview> {
  const source = {
    scope: EVERYTHING,
    restMs: 250,
    isPartial: ({ behind }: Overview) => behind > 0,
    load: (previous: Overview | undefined) => readOverview(feed.db, kinds, configured, query, previous),
  };
  const key = JSON.stringify([configured.provider, query.search, query.filter, query.page]);
  return overviews.watch(feed, key, source, signal);
}

const RESUMABLE: readonly Row["status"][] = ["failed", "interrupted", "waiting", "paused", "cancelled"];

function overviewRow(row: Row, workers: readonly WorkerView[]) {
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
      workflow === null || service === null || startedBy === null
        ? undefined
        : {
            workflow,
            startedBy,
            holderKind,
            wakeAt,
            stopping,
            reason: reason === null ? undefined : { code: reasonCode ?? "error", message: reason },
            stuck: whyStuck({ ...standing, workflow, service }, workers),
          },
  };
}
