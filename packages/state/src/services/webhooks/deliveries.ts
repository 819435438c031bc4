import type { WebhookDelivery, WebhookTry } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { ADD_JOB, TEST_EVENT, TIMESTAMP } from "../../store/log/announce.ts";
import type { Reader } from "../../store/log/log.ts";
import { requireEndpoint } from "./endpoints.ts";

export interface DeliveryView
  extends Pick<WebhookDelivery, "messageId" | "event" | "payload" | "status" | "dueAt" | "createdAt"> {
  /** Oldest first. */
  tries: Omit<WebhookTry, "deliveryId">[];
}

export interface DeliveryFilter {
  endpointId: string;
  status?: WebhookDelivery["status"] | undefined;
  before?: number | undefined;
  limit: number;
}

/** Newest first. `next` is the `before` that gives the next page, if there is one. */
export async function listDeliveries(
  db: Reader,
  { endpointId, status, before, limit }: DeliveryFilter,
): Promise<{ deliveries: DeliveryView[]; next: number | null }> {
  const rows = await db.webhookDelivery.findMany({
    where: { endpointId, status, id: { lt: before } },
    omit: { endpointId: true, lastTry: true, failures: true },
    include: { tries: { omit: { deliveryId: true }, orderBy: { number: "asc" } } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const following = rows[limit];
  return {
    deliveries: rows.slice(0, limit).map(({ id: _, ...delivery }) => delivery),
    next: following ? Number(following.id) + 1 : null,
  };
}

/** Goes the way of any other event, so it proves the workers' settings and network too. */
export async function sendTest(db: Reader, endpointId: string): Promise<void> {
  await requireEnabled(db, endpointId);
  await db.$executeRaw`
    WITH d AS (
      INSERT INTO webhook_delivery (endpoint_id, event, due_at, payload)
      SELECT id, ${TEST_EVENT}::text, now(),
        json_build_object('type', ${TEST_EVENT}::text, 'timestamp', ${TIMESTAMP}, 'data', json_build_object())::text
      FROM webhook_endpoint WHERE id = ${endpointId}::uuid FOR KEY SHARE
      RETURNING message_id, due_at
    )
    SELECT ${ADD_JOB} FROM d`;
}

/** Sends the same message, under the same id, now and with all its retries back. */
export async function redeliver(db: Reader, messageId: string): Promise<void> {
  const delivery = await db.webhookDelivery.findUnique({
    where: { messageId },
    select: { endpointId: true },
  });
  if (!delivery) {
    throw new DogearError({
      kind: "not-found",
      code: "no-such-delivery",
      message: "That delivery is no longer in the log.",
      hint: "Send a test instead.",
    });
  }
  await requireEnabled(db, delivery.endpointId);
  await db.$executeRaw`
    WITH d AS (
      UPDATE webhook_delivery SET status = 'pending', failures = 0, due_at = now()
      WHERE message_id = ${messageId}::uuid RETURNING message_id, due_at
    )
    SELECT ${ADD_JOB} FROM d`;
}

async function requireEnabled(db: Reader, endpointId: string): Promise<void> {
  if ((await requireEndpoint(db, endpointId)).enabled) return;
  throw new DogearError({
    kind: "conflict",
    code: "endpoint-disabled",
    message: "Nothing is sent to a disabled endpoint.",
    hint: "Enable it first.",
  });
}
