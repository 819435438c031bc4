import type { RunStatus } from "@dogear/db";
import { listBriefly } from "@dogear/errors";
import { listDocuments } from "../../store/documents/read-documents.ts";
import type { Log } from "../../store/log/log.ts";
import { enqueueRun } from "../../store/moves/enqueue.ts";
import { moveStatus, moveStatusFrom, standingOf } from "../../store/moves/move-run.ts";
import { readAnswers } from "../../store/runs/answers.ts";
import { hasComeSince, type Watch } from "../../store/runs/outside-events.ts";
import type { Reason } from "../../store/runs/read-runs.ts";
import { readRun } from "../../store/runs/read-runs.ts";
import type { Conclusion, ExpectedDocument } from "../workflow/workflow.ts";

interface Completion {
  status: "completed";
  expected: readonly ExpectedDocument[];
  conclude?: Conclusion;
}

/** Why an execution is over. */
export type RunEnding =
  | Completion
  | { status: "failed"; reason: Reason; error: unknown }
  /** `questions` are those that it saw no answer to, and `watches` its waits for events. */
  | { status: "waiting"; reason: Reason; questions: readonly string[]; watches: readonly Watch[] }
  /** `queued` hands the run on to another worker. */
  | { status: Extract<RunStatus, "paused" | "cancelled" | "queued">; actor?: string };

export async function endRun(log: Log, runId: string, ending: RunEnding): Promise<void> {
  if (ending.status === "completed") return completeIfWhole(log, runId, ending);

  // A pause that arrived too late for a heartbeat must not be lost to a run that goes on by itself.
  const { stopRequest } = await readRun(log.tx, runId);
  if (stopRequest && ending.status !== "failed") return moveStatus(log, runId, stopRequest);

  // Likewise an answer or an event that came after the holder last looked.
  if (ending.status === "waiting") {
    const run = { id: runId, workspaceId: log.workspaceId };
    const answers = ending.questions.length > 0 ? await readAnswers(log.tx, run) : undefined;
    if (ending.questions.some((id) => answers?.has(id)) || (await hasComeSince(log.tx, run, ending.watches)))
      return moveStatus(log, runId, "waiting", { ...ending.reason, wakeInMs: 0 });
  }

  await moveStatus(log, runId, ending.status, "reason" in ending ? ending.reason : undefined);
  if (ending.status === "queued") await enqueueRun(log.tx, runId);
}

async function completeIfWhole(log: Log, runId: string, { expected, conclude }: Completion) {
  const documents = expected.length === 0 ? [] : await listDocuments(log.tx, log.workspaceId);
  const written = new Set(documents.filter((d) => d.presence === "written").map((d) => d.documentId));
  const absent = expected.filter(({ id }) => !written.has(id)).map(({ label }) => label);
  if (absent.length === 0) {
    const alongside = await conclude?.(log);
    return moveStatusFrom(log, await standingOf(log, runId), "completed", { alongside });
  }
  return moveStatus(log, runId, "failed", {
    code: "incomplete",
    message: `${listBriefly(absent)} ${absent.length === 1 ? "is" : "are"} missing or empty. Resume to write what is missing.`,
  });
}
