import type { Database } from "@dogear/db";
import { badInput, messageOf } from "@dogear/errors";
import { appendTo, type Receipt, sendEvent } from "@dogear/state";
import { z } from "zod";
import { eventName } from "../api/define.ts";
import { orderOf } from "./order.ts";
import { runOf, type WorkflowRef } from "./workspace.ts";

/** An event stays in its run's log for good. */
const LARGEST_DATA_BYTES = 256_000;

export const sendingSchema = z.object({
  name: eventName,
  data: z.unknown().optional(),
  idempotencyKey: z.string().min(1).max(500).optional(),
});

/** This needs none of the workflow's code. An event with no data has an empty object. */
export async function sendToWorkflow(
  db: Database,
  ref: WorkflowRef,
  actor: string,
  sending: z.input<typeof sendingSchema>,
): Promise<Receipt> {
  const { error } = sendingSchema.safeParse(sending);
  if (error) throw refusal(z.prettifyError(error), "Mend that, and send it again.");
  const data = asSaved(sending.data === undefined ? {} : sending.data);
  return appendTo(db, { workspaceId: ref.id, actor }, async (log) => {
    const run = await runOf(log.tx, ref);
    return sendEvent(log, run, { ...sending, data }, orderOf(run).events);
  });
}

function asSaved(data: unknown): unknown {
  let bytes: number;
  let saved: unknown;
  try {
    const json = JSON.stringify(data);
    [saved, bytes] = [JSON.parse(json), Buffer.byteLength(json)];
  } catch (error) {
    throw refusal(
      `Its data is not JSON: ${messageOf(error)}.`,
      "Send plain objects, arrays, text and numbers.",
    );
  }
  if (bytes <= LARGEST_DATA_BYTES) return saved;
  throw refusal("Its data is over 256 KB.", "Send an id or an address, and fetch the rest in a step.");
}

function refusal(why: string, hint: string) {
  return badInput("bad-event", `The event was not sent. ${why}`, hint);
}
