import { z } from "zod";
import { eventDetailSchema } from "../log/events.ts";
import { lineageOf } from "../log/lineage.ts";
import type { Reader } from "../log/log.ts";
import { readOutputs } from "../log/read-outputs.ts";
import { EVENT, placeOfKey, WAIT } from "../values/keys.ts";
import { shapeSchema } from "../values/shape.ts";
import { isFinal } from "./legal-moves.ts";
import type { RunView } from "./read-runs.ts";

// Like an answer, what is sent to a run is an entry of its log, because the sender holds no lease. So no cleanup
// removes it, and a restore hides one that came later. The wait for it, and the taking of it, are steps.

const SENT = '{"type":"sent"';
export const IS_SENT = { detail: { startsWith: SENT } };

export interface OutsideEvent {
  position: number;
  name: string;
  data: unknown;
  /** When it came, in milliseconds since 1970. */
  at: number;
}

/** Oldest first. `once` is the digest of an idempotency key. */
export async function readSent(
  db: Reader,
  run: { id: string; workspaceId: string },
  { after = 0, once }: { after?: number; once?: string } = {},
): Promise<OutsideEvent[]> {
  const events = await db.event.findMany({
    where: {
      workspaceId: run.workspaceId,
      OR: await lineageOf(db, run.id),
      position: { gt: after },
      detail: { startsWith: once ? `${SENT},"once":"${once}"` : SENT },
    },
    orderBy: { position: "asc" },
  });
  return events.flatMap(({ position, createdAt, detail }) => {
    const event = eventDetailSchema.parse(JSON.parse(detail));
    return event.type === "sent"
      ? [{ position, name: event.name, data: event.data, at: createdAt.getTime() }]
      : [];
  });
}

/** A wait that has looked at every event up to a position. */
export interface Watch {
  name: string;
  after: number;
}

export async function hasComeSince(
  db: Reader,
  run: { id: string; workspaceId: string },
  watches: readonly Watch[],
): Promise<boolean> {
  if (watches.length === 0) return false;
  const sent = await readSent(db, run, { after: Math.min(...watches.map(({ after }) => after)) });
  return sent.some(({ name, position }) =>
    watches.some((watch) => watch.name === name && position > watch.after),
  );
}

const waitSchema = z.object({
  name: z.string(),
  shape: shapeSchema.optional(),
  until: z.number().optional(),
});
/** What a wait commits as it begins. Null takes that back. */
export type WaitRecord = z.infer<typeof waitSchema>;

export interface AwaitedEvent extends WaitRecord {
  /** The key of its `ctx.event`, and the agent that called that. */
  key: string;
  agent: string;
  /** Where in the log the wait began. */
  position: number;
}

/** Oldest first. */
export async function awaitedEvents(db: Reader, run: RunView): Promise<AwaitedEvent[]> {
  if (isFinal(run.status)) return [];
  const waits = new Map<string, AwaitedEvent | undefined>();
  for (const { key, fingerprint, position, value } of await readOutputs(db, run.id, { containing: WAIT })) {
    const { agent, name } = placeOfKey(key);
    const record = waitSchema.nullable().parse(value);
    waits.set(fingerprint + key, record ? { ...record, key: name, agent, position } : undefined);
  }
  if (waits.size === 0) return [];
  const where = { OR: await lineageOf(db, run.id), key: { contains: EVENT } };
  for (const { key, fingerprint } of await db.step.findMany({
    where,
    select: { key: true, fingerprint: true },
  }))
    waits.delete(fingerprint + key + WAIT);
  return [...waits.values()].filter((wait) => wait !== undefined);
}
