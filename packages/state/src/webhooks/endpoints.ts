import { randomBytes } from "node:crypto";
import type { Database, DeliveryStatus } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { addAuditEntry } from "../audit/add-audit-entry.ts";
import { type Reader, transact } from "../log/log.ts";
import { checkTarget, type TargetRules } from "./check-target.ts";
import { WEBHOOK_EVENTS, type WebhookEvent } from "./events.ts";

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
}

/** Oldest first, and without their secrets. */
export async function listEndpoints(db: Reader): Promise<EndpointView[]> {
  const [endpoints, counts] = await Promise.all([
    db.webhookEndpoint.findMany({ omit: { secret: true }, orderBy: { id: "asc" } }),
    db.webhookDelivery.groupBy({ by: ["endpointId", "status"], _count: true }),
  ]);
  return endpoints.map((endpoint) => {
    const deliveries = { pending: 0, delivered: 0, failed: 0 };
    for (const { endpointId, status, _count } of counts)
      if (endpointId === endpoint.id) deliveries[status] = _count;
    return { ...endpoint, events: known(endpoint.events), deliveries };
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
  const secret = `whsec_${randomBytes(32).toString("base64")}`;
  return transact(db, async (tx) => {
    const { id } = await tx.webhookEndpoint.create({ data: { url, events, secret } });
    await record(tx, actor, url, `added, for ${events.join(", ")}`);
    return { id, secret };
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
