import { formatMicros } from "@dogear/state";
import { lessonTitle } from "@dogear/testing/course-answers";
import { courseNumberOf } from "../courses.ts";
import type { Evidence } from "../evidence.ts";
import { senderOf } from "../provider.ts";
import { billOf } from "./budgets.ts";

/** A worker asks Postgres about room once a second, and a result needs about as long to reach the disk. */
const ALLOWED_MS = 1500;
/** What each protocol calls a proper end. */
const FINISHED = ["end_turn", "stop", "completed"];

export function judgeOutages(evidence: Evidence) {
  const spend = spendAgainstBills(evidence);
  const finished = finishedInOutages(evidence);
  const total = (amount: "reportedMicros" | "billedMicros") =>
    spend.reduce((sum, each) => sum + each[amount], 0);
  return {
    figures: {
      reportedMicros: total("reportedMicros"),
      billedMicros: total("billedMicros"),
      lessonsFinished: finished.length,
    },
    underReported: spend
      .filter(({ reportedMicros, billedMicros }) => reportedMicros < billedMicros)
      .map(
        ({ slug, reportedMicros, billedMicros }) =>
          `${slug} reports ${formatMicros(reportedMicros)}, which is ${billedMicros - reportedMicros} millionths of a dollar below its bill.`,
      ),
    finishedLost: finished.flatMap(({ subject, startedAt }) => {
      const again = evidence.requests.find(
        (later) => later.subject === subject && later.startedAt > startedAt,
      );
      return again ? `${senderOf(again)} asked again for: ${subject}.` : [];
    }),
    callsOnFullDisk: callsOnFullDisk(evidence),
  };
}

/** Dogear rounds each call's cost to a millionth of a dollar, so each call's bill is rounded down to one. */
function spendAgainstBills({ courses, requests, reportedMicros }: Evidence) {
  return courses.map(({ plan, model: { rates } }) => {
    if (!rates) throw new Error(`The model of ${plan.slug} has no price.`);
    const own = requests.filter((request) => courseNumberOf(request) === plan.number);
    const billedMicros = own.reduce((sum, request) => sum + Math.floor(billOf([request], rates)), 0);
    return { slug: plan.slug, billedMicros, reportedMicros: reportedMicros.get(plan.slug) ?? 0 };
  });
}

/** Lessons that came to their end during an outage, for a worker that was left alone for long enough to read it. */
function finishedInOutages({ requests, outages, strikes }: Evidence) {
  return requests.filter((request) => {
    const { subject, stopReason, startedAt, endedAt = 0 } = request;
    const isStruck = strikes.some(
      ({ worker, at }) => worker === senderOf(request) && startedAt <= at && at < endedAt + ALLOWED_MS,
    );
    const isInOutage = outages.some(({ from, until }) => from <= endedAt && endedAt < until);
    return lessonTitle(subject) && FINISHED.includes(stopReason ?? "") && isInOutage && !isStruck;
  });
}

function callsOnFullDisk({ writes, outages }: Evidence): string[] {
  return outages.flatMap(({ full }) =>
    writes
      .filter(
        ({ table, at }) => full && table === "attempt" && full.from + ALLOWED_MS < at && at < full.until,
      )
      .map(
        ({ writer, at }) =>
          `${writer} began a call ${Math.round(at - (full?.from ?? 0))} ms after the disk filled.`,
      ),
  );
}
