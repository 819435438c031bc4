import { callTRPCProcedure, getTRPCErrorFromUnknown, type TRPCError } from "@trpc/server";
import { getHTTPStatusCodeFromError } from "@trpc/server/http";
import { TRPC_ERROR_CODES_BY_KEY } from "@trpc/server/rpc";
import type { Dashboard } from "../access/dashboard.ts";
import type { Caller } from "../access/identify.ts";
import { contextFor } from "../access/with-context.ts";
import { errorFormatter, logIfUnexpected } from "../explain-error.ts";
import { appRouter } from "../routers/app-router.ts";
import { SSE } from "../trpc.ts";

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

function errorEventOf(error: TRPCError): Buffer {
  const { code, message } = error;
  const data = { code, httpStatus: getHTTPStatusCodeFromError(error) };
  const shape = errorFormatter({ error, shape: { message, code: TRPC_ERROR_CODES_BY_KEY[code], data } });
  return named("serialized-error", JSON.stringify(shape));
}

/** The subscription that a request opens, if it is one of the `live` router's. */
export function subscriptionOf({ method, url }: Request): string | undefined {
  const path = new URL(url).pathname.slice("/api/trpc/".length);
  return method === "GET" && path.startsWith("live.") ? path : undefined;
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
  const subscription: AsyncIterable<object> = await callTRPCProcedure({
    router: appRouter,
    path,
    type: "subscription",
    ctx: contextFor(dashboard, caller, ended.signal),
    getRawInput: async () => input,
    signal: request.signal,
    batchIndex: 0,
  }).catch((error: unknown) => {
    ended.abort();
    throw error;
  });
  const updates = subscription[Symbol.asyncIterator]();

  async function next(): Promise<{ bytes: Buffer; last: boolean }> {
    try {
      const { done, value } = await updates.next();
      return done ? { bytes: named("return"), last: true } : { bytes: eventOf(value), last: false };
    } catch (cause) {
      const error = getTRPCErrorFromUnknown(cause);
      logIfUnexpected({ error, path });
      return { bytes: errorEventOf(error), last: true };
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
