import type { Context } from "../context.ts";
import { type Dashboard, thisDashboard } from "./dashboard.ts";
import { bearerOf, type Caller, callerBySession, callerByToken } from "./identify.ts";

/** Who is asking, by their API token or else their cookie. Undefined for anyone else, a wrong token included. */
export async function authenticate(
  { headers }: Request,
  { services: { db }, sessions }: Dashboard = thisDashboard(),
): Promise<Caller | undefined> {
  return bearerOf(headers) ? callerByToken(db, headers) : callerBySession(db, await sessions(), headers);
}

/** `ended` must abort once the request has been answered to its end. */
export function contextFor({ services, access }: Dashboard, caller: Caller, ended: AbortSignal): Context {
  const { actor, role, person } = caller;
  return { ...services, actor, role, person, watchAccess: (signal) => access.watch(caller, signal, ended) };
}

/** Answers one request. A stream that ends by itself aborts no signal, so its end is noticed here. */
export async function withContext(
  dashboard: Dashboard,
  answer: (contextOf: (caller: Caller) => Context) => Promise<Response>,
): Promise<Response> {
  const ended = new AbortController();
  const response = await answer((caller) => contextFor(dashboard, caller, ended.signal));
  if (!response.body || !response.headers.get("content-type")?.startsWith("text/event-stream")) {
    ended.abort();
    return response;
  }
  const { readable, writable } = new TransformStream();
  const end = () => ended.abort();
  response.body.pipeTo(writable).then(end, end);
  return new Response(readable, response);
}
