import { count } from "@dogear/basics";
import type { Cost, CourseView, PieceView } from "@dogear/course";
import { listBriefly } from "@dogear/errors";
import type { ShownRun } from "@dogear/llm";
import type { CheckpointView } from "@dogear/state";
import { formatMoney } from "@dogear/state/money";

export { count, formatMoney };

function duration(minutes: number): string {
  return minutes < 1 ? count(Math.round(minutes * 60), "second") : count(Math.round(minutes), "minute");
}

export function time(date: Date): string {
  return date.toLocaleString("en-GB", { dateStyle: "medium", timeStyle: "medium" });
}

export function lessonName({ id, title }: Pick<PieceView, "id" | "title">): string {
  return `${id} ${title}`;
}

/** "12/22 lessons" */
export function progress({ lessons }: Pick<CourseView, "lessons">): string {
  return `${lessons.filter(({ done }) => done).length}/${lessons.length} lessons`;
}

/** Undefined until a model has been called. */
export function spending(cost: Cost): string | undefined {
  const tokens = Object.values(cost.tokens).reduce((sum, each) => sum + each, 0);
  if (tokens === 0 && !cost.spentUsd) return undefined;
  const saved = cost.savedMinutes > 0 || (cost.savedUsd ?? 0) > 0;
  if (cost.spentUsd === null) {
    return `Used ${count(tokens, "token")}, price unknown.${saved ? ` Resuming saved ${duration(cost.savedMinutes)}.` : ""}`;
  }
  return [
    `Spent ${formatMoney(cost.spentUsd, cost.simulated)}${cost.estimatedUsd ? `, of which ${formatMoney(cost.estimatedUsd)} is estimated` : ""}.`,
    cost.byModel.length > 1
      ? `By model: ${cost.byModel.map(({ model, spentUsd }) => `${model} ${formatMoney(spentUsd)}`).join(", ")}.`
      : "",
    cost.wastedUsd ? `Wasted ${formatMoney(cost.wastedUsd)}.` : "",
    saved ? `Resuming saved ${formatMoney(cost.savedUsd)} and ${duration(cost.savedMinutes)}.` : "",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Said only of a run that was restored or forked, whose budget does not begin unused. */
export function carriedBudget({ budgetUsd, carriedUsd }: ShownRun): string | undefined {
  if (budgetUsd === null || carriedUsd === 0) return undefined;
  return `Its budget is ${formatMoney(budgetUsd)}, of which ${formatMoney(carriedUsd)} was used before it was restored or forked.`;
}

/** A command that can be pasted into a shell as it is. */
export function command(...words: string[]): string {
  const quoted = (word: string) =>
    /^[\p{L}\p{N}_./:=,@+-]+$/u.test(word) ? word : `'${word.replaceAll("'", `'\\''`)}'`;
  return ["npx", "dogear", ...words.map(quoted)].join(" ");
}

export function table(rows: readonly (readonly string[])[]): string[] {
  const widths = (rows[0] ?? []).map((_, column) => Math.max(...rows.map((row) => row[column]?.length ?? 0)));
  return rows.map((row) =>
    row
      .map((cell, column) => cell.padEnd(widths[column] ?? 0))
      .join("  ")
      .trimEnd(),
  );
}

export const DEMO_NOTICE = "Model: demo. Its text and prices are simulated, and nothing is paid.";

/** "Stale: Lesson 1.1 and Lesson 1.2.", or no line at all. */
export function named(what: string, names: string[]): string[] {
  return names.length > 0 ? [`${what}: ${listBriefly(names)}.`] : [];
}

export function checkpointName(
  checkpoint: Pick<CheckpointView, "kind" | "label" | "name" | "pinned" | "damaged">,
): string {
  const { kind, label, name, pinned, damaged } = checkpoint;
  return [
    kind === "turn" && "message from",
    label,
    name && `"${name}"`,
    pinned && "(pinned)",
    damaged && "(damaged)",
  ]
    .filter(Boolean)
    .join(" ");
}

/** Follows a model's name. */
export function through(connection: string | undefined): string {
  return connection ? ` through the connection ${connection}` : "";
}
