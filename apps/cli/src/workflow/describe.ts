import { type AgentView, describeActivity } from "@dogear/state";
import type { WorkflowView } from "@dogear/workflows/runs";
import { carriedBudget, command, count, spending, table, time } from "../terminal/words.ts";

const LONGEST_VARIABLES = 100;

/** "4 steps, 30 turns" */
export function workDone({ steps, turns }: Pick<WorkflowView, "steps" | "turns">): string {
  return [count(steps, "step"), ...(turns > 0 ? [count(turns, "turn")] : [])].join(", ");
}

export function describeWorkflow(view: WorkflowView): string[] {
  const { run, status, questions, result } = view;
  return [
    `${view.slug}: ${status}, ${workDone(view)}.`,
    status === "running" && `Run by ${run.holder}.`,
    run.reason?.code !== "answer" && run.reason?.message,
    ...questions.flatMap(({ question, details }) => [
      `It asks: ${question}`,
      ...(details ? [indent(details)] : []),
    ]),
    run.wakeAt && `It goes on at ${time(run.wakeAt)}${run.reason?.code === "event" ? " at the latest" : ""}.`,
    run.stuck,
    spending(view.cost),
    carriedBudget(run),
    result !== undefined && `Result: ${typeof result === "string" ? result : JSON.stringify(result)}`,
  ].filter((line) => typeof line === "string");
}

export function indent(text: string): string {
  return text.replace(/^/gm, "  ");
}

/** The tree of agents, each with where it stands and its variables. */
export function describeAgents(agents: readonly AgentView[], parent: string | null = null): string[] {
  return agents
    .filter((agent) => agent.parent === parent)
    .flatMap(({ id, kind, stack, activity, variables }) => {
      const json = JSON.stringify(variables);
      return [
        `${id}${kind === id ? "" : ` (${kind})`}${stack.length > 0 ? ` at ${stack.join(" › ")}` : ""}: ${describeActivity(activity)}`,
        ...(json === "{}"
          ? []
          : [`  ${json.slice(0, LONGEST_VARIABLES)}${json.length > LONGEST_VARIABLES ? "…" : ""}`]),
        ...describeAgents(agents, id),
      ].map(indent);
    });
}

export function runCommand(
  { file = "FILE", picked, slug, workflow }: WorkflowView,
  ...flags: string[]
): string {
  const which = picked ? ["--workflow", workflow] : [];
  return command("run", file, ...which, ...(slug === workflow ? [] : ["--slug", slug]), ...flags);
}

/** What to type next. */
export function nextForWorkflow(view: WorkflowView): string[] {
  const { status, slug, questions, run } = view;
  if (status === "completed") return [];
  if (status === "running") return [`Pause it: ${command("pause", slug)}`];
  if (view.cleaned)
    return [`It has been cleaned up, so it can only start fresh: ${runCommand(view, "--force")}`];
  const [first] = questions;
  if (first) {
    const which = questions.length > 1 ? ["--question", first.id] : [];
    return table([
      ["Say yes, and go on here:", runCommand(view, "--resume", "--yes")],
      ["Say yes, for a worker:", command("approve", slug, ...which)],
      ["Say no:", command("approve", slug, ...which, "--decline", "--comment", "why")],
    ]);
  }
  if (status === "waiting" && run.reason?.code === "event")
    return [
      ...new Set(view.awaited.map(({ name }) => `Send it: ${command("send", slug, name, "--data", "JSON")}`)),
    ];
  if (status === "queued") return [`Run it here: ${runCommand(view, "--resume")}`];
  return table([
    run.reason?.code === "budget"
      ? ["Raise the budget and resume:", runCommand(view, "--resume", "--budget", "USD")]
      : ["Resume:", runCommand(view, "--resume")],
    ["Start fresh:", runCommand(view, "--force")],
  ]);
}
