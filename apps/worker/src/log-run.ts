import type { Database } from "@dogear/db";
import type { Logger } from "@dogear/log";
import type { WorkerEvent } from "@dogear/state/worker";

export type RunEvent = Exclude<WorkerEvent, { type: "error" }>;

/** Never rejects. Of a reason it gives only the code, because the message may quote a model. */
export async function logRun(db: Database, log: Logger, event: RunEvent): Promise<void> {
  const { runId, epoch } = event.lease;
  const select = { status: true, phase: true, reasonCode: true, workspace: { select: { slug: true } } };
  const run = await db.prisma.run.findUnique({ where: { id: runId }, select }).catch(() => null);
  const about = { slug: run?.workspace.slug, runId, epoch };

  if (event.type === "claimed") return log.info(about, "took a run");
  const { result } = event;
  if (result.kind === "error") return log.error({ ...about, err: result.error }, "could not end a run");
  if (result.kind === "lease-lost") return log.info(about, "lost the lease of a run");
  const outcome = { status: run?.status, phase: run?.phase, reason: run?.reasonCode ?? undefined };
  log[run?.status === "failed" ? "warn" : "info"]({ ...about, ...outcome }, "let go of a run");
}
