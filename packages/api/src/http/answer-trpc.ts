import { fetchRequestHandler } from "@trpc/server/adapters/fetch";
import type { Dashboard } from "../access/dashboard.ts";
import { type Caller, callerBySession, signedOut } from "../access/identify.ts";
import { withContext } from "../access/with-context.ts";
import { logIfUnexpected, withStatus } from "../explain-error.ts";
import { refusalOf } from "../guard-request.ts";
import { appRouter } from "../routers/app-router.ts";
import { withSpooledForm } from "../spool-form.ts";
import { answerSubscription, subscriptionOf } from "./answer-subscription.ts";
import { limitBody } from "./limit-body.ts";

/** The dashboard's own API. With nobody signed in there is no context, and so no procedure runs or reads the body. */
export async function answerTrpc(dashboard: Dashboard, request: Request): Promise<Response> {
  const refusal = refusalOf(request.headers, dashboard.settings);
  if (refusal) return new Response(refusal, { status: 403 });
  const session = requireSession(dashboard, request);
  // What is refused here has changed nothing, and is left to tRPC to refuse in its own words.
  const caller = await session.catch(() => undefined);
  const path = subscriptionOf(request);
  const stream =
    caller && path && (await answerSubscription(dashboard, caller, request, path).catch(() => undefined));
  if (stream) return stream;

  return withContext(dashboard, (contextOf) =>
    withSpooledForm(limitBody(request, caller?.role ?? "viewer"), (req) =>
      fetchRequestHandler({
        endpoint: "/api/trpc",
        req,
        router: appRouter,
        allowMethodOverride: true,
        createContext: async () => contextOf(await session),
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
