import { formatDateTime, formatSeconds } from "@/format/time.ts";
import { count, formatMoney } from "@/format/words.ts";
import { classes, TONES, type Tone } from "@/ui/classes.ts";
import { Facts } from "./facts.tsx";
import { priceOf } from "./looks.ts";
import type { Scale } from "./scale.ts";
import { type Node, wentWrong } from "./tree.ts";
import type { RunTimeline } from "./use-timeline.ts";

const LEGEND: [Tone, string][] = [
  ["good", "Finished"],
  ["accent", "Under way"],
  ["warn", "Broke off or interrupted"],
  ["neutral", "Stopped or cut short"],
  ["danger", "Failed"],
];

/** What the inspector shows while nothing is selected. */
export function RunSummary({
  run,
  partial,
  root,
  scale,
}: {
  run: RunTimeline["runs"][number] | undefined;
  /** Only its beginning has arrived, so any total would be too low. */
  partial: boolean;
  root: Node;
  scale: Scale;
}) {
  const { usd, simulated } = priceOf(root.attempts);
  const wrong = root.attempts.filter(wentWrong).length;
  const models = [...new Set(root.attempts.flatMap(({ model }) => model ?? []))];
  const idleMs = scale.folds.reduce((sum, { start, end }) => sum + end - start, 0);
  return (
    <div className="space-y-3.5 p-4 text-[13px]">
      <h2 className="font-semibold font-serif text-lg leading-snug">
        {run ? `Run ${run.number}` : "Not started yet"}
      </h2>
      {partial && <p className="text-muted">Loading the rest of this run…</p>}
      {run && !partial && (
        <Facts>
          {{
            "Started by": run.startedBy,
            Started: formatDateTime(run.startedAt),
            "At work": formatSeconds(scale.busyMs / 1000),
            Idle: idleMs > 0 && formatSeconds(idleMs / 1000),
            Calls: `${root.attempts.length.toLocaleString("en")}${wrong > 0 ? `, with ${count(wrong, "setback")}` : ""}`,
            Price: formatMoney(usd, simulated),
            Models:
              models.length > 1 &&
              models.map((model) => (
                <span key={model} className="wrap-anywhere block">
                  {model}, {formatMoney(priceOf(root.attempts.filter((each) => each.model === model)).usd)}
                </span>
              )),
          }}
        </Facts>
      )}
      <p className="border-t pt-3.5 text-muted">
        Pick a row to see its prompt, output and price. The arrow keys move, open and close.
      </p>
      <ul aria-label="Legend" className="space-y-1 text-muted">
        {LEGEND.map(([tone, meaning]) => (
          <li key={tone} className="flex items-center gap-2.5">
            <span className={classes("h-3 w-6 rounded-[3px]", TONES[tone].solid)} />
            {meaning}
          </li>
        ))}
        <li className="flex items-center gap-2.5">
          <span className="h-1 w-6 rounded-full bg-line-strong" />A group, from its first step to its last
        </li>
        <li className="flex items-center gap-2.5">
          <span className="h-3 w-6 border-x bg-[repeating-linear-gradient(135deg,var(--color-line-strong)_0_1px,transparent_1px_5px)]" />
          Idle time, folded
        </li>
      </ul>
    </div>
  );
}
