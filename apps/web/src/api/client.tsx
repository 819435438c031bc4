"use client";

import type { AppRouter } from "@dogear/api";
import { MutationCache, notifyManager, QueryClient, QueryClientProvider } from "@tanstack/react-query";
import {
  createTRPCClient,
  httpBatchLink,
  httpLink,
  httpSubscriptionLink,
  isNonJsonSerializable,
  splitLink,
} from "@trpc/client";
import { createTRPCContext } from "@trpc/tanstack-react-query";
import { type ReactNode, useState } from "react";

const { TRPCProvider, useTRPC, useTRPCClient } = createTRPCContext<AppRouter>();

export { useTRPC, useTRPCClient };

/** A batch is as slow as its slowest call, so one that waits for another server goes alone, with these options. */
export const ALONE = { context: { alone: true } };

const url = "/api/trpc";

// By default React hears of a mutation from a timer, which a second click or Enter can overtake. This way
// its button is busy before the next event, and a busy button also stops its form from being submitted.
notifyManager.setScheduler(queueMicrotask);

function createClients() {
  // The dashboard is usually on loopback, which works whether or not the browser thinks it is online.
  const networkMode = "always";
  const queries: QueryClient = new QueryClient({
    defaultOptions: { queries: { retry: false, networkMode }, mutations: { networkMode } },
    // Any change can show anywhere, so every mutation refreshes all that is on screen, and is pending until then.
    mutationCache: new MutationCache({
      async onSettled() {
        // A first fetch that is under way would be joined, and its answer may predate the change.
        await queries.cancelQueries({
          predicate: (query) => query.state.data === undefined && !query.isStatic(),
        });
        await queries.invalidateQueries();
      },
    }),
  });
  const api = createTRPCClient<AppRouter>({
    links: [
      splitLink({
        condition: ({ type }) => type === "subscription",
        true: httpSubscriptionLink({ url }),
        false: splitLink({
          condition: ({ input, context }) => isNonJsonSerializable(input) || context.alone === true,
          true: httpLink({ url }),
          // By POST, because a plan's choices can outgrow a URL.
          false: httpBatchLink({ url, methodOverride: "POST" }),
        }),
      }),
    ],
  });
  return { queries, api };
}

export function ApiProvider({ children }: { children: ReactNode }) {
  const [{ queries, api }] = useState(createClients);
  return (
    <QueryClientProvider client={queries}>
      <TRPCProvider trpcClient={api} queryClient={queries}>
        {children}
      </TRPCProvider>
    </QueryClientProvider>
  );
}
