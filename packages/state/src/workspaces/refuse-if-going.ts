import { DogearError } from "@dogear/errors";
import type { Log } from "../log/log.ts";
import { isHeld, latestRun, type RunView } from "../runs/read-runs.ts";

/** It is being written, or will be without anybody asking. */
function isGoing(run: RunView): boolean {
  return isHeld(run) || run.status === "queued" || run.holderKind === "worker" || run.wakeAt !== null;
}

export async function refuseIfGoing({ tx, workspaceId }: Log, act: "archived" | "deleted"): Promise<void> {
  const run = await latestRun(tx, workspaceId);
  if (!run || !isGoing(run)) return;
  const { slug } = await tx.workspace.findUniqueOrThrow({
    where: { id: workspaceId },
    select: { slug: true },
  });
  throw new DogearError({
    kind: "already-running",
    code: "still-running",
    message: `${slug} is running, so it was not ${act}.`,
    hint: "Pause or cancel it first.",
  });
}
