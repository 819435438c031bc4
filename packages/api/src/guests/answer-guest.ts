import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { Dashboard } from "../access/dashboard.ts";
import { logIfUnexpected } from "../explain-error.ts";
import { readBody, refusalOf } from "../guard-request.ts";
import { guestRouter } from "./guest-router.ts";

/** Room for the longest comment on the longest passage, in any script. */
const LARGEST_BODY_BYTES = 131_072;

/** No cookie is read here, so a link shows a member of the team just what it shows a stranger. */
export async function answerGuest({ settings, services }: Dashboard, request: Request): Promise<Response> {
  const { url, method, headers } = request;
  const refusal = refusalOf(headers, settings);
  if (refusal) return new Response(refusal, { status: 403 });
  const body = await readBody(request, LARGEST_BODY_BYTES);
  if (body === undefined) return new Response("The request is too large.", { status: 413 });

  return fetchRequestHandler({
    endpoint: "/api/shared",
    req: new Request(url, { method, headers, body: body || null }),
    router: guestRouter,
    allowBatching: false,
    allowMethodOverride: true,
    createContext: () => ({ db: services.db }),
    responseMeta: () => ({ headers: new Headers({ "cache-control": "no-store" }) }),
    onError: logIfUnexpected,
  });
}
