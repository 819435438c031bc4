import { setTimeout as sleep } from "node:timers/promises";
import { isDatabaseAway } from "@dogear/db";
import { liveWorkers } from "@dogear/state";
import { readTotals } from "@dogear/state/operations";
import { TRPCError } from "@trpc/server";
import { type Dashboard, thisDashboard } from "../access/dashboard.ts";
import { authenticate } from "../access/with-context.ts";
import { logIfUnexpected } from "../explain-error.ts";
import { formatMetrics, PROMETHEUS_TEXT } from "./format-metrics.ts";

/** A database that hangs must read as one that is down, and sooner than a load balancer gives up. */
const HEALTH_PATIENCE_MS = 3000;
const headers = { "cache-control": "no-store" };

/** Public, and under any host name, since a probe comes by address. It therefore gives no reason. */
export async function answerHealth({ services: { db } }: Dashboard = thisDashboard()): Promise<Response> {
  const workers = await Promise.race([
    liveWorkers(db.prisma).catch(() => undefined),
    sleep(HEALTH_PATIENCE_MS, undefined, { ref: false }),
  ]);
  return workers
    ? Response.json({ status: "ok", workers: workers.length }, { headers })
    : Response.json({ status: "unavailable" }, { status: 503, headers });
}

export async function answerMetrics(request: Request, dashboard = thisDashboard()): Promise<Response> {
  try {
    if (!(await authenticate(request, dashboard))) {
      return new Response("Sign in, or send an API token as `Authorization: Bearer TOKEN`.\n", {
        status: 401,
        headers: { ...headers, "www-authenticate": "Bearer" },
      });
    }
    const text = formatMetrics(await readTotals(dashboard.services.db.prisma));
    return new Response(text, { headers: { ...headers, "content-type": PROMETHEUS_TEXT } });
  } catch (cause) {
    if (isDatabaseAway(cause)) return new Response("The database is away.\n", { status: 503, headers });
    logIfUnexpected({ error: new TRPCError({ code: "INTERNAL_SERVER_ERROR", cause }), path: "metrics" });
    return new Response("Something went wrong. The dashboard's log has the details.\n", {
      status: 500,
      headers,
    });
  }
}
