import type { Evidence } from "../evidence.ts";
import { KINDS } from "../schedule.ts";
import { judgeBudgets } from "./budgets.ts";
import { lostOrDoubled, requestedAgain } from "./lessons.ts";
import { judgeOutages } from "./outages.ts";
import { ALLOWED_SECONDS, type Loss, lossesToKills, secondsOf } from "./paid-twice.ts";
import { staleRequests, staleWrites } from "./stale-workers.ts";

export type Report = ReturnType<typeof judge>;
export type LossSummary = ReturnType<typeof summarise>;

/** A run passes only if every list under `misses` is empty. */
export function judge(evidence: Evidence) {
  const { options, strikes, courses, requests, workers, writes } = evidence;
  const lastStrikeAt = strikes.at(-1)?.at ?? 0;
  const budgets = judgeBudgets(evidence);
  const outages = judgeOutages(evidence);
  const losses = lossesToKills(evidence);
  const judged = losses.filter(({ structured }) => !structured);

  const misses = {
    tooFewFaults: tooFewFaults(evidence),
    coursesUnfinished: courses
      .filter(({ run }) => run?.status !== "completed")
      .map(({ plan, run }) => `${plan.slug} is ${run?.status ?? "not started"}. ${run?.reason ?? ""}`.trim()),
    lessonsRequestedAgain: requestedAgain(evidence),
    finishedInOutageLost: outages.finishedLost,
    callsOnFullDisk: outages.callsOnFullDisk,
    spendUnderReported: outages.underReported,
    textLostOrDoubled: lostOrDoubled(evidence),
    staleWrites: staleWrites(evidence),
    budgetsPassed: budgets.passed,
    budgetsStoppedShort: budgets.stoppedShort,
    streamsOverAllowance: judged
      .filter(({ outputTokens }) => secondsOf(outputTokens) > ALLOWED_SECONDS)
      .map(
        ({ kill, subject, outputTokens }) =>
          `Killing ${kill.worker} cost ${outputTokens} tokens of: ${subject}.`,
      ),
    workersDiedUnasked: workers
      .filter((worker) => worker.diedUnasked)
      .map(({ name, output }) => `${name}: ${output}`),
  };

  return {
    passed: Object.values(misses).every((found) => found.length === 0),
    seed: options.seed,
    fence: options.fence,
    seconds: Math.round(evidence.durationMs / 1000),
    faults: KINDS.map((kind) => {
      const hits = strikes.filter((strike) => strike.kind === kind).map(({ requestsHit }) => requestsHit);
      return { kind, struck: hits.length, hitWork: hits.filter(Boolean).length, requestsHit: sum(hits) };
    }),
    work: {
      courses: courses.length,
      lessons: evidence.lessons.length,
      lessonsAmidFaults: evidence.lessons.filter(({ committedAt }) => committedAt < lastStrikeAt).length,
      requests: requests.length,
      continuations: requests.filter(({ draft }) => draft !== undefined).length,
      leases: writes.filter(({ table }) => table === "lease").length,
      writes: writes.filter(({ table }) => table !== "lease").length,
    },
    budgets: budgets.figures,
    outages: outages.figures,
    paidTwice: {
      text: summarise(judged.filter(({ databaseUp }) => databaseUp)),
      structured: summarise(losses.filter(({ structured }) => structured)),
      databaseDown: summarise(judged.filter(({ databaseUp }) => !databaseUp)),
    },
    resumedByPerson: tally(courses.flatMap(({ stops }) => [...stops.values()])),
    staleRequests: staleRequests(evidence),
    workerErrors: tally(workers.flatMap(({ errors }) => errors)),
    misses,
  };
}

/** Faults that never struck, or struck idle workers, prove nothing. */
function tooFewFaults({ options, strikes }: Evidence): string[] {
  if (strikes.length < options.faults) return [`Time ran out after ${strikes.length} faults.`];
  const hits = strikes.filter(({ requestsHit }) => requestsHit > 0).length;
  return hits < strikes.length / 2 ? ["Fewer than half of the faults hit work in flight."] : [];
}

function summarise(losses: Loss[]) {
  const kills = [...new Set(losses.map(({ kill }) => kill))];
  const perKill = (tokens: (loss: Loss) => number) =>
    spread(kills.map((kill) => sum(losses.filter((loss) => loss.kill === kill).map(tokens))));
  return {
    kills: kills.length,
    streams: losses.length,
    secondsPerStream: spread(losses.map(({ outputTokens }) => secondsOf(outputTokens))),
    outputTokensPerStream: spread(losses.map(({ outputTokens }) => outputTokens)),
    outputTokensPerKill: perKill(({ outputTokens }) => outputTokens),
    promptTokensPerStream: spread(losses.map(({ promptTokens }) => promptTokens)),
    promptTokensPerKill: perKill(({ promptTokens }) => promptTokens),
  };
}

function spread(numbers: number[]): { mean: number; worst: number } {
  return { mean: sum(numbers) / (numbers.length || 1), worst: Math.max(0, ...numbers) };
}

function sum(numbers: number[]): number {
  return numbers.reduce((total, number) => total + number, 0);
}

function tally(names: string[]): Record<string, number> {
  const counts: Record<string, number> = {};
  for (const name of names.toSorted()) counts[name] = (counts[name] ?? 0) + 1;
  return counts;
}
