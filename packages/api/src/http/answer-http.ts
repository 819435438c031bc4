import { unescape as unescapeSegment } from "node:querystring";
import { badInput, DogearError } from "@dogear/errors";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import type { Dashboard } from "../access/dashboard.ts";
import { authenticate, withContext } from "../access/with-context.ts";
import { explain, logIfUnexpected, withStatus } from "../explain-error.ts";
import { readBody, refusalOf } from "../guard-request.ts";
import { appRouter } from "../routers/app-router.ts";
import { LARGEST_BODY_BYTES } from "./route.ts";
import { ROUTES } from "./routes.ts";

const headers = { "cache-control": "no-store" };

/** Plain HTTP for scripts, under /api/v1. */
export function answerHttp(dashboard: Dashboard, request: Request): Promise<Response> {
  const url = new URL(request.url);

  function describe(thrown: unknown) {
    const error = withStatus(thrown, dashboard.services.db);
    logIfUnexpected({ error, path: url.pathname });
    const { reason, message, hint } = explain(error);
    return { status: getHTTPStatusCodeFromError(error), body: { error: { code: reason, message, hint } } };
  }

  return withContext(dashboard, async (contextOf) => {
    try {
      const refusal = refusalOf(request.headers, dashboard.settings);
      if (refusal) throw refused(refusal);
      const caller = await authenticate(request, dashboard);
      if (!caller) throw noToken();
      const { route, slug } = findRoute(request.method, url.pathname);
      const answer = await route.answer({
        api: appRouter.createCaller(contextOf(caller), { signal: request.signal }),
        db: dashboard.services.db,
        slug,
        query: Object.fromEntries(url.searchParams),
        body: await readJson(request),
        explain: (error) => describe(error).body,
      });
      return answer instanceof Response ? answer : Response.json(answer, { headers });
    } catch (error) {
      const { status, body } = describe(error);
      const challenge = status === 401 && { "www-authenticate": "Bearer" };
      return Response.json(body, { status, headers: { ...headers, ...challenge } });
    }
  });
}

function findRoute(method: string, pathname: string) {
  const [collection, slug, ...rest] = pathname.split("/").slice(3);
  const pattern = [collection, ...(slug === undefined ? [] : [":slug"]), ...rest].join("/");
  const route = ROUTES.get(`${method} /${pattern}`);
  // Unlike decodeURIComponent, this does not throw at a stray percent sign.
  if (route) return { route, slug: unescapeSegment(slug ?? "") };
  throw new DogearError({
    kind: "not-found",
    code: "no-such-route",
    message: `There is no ${method} ${pathname}.`,
    hint: `Under /api/v1 there are: ${[...ROUTES.keys()].join(", ")}.`,
  });
}

async function readJson(request: Request): Promise<unknown> {
  const text = await readBody(request, LARGEST_BODY_BYTES);
  if (text === undefined) throw badInput("bad-request", "The body is too large.", "Send at most 1 MB.");
  try {
    return JSON.parse(text || "{}");
  } catch {
    throw badInput("bad-request", "The body is not JSON.", "Send one JSON object, or no body.");
  }
}

function refused(message: string): DogearError {
  const hint = "Call the address in DOGEAR_URL, and not from another site's page.";
  return new DogearError({ kind: "forbidden", code: "refused", message, hint });
}

function noToken(): DogearError {
  return new DogearError({
    kind: "signed-out",
    code: "signed-out",
    message: "The request has no API token, or one that is wrong or revoked.",
    hint: "Send `Authorization: Bearer TOKEN`. Make a token in the account menu, or with `dogear token create`.",
  });
}
