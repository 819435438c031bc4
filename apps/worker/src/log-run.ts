import type { Database } from "@dogear/db";
import type { Logger } from "@dogear/log";
import type { WorkerEvent } from "@dogear/state/worker";

export type RunEvent = Exclude<WorkerEvent, { type: "error" }>;

/** Never rejects. Of a reason it gives only the code, because the message may quote a model. */
export async function logRun(db: Database, logger: Logger, event: RunEvent): Promise<void> {
  const { runId, epoch } = event.lease;
  const select = { status: true, phase: true, reasonCode: true, workspace: { select: { slug: true } } };
  const run = await db.prisma.run.findUnique({ where: { id: runId }, select }).catch(() => null);
  const about = { slug: run?.workspace.slug, runId, epoch };

  if (event.type === "claimed") return logger.info(about, "took a run");
  const { result } = event;
  if (result.kind === "error") return logger.error({ ...about, err: result.error }, "could not end a run");
  if (result.kind === "lease-lost") return logger.info(about, "lost the lease of a run");
  const outcome = { status: run?.status, phase: run?.phase, reason: run?.reasonCode ?? undefined };
  logger[run?.status === "failed" ? "warn" : "info"]({ ...about, ...outcome }, "let go of a run");
}
