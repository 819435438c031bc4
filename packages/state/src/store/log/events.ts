import { Prisma, RunStatus } from "@dogear/db";
import { z } from "zod";
import type { Log } from "./log.ts";

const status = z.enum(RunStatus);

export const eventDetailSchema = z.discriminatedUnion("type", [
  z.object({ type: z.literal("opened") }),
  z.object({ type: z.literal("status"), from: status, to: status, reason: z.string().optional() }),
  z.object({ type: z.literal("phase"), from: z.string(), to: z.string() }),
  z.object({ type: z.literal("takeover"), from: z.string() }),
  z.object({
    type: z.literal("answer"),
    questionId: z.string(),
    question: z.string(),
    approved: z.boolean(),
    comment: z.string(),
  }),
  /** From outside, for `ctx.event`. `once` is the digest of its idempotency key, and must be written second. */
  z.object({ type: z.literal("sent"), once: z.string().optional(), name: z.string(), data: z.unknown() }),
  /** Something that a workflow's own domain wants on the timeline, already in words. */
  z.object({ type: z.literal("note"), text: z.string() }),
]);

export type EventDetail = z.infer<typeof eventDetailSchema>;

export async function addEvent(log: Log, runId: string | null, detail: EventDetail): Promise<void> {
  await log.together([eventWrite(log, runId, detail)]);
}

/** Takes its position now, and is for `log.together`. */
export function eventWrite(log: Log, runId: string | null, detail: EventDetail): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO event (workspace_id, position, run_id, epoch, actor, detail)
    VALUES (${log.workspaceId}::uuid, ${log.nextPosition()}, ${runId}::uuid, ${log.epoch}, ${log.actor},
            ${JSON.stringify(detail)})`;
}
