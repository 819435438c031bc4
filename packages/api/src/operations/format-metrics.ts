import { toUsd } from "@dogear/state";
import type { Totals } from "@dogear/state/operations";

const isReal = ({ target }: { target: string }) => target !== "demo";

/**
 * All are gauges, the sums too: deleting a course lowers them, which in a counter would read as a restart
 * and then as the whole sum spent again. The demo model has names of its own, so that no sum() mixes it in.
 */
export function formatMetrics(totals: Totals): string {
  const { runs, attempts, spend, usage } = totals;
  const paid = spend.filter(isReal);
  return [
    gauge(
      "dogear_runs",
      "Runs by status.",
      runs.map(({ status, count }) => [{ status }, count]),
    ),
    gauge("dogear_runs_interrupted", "Running runs whose lease has lapsed.", totals.interruptedRuns),
    gauge("dogear_workers", "Workers that are alive, or that died in the last day.", [
      [{ state: "alive" }, totals.liveWorkers],
      [{ state: "dead" }, totals.deadWorkers],
    ]),
    gauge("dogear_calls_in_flight", "Model calls under way.", totals.callsInFlight),
    gauge(
      "dogear_attempts",
      "Ended attempts by outcome.",
      attempts.map(({ outcome, count }) => [{ outcome }, count]),
    ),
    gauge(
      "dogear_tokens",
      "Tokens used by real models.",
      usage.filter(isReal).map(({ target, name, amount }) => [{ model: target, kind: name }, amount]),
    ),
    gauge(
      "dogear_spend_dollars",
      "US dollars spent on real models.",
      paid.map(({ target, micros }) => [{ model: target }, toUsd(micros)]),
    ),
    gauge(
      "dogear_unpriced_attempts",
      "Attempts that the spend leaves out, because no price was known.",
      paid.map(({ target, unpriced }) => [{ model: target }, unpriced]),
    ),
    gauge(
      "dogear_simulated_tokens",
      "Tokens that the demo model pretended to use.",
      usage.filter((row) => !isReal(row)).map(({ name, amount }) => [{ kind: name }, amount]),
    ),
    gauge(
      "dogear_simulated_spend_dollars",
      "Made-up spend of the demo model. Nothing was paid.",
      toUsd(spend.find((row) => !isReal(row))?.micros ?? 0),
    ),
    gauge(
      "dogear_webhook_deliveries",
      "Deliveries to enabled endpoints that are still owed, or were given up.",
      [
        [{ status: "pending" }, totals.pendingDeliveries],
        [{ status: "failed" }, totals.failedDeliveries],
      ],
    ),
    gauge(
      "dogear_webhook_lag_seconds",
      "How long the most overdue delivery has been due.",
      totals.deliveryLagSeconds,
    ),
    gauge("dogear_mail", "Mail that is still owed, or was given up.", [
      [{ status: "pending" }, totals.pendingMail],
      [{ status: "failed" }, totals.failedMail],
    ]),
  ].join("");
}

export const PROMETHEUS_TEXT = "text/plain; version=0.0.4; charset=utf-8";

type Sample = readonly [labels: Record<string, string>, value: number];

/** One gauge in Prometheus's text format. */
function gauge(name: string, help: string, samples: number | readonly Sample[]): string {
  const rows = typeof samples === "number" ? [[{}, samples] satisfies Sample] : samples;
  const lines = rows.map(([labels, value]) => `${name}${formatLabels(labels)} ${value}\n`);
  return `# HELP ${name} ${help}\n# TYPE ${name} gauge\n${lines.join("")}`;
}

function formatLabels(labels: Record<string, string>): string {
  const pairs = Object.entries(labels).map(
    ([name, value]) => `${name}="${value.replace(/["\\]/g, "\\$&").replaceAll("\n", "\\n")}"`,
  );
  return pairs.length > 0 ? `{${pairs.join(",")}}` : "";
}
