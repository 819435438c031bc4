import { isDeepStrictEqual } from "node:util";
import type { Model } from "@dogear/llm";
import { Channel, EVERYTHING, type Feed } from "@dogear/state";
import type { OverviewQuery } from "../overview/overview-query.ts";
import { type Overview, readOverview } from "../overview/read-overview.ts";

const overviews = new Channel<Overview>();

/** Everyone with the same search, filter and page shares one read of it. */
export function watchOverview(
  feed: Feed,
  configured: Pick<Model, "provider">,
  query: OverviewQuery,
  signal: AbortSignal,
): AsyncGenerator<Overview> {
  const source = {
    scope: EVERYTHING,
    restMs: 250,
    isPartial: ({ behind }: Overview) => behind > 0,
    async load(previous: Overview | undefined) {
      const next = await readOverview(feed.db, configured, query, previous);
      return previous && isDeepStrictEqual(previous, next) ? previous : next;
    },
  };
  const key = JSON.stringify([configured.provider, query.search, query.filter, query.page]);
  return overviews.watch(feed, key, source, signal);
}
