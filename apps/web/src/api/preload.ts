import type { AppRouter } from "@dogear/api";
import { createTRPCClient, httpBatchLink, type TRPCClient } from "@trpc/client";
import { headers } from "next/headers";
import { ownAddress } from "./env.ts";

/** After this a page goes out without its data, so that it can say what is wrong. */
const PATIENCE_MS = 10_000;

/**
 * For a server component: what the API would answer the browser that is loading this page. It asks over HTTP, so the
 * same checks apply, and the process keeps one copy of the API with its connections. Undefined on any refusal or
 * failure, which the browser then meets and explains, and when a page that is already open moves to another.
 */
export async function preload<T>(ask: (api: TRPCClient<AppRouter>) => Promise<T>): Promise<T | undefined> {
  const request = await headers();
  const cookie = request.get("cookie");
  if (!cookie || !request.get("accept")?.includes("text/html")) return undefined;
  const link = httpBatchLink({
    url: `${ownAddress()}/api/trpc`,
    methodOverride: "POST",
    headers: { cookie },
    fetch: (url, init) => fetch(url, { ...init, signal: AbortSignal.timeout(PATIENCE_MS) }),
  });
  return ask(createTRPCClient<AppRouter>({ links: [link] })).catch(() => undefined);
}
