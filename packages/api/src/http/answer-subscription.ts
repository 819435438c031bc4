import {
  type AnyTRPCProcedure,
  callTRPCProcedure,
  getTRPCErrorFromUnknown,
  getTRPCErrorShape,
} from "@trpc/server";
import type { Dashboard } from "../access/dashboard.ts";
import type { Caller } from "../access/identify.ts";
import { contextFor } from "../access/with-context.ts";
import { logIfUnexpected } from "../explain-error.ts";
import { appRouter } from "../routers/app-router.ts";
import { SSE } from "../trpc.ts";

/** By their whole paths, such as "live.course", whatever tRPC's type for this says. */
const PROCEDURES = new Map(
  Object.entries(appRouter._def.procedures as unknown as Record<string, AnyTRPCProcedure>),
);

const HEADERS = {
  "content-type": "text/event-stream",
  "cache-control": "no-cache, no-transform",
  "x-accel-buffering": "no",
};

const named = (event: string, data = "") => Buffer.from(`event: ${event}\ndata: ${data}\n\n`);

/** Viewers of one view are given the same object, so it is turned into bytes once. */
const encoded = new WeakMap<object, Buffer>();

function eventOf(update: object): Buffer {
  const bytes = encoded.get(update) ?? Buffer.from(`data: ${JSON.stringify(update)}\n\n`);
  encoded.set(update, bytes);
  return bytes;
}

/** The subscription that a request opens, if it is one. */
export function subscriptionOf({ method, url }: Request): string | undefined {
  const path = new URL(url).pathname.slice("/api/trpc/".length);
  return method === "GET" && PROCEDURES.get(path)?._def.type === "subscription" ? path : undefined;
}

/**
 * Runs a subscription, with all its middleware, and sends it as tRPC's client expects. tRPC's own sender passes
 * each update through four web streams in two pieces, which was most of the time from a commit to 200 viewers.
 * It rejects if the subscription cannot be opened.
 */
export async function answerSubscription(
  dashboard: Dashboard,
  caller: Caller,
  request: Request,
  path: string,
): Promise<Response> {
  const text = new URL(request.url).searchParams.get("input");
  const input: unknown = text ? JSON.parse(text) : undefined;
  const ended = new AbortController();
  const call = { path, type: "subscription", ctx: contextFor(dashboard, caller, ended.signal) } as const;
  const opening = {
    router: appRouter,
    getRawInput: async () => input,
    signal: request.signal,
    batchIndex: 0,
  };
  const subscription: AsyncIterable<object> = await callTRPCProcedure({ ...call, ...opening }).catch(
    (error: unknown) => {
      ended.abort();
      throw error;
    },
  );
  const updates = subscription[Symbol.asyncIterator]();

  async function next(): Promise<{ bytes: Buffer; last: boolean }> {
    try {
      const { done, value } = await updates.next();
      return done ? { bytes: named("return"), last: true } : { bytes: eventOf(value), last: false };
    } catch (cause) {
      const error = getTRPCErrorFromUnknown(cause);
      logIfUnexpected({ error, path });
      const shape = getTRPCErrorShape({ ...call, config: appRouter._def._config, error, input });
      return { bytes: named("serialized-error", JSON.stringify(shape)), last: true };
    }
  }

  // It is asked for an update only once the last has been taken, so a slow viewer skips to the newest.
  const body = new ReadableStream<Uint8Array>({
    start(stream) {
      stream.enqueue(named("connected", JSON.stringify(SSE.client)));
      const pings = setInterval(
        () => stream.desiredSize === 1 && stream.enqueue(named("ping")),
        SSE.ping.intervalMs,
      );
      pings.unref();
      ended.signal.addEventListener("abort", () => clearInterval(pings));
    },
    async pull(stream) {
      const { bytes, last } = await next();
      if (ended.signal.aborted) return;
      stream.enqueue(bytes);
      if (!last) return;
      ended.abort();
      stream.close();
    },
    cancel: () => ended.abort(),
  });
  return new Response(body, { headers: HEADERS });
}
