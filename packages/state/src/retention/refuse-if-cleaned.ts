import { DogearError } from "@dogear/errors";
import { lineageOf } from "../history/lineage.ts";
import type { Log } from "../log/log.ts";

/** Documents say what is done. A workflow that does not go by any has only its steps' outputs. */
export async function refuseIfCleaned(
  { tx, workspaceId }: Log,
  runId: string,
  onlySteps = false,
): Promise<void> {
  if (!onlySteps && (await tx.document.findFirst({ where: { workspaceId }, select: { id: true } }))) return;
  const where = { OR: await lineageOf(tx, runId), output: null };
  if (!(await tx.step.findFirst({ where, select: { runId: true } }))) return;
  throw new DogearError({
    kind: "conflict",
    code: "state-cleaned",
    message:
      "This run's recovery state has been cleaned up, so resuming it would repeat steps that are already done.",
    hint: "If it is safe to do them all again, start it fresh (--force).",
  });
}
