import type { AnyTRPCRouter } from "@trpc/server";
import { type FetchHandlerRequestOptions, fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { logIfUnexpected } from "../explain-error.ts";
import { readBody, refusalOf } from "../guard-request.ts";
import type { Dashboard } from "./dashboard.ts";

/** Serves a router that needs no sign-in: one call to a request, with a short body, and an answer that is never cached. */
export async function answerStranger<Router extends AnyTRPCRouter>(
  { settings }: Dashboard,
  request: Request,
  mostBytes: number,
  served: Pick<FetchHandlerRequestOptions<Router>, "endpoint" | "router" | "createContext">,
): Promise<Response> {
  const { url, method, headers } = request;
  const refusal = refusalOf(headers, settings);
  if (refusal) return new Response(refusal, { status: 403 });
  const body = await readBody(request, mostBytes);
  if (body === undefined) return new Response("The request is too large.", { status: 413 });

  return fetchRequestHandler<AnyTRPCRouter>({
    ...served,
    req: new Request(url, { method, headers, body: body || null }),
    allowBatching: false,
    allowMethodOverride: true,
    responseMeta: () => ({ headers: new Headers({ "cache-control": "no-store" }) }),
    onError: logIfUnexpected,
  });
}
