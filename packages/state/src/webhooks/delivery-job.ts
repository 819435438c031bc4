import { Prisma } from "@dogear/db";

export const DELIVER_TASK = "deliver-webhook";

/** Asks a worker to look at the delivery `d` when it is due. The row decides, so a second copy is harmless. */
export const ADD_JOB = Prisma.sql`graphile_worker.add_job(
  ${DELIVER_TASK}::text, json_build_object('messageId', d.message_id),
  run_at => d.due_at, job_key => 'webhook:' || d.message_id)`;
