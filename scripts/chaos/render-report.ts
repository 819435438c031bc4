import { formatMicros } from "@dogear/state";
import { LEAST_USED } from "./judge/budgets.ts";
import type { LossSummary, Report } from "./judge/judge.ts";
import { ALLOWED_SECONDS } from "./judge/paid-twice.ts";
import { TOKENS_PER_SECOND } from "./provider.ts";
import { FAULT_KINDS } from "./schedule.ts";

const EXAMPLES = 3;

export function renderReport(report: Report): string {
  const { work, budgets, outages, misses, paidTwice, faults } = report;
  const total = (count: "struck" | "hitWork") => faults.reduce((sum, fault) => sum + fault[count], 0);
  const zero = (label: string, found: string[], of: string) => check(label, `${found.length} ${of}`, found);
  const finished = work.courses - misses.coursesUnfinished.length;

  return [
    `Seed ${report.seed}, fence ${report.fence ? "on" : "OFF"}, ${report.seconds} s: ${work.courses} courses, ${work.requests} requests (${work.continuations} from a draft), ${work.leases} leases.`,
    "",
    ...check(
      "Faults",
      `${total("struck")}, of which ${total("hitWork")} hit work in flight`,
      misses.tooFewFaults,
    ),
    ...faults.map(({ kind, struck, hitWork, requestsHit }) =>
      row(`  ${FAULT_KINDS[kind].label}`, `${struck}, of which ${hitWork} hit ${requestsHit} requests`),
    ),
    ...check("Courses finished", `${finished} of ${work.courses}`, misses.coursesUnfinished),
    ...zero(
      "Committed lessons requested again",
      misses.lessonsRequestedAgain,
      `of ${work.lessons} (${work.lessonsAmidFaults} committed before the last fault)`,
    ),
    ...zero(
      "Finished in an outage, requested again",
      misses.finishedInOutageLost,
      `of ${outages.lessonsFinished} lessons`,
    ),
    ...zero("Calls begun on a full disk", misses.callsOnFullDisk, ""),
    ...zero(
      "Spend reported below the bill",
      misses.spendUnderReported,
      `of ${work.courses} courses (${formatMicros(outages.reportedMicros)} reported, ${formatMicros(outages.billedMicros)} billed)`,
    ),
    ...zero("Text lost or doubled", misses.textLostOrDoubled, `of ${work.lessons} lessons`),
    ...zero("Writes by a stale worker", misses.staleWrites, `of ${work.writes}`),
    ...zero(
      "Budgets passed",
      misses.budgetsPassed,
      `of ${budgets.set} (at most ${percent(budgets.mostUsed)} billed)`,
    ),
    ...zero(
      `Waits with under ${percent(LEAST_USED)} of a budget billed`,
      misses.budgetsStoppedShort,
      `of ${budgets.waitedAt} (at least ${percent(budgets.leastUsed)} billed)`,
    ),
    ...zero(
      `Over ${ALLOWED_SECONDS} s of text paid twice`,
      misses.streamsOverAllowance,
      `of ${paidTwice.text.streams + paidTwice.databaseDown.streams} streams`,
    ),
    ...zero("Workers that died unasked", misses.workersDiedUnasked, ""),
    "",
    `Paid twice after kill -9, as mean / worst, at ${TOKENS_PER_SECOND} tokens a second:`,
    ...losses("Text, database up", paidTwice.text),
    ...losses("Text, database down", paidTwice.databaseDown),
    ...losses("Quizzes, asked again whole (not judged)", paidTwice.structured),
    "",
    "Also seen:",
    row("Requests sent after a takeover", String(report.staleRequests.length)),
    ...examples(report.staleRequests),
    ...tally("Runs resumed by the person", report.resumedByPerson),
    ...tally("Errors in the workers' logs", report.workerErrors),
    "",
    report.passed ? "Every promise was kept." : "A promise was missed.",
  ].join("\n");
}

/** To a tenth, so that a near miss does not read as the target. */
function percent(share: number): string {
  return `${Math.round(share * 1000) / 10}%`;
}

function row(label: string, value: string, verdict = ""): string {
  return `${verdict.padEnd(8)}${label.padEnd(42)}${value}`.trimEnd();
}

function check(label: string, value: string, found: string[]): string[] {
  return [row(label, value, found.length === 0 ? "ok" : "MISSED"), ...examples(found)];
}

function examples(found: string[]): string[] {
  return found.slice(0, EXAMPLES).map((line) => row(`  ${line}`, ""));
}

function tally(label: string, counts: Record<string, number>): string[] {
  const entries = Object.entries(counts);
  const total = entries.reduce((sum, [, count]) => sum + count, 0);
  return [row(label, String(total)), ...entries.map(([name, count]) => row(`  ${name} `, String(count)))];
}

function losses(label: string, summary: LossSummary): string[] {
  if (summary.streams === 0) return [row(label, "none")];
  const pair = ({ mean, worst }: { mean: number; worst: number }, digits = 0) =>
    `${mean.toFixed(digits)} / ${worst.toFixed(digits)}`;
  return [
    row(label, `${summary.streams} streams in ${summary.kills} kills`),
    row(
      "  Output, each stream",
      `${pair(summary.outputTokensPerStream)} tokens, ${pair(summary.secondsPerStream, 2)} s`,
    ),
    row("  Output, each kill", `${pair(summary.outputTokensPerKill)} tokens`),
    row("  Prompt sent again, each stream", `${pair(summary.promptTokensPerStream)} tokens`),
    row("  Prompt sent again, each kill", `${pair(summary.promptTokensPerKill)} tokens`),
  ];
}
