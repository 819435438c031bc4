import type { Database, DeliveryStatus } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { WEBHOOK_EVENTS, type WebhookEvent } from "../../store/log/announce.ts";
import { addAuditEntry } from "../../store/log/audit.ts";
import { type Reader, transact } from "../../store/log/log.ts";
import { checkTarget, type TargetRules } from "../outbound/check-target.ts";
import { newSecret } from "./secrets.ts";

/** Who is changing the endpoints. */
export interface Admin {
  db: Database;
  actor: string;
}

export interface EndpointView {
  id: string;
  url: string;
  events: WebhookEvent[];
  enabled: boolean;
  createdAt: Date;
  /** Of the deliveries still in the log. */
  deliveries: Record<DeliveryStatus, number>;
  /** Set while its latest answered try is one that failed. */
  failing: Failing | undefined;
}

/** The tries that have failed since one last succeeded. */
interface Failing {
  tries: number;
  since: Date;
  /** Of the latest. */
  error: string;
}

function readFailing(db: Reader) {
  return db.$queryRaw<(Failing & { endpointId: string })[]>`
    WITH answered AS (
      SELECT d.endpoint_id, t.started_at, t.error,
        max(t.started_at) FILTER (WHERE t.error IS NULL) OVER (PARTITION BY d.endpoint_id) AS accepted_at
      FROM webhook_try t JOIN webhook_delivery d ON d.id = t.delivery_id WHERE t.duration_ms IS NOT NULL
    )
    SELECT endpoint_id AS "endpointId", count(*)::int AS tries, min(started_at) AS since,
      (array_agg(error ORDER BY started_at DESC))[1] AS error
    FROM answered WHERE started_at > coalesce(accepted_at, '-infinity') GROUP BY endpoint_id`;
}

/** Oldest first, and without their secrets. */
export async function listEndpoints(db: Reader): Promise<EndpointView[]> {
  const [endpoints, counts, failures] = await Promise.all([
    db.webhookEndpoint.findMany({ omit: { secret: true }, orderBy: { id: "asc" } }),
    db.webhookDelivery.groupBy({ by: ["endpointId", "status"], _count: true }),
    readFailing(db),
  ]);
  return endpoints.map((endpoint) => {
    const deliveries = { pending: 0, delivered: 0, failed: 0 };
    for (const { endpointId, status, _count } of counts)
      if (endpointId === endpoint.id) deliveries[status] = _count;
    const failing = failures.find(({ endpointId }) => endpointId === endpoint.id);
    return { ...endpoint, events: known(endpoint.events), deliveries, failing };
  });
}

/** The only time that the secret is given out. */
export async function addEndpoint(
  { db, actor }: Admin,
  wanted: { url: string; events: readonly WebhookEvent[] },
  rules: TargetRules,
): Promise<{ id: string; secret: string }> {
  const url = (await checkTarget(wanted.url, rules)).url.href;
  const events = known(wanted.events);
  const { secret, sealed } = newSecret(url);
  return transact(db, async (tx) => {
    const { id } = await tx.webhookEndpoint.create({ data: { url, events, secret: sealed } });
    await record(tx, actor, url, `added, for ${events.join(", ")}`);
    return { id, secret };
  });
}

/** From now on it signs all that is sent, what is still owed included. */
export function renewSecret({ db, actor }: Admin, id: string): Promise<{ secret: string }> {
  return transact(db, async (tx) => {
    const { url } = await requireEndpoint(tx, id);
    const { secret, sealed } = newSecret(url);
    await tx.webhookEndpoint.updateMany({ where: { id }, data: { secret: sealed } });
    await record(tx, actor, url, "has a new secret");
    return { secret };
  });
}

export function changeEndpoint(
  { db, actor }: Admin,
  id: string,
  change: { events?: readonly WebhookEvent[] | undefined; enabled?: boolean | undefined },
): Promise<void> {
  return transact(db, async (tx) => {
    const { enabled } = change;
    const events = change.events && known(change.events);
    await tx.webhookEndpoint.updateMany({ where: { id }, data: { events, enabled } });
    const { url } = await requireEndpoint(tx, id);
    if (events) await record(tx, actor, url, `now gets ${events.join(", ")}`);
    if (enabled !== undefined) await record(tx, actor, url, enabled ? "enabled" : "disabled");
  });
}

/** Its log goes with it, and so does whatever it was still owed. */
export function removeEndpoint({ db, actor }: Admin, id: string): Promise<void> {
  return transact(db, async (tx) => {
    const { url } = await requireEndpoint(tx, id);
    const { count } = await tx.webhookEndpoint.deleteMany({ where: { id } });
    if (count > 0) await record(tx, actor, url, "removed");
  });
}

export async function requireEndpoint(db: Reader, id: string): Promise<{ url: string; enabled: boolean }> {
  const endpoint = await db.webhookEndpoint.findUnique({
    where: { id },
    select: { url: true, enabled: true },
  });
  if (endpoint) return endpoint;
  throw new DogearError({
    kind: "not-found",
    code: "no-such-endpoint",
    message: "That endpoint has been removed.",
    hint: "Add it again if you still want it.",
  });
}

function known(events: readonly string[]): WebhookEvent[] {
  return WEBHOOK_EVENTS.filter((event) => events.includes(event));
}

/** Names only the host: many receivers keep a secret in the path, and the audit log is for ever. */
function record(tx: Reader, actor: string, url: string, what: string): Promise<void> {
  const detail = `Endpoint at ${new URL(url).host} ${what}.`;
  return addAuditEntry(tx, { actor, action: "changed-setting", subject: "webhooks", detail });
}
