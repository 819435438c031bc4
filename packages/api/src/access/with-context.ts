import type { Context } from "../context.ts";
import type { Dashboard } from "./dashboard.ts";
import type { Caller } from "./identify.ts";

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
