import { count } from "@/format/words.ts";
import { explainStanding, type Facts, type Standing } from "./explain-standing.ts";

/** "14 steps, 30 turns". */
export function describeWork({ steps, turns }: { steps: number; turns: number }): string {
  if (turns > 0) return `${count(steps, "step")}, ${count(turns, "turn")}`;
  return steps > 0 ? count(steps, "step") : "no steps yet";
}

type RunFacts = Pick<Facts, "status" | "run">;

/** It waits for a time or for an event, and needs no person. */
export function isAsleep({ status, run }: RunFacts): boolean {
  return status === "waiting" && ["sleeping", "event"].includes(run?.reason?.code ?? "");
}

/** As for a course, but for what only a workflow does: it sleeps, and asks questions of its own. */
export function explainRun({ status, run }: RunFacts, { asks = false, cleaned = false }): Standing {
  const usual = explainStanding({ status, run, awaitsApproval: false, hasWork: false, drift: undefined });
  if (status === "completed")
    return { ...usual, title: "It has finished", detail: "What it returned is kept for good." };
  if (cleaned) {
    const detail = "A resume would do its finished steps again, so it can only be started fresh.";
    return { tone: "warn", title: "Its recovery state has been cleaned up", detail, held: true };
  }
  if (asks && status === "running")
    return {
      tone: "warn",
      title: "It has a question for you",
      detail: "Its other steps go on meanwhile.",
      held: true,
    };
  if (isAsleep({ status, run }) && !run?.stuck)
    return { ...usual, title: "It holds no worker while it waits", held: false };
  if (status === "running" && !run?.stopping) {
    const title = run?.holderKind === "terminal" ? "Running in a terminal" : "Running in a worker";
    return { ...usual, title, detail: "Every step is saved as it finishes. You can close this page." };
  }
  if (status === "failed") return { ...usual, title: "It could not finish, and its finished steps are kept" };
  if (status === "paused")
    return { ...usual, detail: run?.reason?.message ?? "Resuming repeats no finished step." };
  return usual;
}
