import type { Outputs } from "@dogear/api";
import { keepPreviousData, useQuery, useQueryClient } from "@tanstack/react-query";
import { ALONE, useTRPC, useTRPCClient } from "@/api/client.tsx";

export type Item = Outputs["inbox"]["list"]["items"][number];

export const PAGE = 30;
const POLL_MS = 2000;

/**
 * Polled, because it is on every page: a stream would take one more of a browser's six connections to a host in
 * each window, and a hidden tab, which must hear of things to notify of them, keeps none.
 */
export function useInbox({ asks = true, limit = PAGE, whileHidden = false } = {}) {
  return useQuery(
    useTRPC().inbox.list.queryOptions(
      { asks, limit },
      {
        refetchInterval: POLL_MS,
        refetchIntervalInBackground: whileHidden,
        placeholderData: keepPreviousData,
        trpc: ALONE,
      },
    ),
  );
}

/** Puts away those that only inform. It is no mutation, which would load again the page that is being opened. */
export function useMarkOpened(): (items: readonly Item[]) => void {
  const [api, trpc, queries] = [useTRPCClient(), useTRPC(), useQueryClient()];
  return (items) => {
    const ids = items.filter(({ asks, news }) => asks && news).map(({ id }) => id);
    if (ids.length === 0) return;
    api.inbox.dismiss.mutate({ ids }).then(
      () => queries.invalidateQueries(trpc.inbox.pathFilter()),
      // It stays in the inbox, which is all that there is to say.
      () => {},
    );
  };
}
