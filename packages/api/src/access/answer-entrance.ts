import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import { logIfUnexpected } from "../explain-error.ts";
import { readBody, refusalOf } from "../guard-request.ts";
import type { Dashboard } from "./dashboard.ts";
import { entranceRouter } from "./entrance-router.ts";

const LARGEST_BODY_BYTES = 16_384;

export async function answerEntrance(dashboard: Dashboard, request: Request): Promise<Response> {
  const { url, method, headers } = request;
  const refusal = refusalOf(headers, dashboard.settings);
  if (refusal) return new Response(refusal, { status: 403 });
  const body = await readBody(request, LARGEST_BODY_BYTES);
  if (body === undefined) return new Response("The request is too large.", { status: 413 });

  return fetchRequestHandler({
    endpoint: "/api/auth",
    req: new Request(url, { method, headers, body: body || null }),
    router: entranceRouter,
    allowBatching: false,
    allowMethodOverride: true,
    createContext: ({ resHeaders }) => ({
      dashboard,
      headers,
      // Dogear's own server overwrites this header on every request, so a client cannot choose it.
      peer: headers.get("x-dogear-peer") ?? "unknown",
      setCookies(lines) {
        for (const line of lines) resHeaders.append("set-cookie", line);
      },
    }),
    responseMeta: () => ({ headers: new Headers({ "cache-control": "no-store" }) }),
    onError: logIfUnexpected,
  });
}
