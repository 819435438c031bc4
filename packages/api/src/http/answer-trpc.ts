import { LIMITS } from "@dogear/formats/limits";
import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { Dashboard } from "../access/dashboard.ts";
import { type Caller, callerBySession, signedOut } from "../access/identify.ts";
import { withContext } from "../access/with-context.ts";
import { logIfUnexpected, withStatus } from "../explain-error.ts";
import { refusalOf, withLimitedBody } from "../guard-request.ts";
import { appRouter } from "../routers/app-router.ts";
import { isForm, withSpooledForm } from "../spool-form.ts";
import { answerSubscription, subscriptionOf } from "./answer-subscription.ts";

/** Of anything but a form, which goes to disk. */
const LARGEST_JSON_BYTES = LIMITS.folderBytes * 1.1;

/** The dashboard's own API. With nobody signed in there is no context, and so no procedure runs. */
export async function answerTrpc(dashboard: Dashboard, request: Request): Promise<Response> {
  const refusal = refusalOf(request.headers, dashboard.settings);
  if (refusal) return new Response(refusal, { status: 403 });
  const mostBytes = isForm(request) ? LIMITS.uploadBytes : LARGEST_JSON_BYTES;
  const response = await withLimitedBody(request, mostBytes, (limited) =>
    answerProcedure(dashboard, limited),
  );
  return response ?? new Response("The upload is larger than a course may be.", { status: 413 });
}

async function answerProcedure(dashboard: Dashboard, request: Request): Promise<Response> {
  const path = subscriptionOf(request);
  // One that is refused has changed nothing, and is left to tRPC to refuse in its own words.
  const stream =
    path &&
    (await requireSession(dashboard, request)
      .then((caller) => answerSubscription(dashboard, caller, request, path))
      .catch(() => undefined));
  if (stream) return stream;

  return withContext(dashboard, (contextOf) =>
    withSpooledForm(request, (req) =>
      fetchRequestHandler({
        endpoint: "/api/trpc",
        req,
        router: appRouter,
        allowMethodOverride: true,
        createContext: async () => contextOf(await requireSession(dashboard, request)),
        onError: logIfUnexpected,
      }),
    ),
  );
}

/** No token is taken here, so one that leaks cannot make another, invite anyone or change a setting. */
async function requireSession(
  { services: { db }, sessions }: Dashboard,
  { headers }: Request,
): Promise<Caller> {
  try {
    const caller = await callerBySession(db, await sessions(), headers);
    if (!caller) throw signedOut();
    return caller;
  } catch (error) {
    throw withStatus(error, db);
  }
}
