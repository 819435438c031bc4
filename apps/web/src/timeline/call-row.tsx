import {
  Check,
  CircleAlert,
  Hourglass,
  type LucideIcon,
  Pause,
  PenLine,
  RotateCw,
  Scissors,
  Unplug,
} from "lucide-react";
import type { TimelineRow } from "@/api/types.ts";
import { formatMoney } from "@/format/money.ts";
import { formatSeconds } from "@/format/time.ts";
import { classes } from "@/ui/classes.ts";
import { TONES, type Tone } from "@/ui/tone.ts";
import { RowFrame } from "./row-frame.tsx";
import type { Stretch } from "./stretches.ts";

type Call = Extract<TimelineRow, { type: "call" }>;

const OUTCOMES: Record<Call["outcome"], { label: string; icon: LucideIcon; tone: Tone }> = {
  open: { label: "under way", icon: PenLine, tone: "accent" },
  succeeded: { label: "written", icon: Check, tone: "good" },
  cut: { label: "cut short, to be continued", icon: Scissors, tone: "neutral" },
  retried: { label: "broke off, to be tried again", icon: RotateCw, tone: "warn" },
  blocked: { label: "turned away", icon: Hourglass, tone: "warn" },
  failed: { label: "failed", icon: CircleAlert, tone: "danger" },
  stopped: { label: "stopped", icon: Pause, tone: "neutral" },
  lost: { label: "interrupted", icon: Unplug, tone: "warn" },
};

const TOKEN_KINDS = {
  input: "sent",
  cacheRead: "read from the cache",
  cacheWrite: "written to the cache",
  output: "written",
};

export function CallRow({ call, stretch: { startMs, endMs } }: { call: Call; stretch: Stretch }) {
  const { label, icon, tone } = OUTCOMES[call.outcome];
  const share = (ms: number) => `${(100 * ms) / Math.max(1, endMs - startMs)}%`;
  const simulated = call.model === "demo";
  const tokens = Object.entries(TOKEN_KINDS).flatMap(([kind, words]) =>
    call.tokens[kind] ? `${call.tokens[kind].toLocaleString("en")} ${words}` : [],
  );
  const facts = {
    Model: call.model,
    Tokens: tokens.join(", ") || "None reported",
    Cost: `${formatMoney(call.costUsd, simulated)}${call.estimated ? ", estimated: the call ended before reporting its use" : ""}`,
    Request: call.requestId,
  };
  return (
    <details className="rounded-lg open:bg-sunken hover:bg-sunken">
      <summary className="list-none rounded-lg -outline-offset-2 [&::-webkit-details-marker]:hidden">
        <RowFrame at={call.at} icon={icon} tone={tone}>
          <span className="flex gap-x-4 max-sm:flex-col">
            <span className="min-w-0 flex-1">
              {call.text}{" "}
              <span
                className={classes("text-xs", TONES[call.outcome === "succeeded" ? "neutral" : tone].text)}
              >
                · {label}
              </span>
            </span>
            <span aria-hidden="true" className="flex h-5 w-1/3 items-center max-md:hidden">
              <span
                className={classes("h-1.5 min-w-1.5 shrink-0 rounded-full", TONES[tone].solid)}
                style={{
                  marginLeft: share(Date.parse(call.at) - startMs),
                  width: share(call.seconds * 1000),
                }}
              />
            </span>
            <span className="flex gap-3 whitespace-nowrap text-muted text-xs tabular-nums leading-5 sm:w-44 sm:justify-between sm:pl-2">
              <span>{formatSeconds(call.seconds)}</span>
              {call.outcome !== "open" && (
                <span>
                  {call.estimated && call.costUsd !== null && "≈ "}
                  {formatMoney(call.costUsd, simulated)}
                </span>
              )}
            </span>
          </span>
          {call.error && <span className="block text-[13px] text-muted">{call.error}</span>}
        </RowFrame>
      </summary>
      <dl className="space-y-0.5 px-3 pb-2.5 text-xs sm:pl-27">
        {Object.entries(facts).map(
          ([name, value]) =>
            value && (
              <div key={name} className="flex gap-3">
                <dt className="w-14 shrink-0 text-muted">{name}</dt>
                <dd className="min-w-0">{value}</dd>
              </div>
            ),
        )}
      </dl>
    </details>
  );
}
