import {
  ArrowRightLeft,
  Bookmark,
  Bot,
  Check,
  CircleAlert,
  Clock,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  MessageCircleQuestion,
  MessageSquare,
  Parentheses,
  Pause,
  PenLine,
  Play,
  RotateCw,
  Scissors,
  Server,
  Unplug,
} from "lucide-react";
import { STATUSES } from "@/course/status.tsx";
import type { Tone } from "@/ui/classes.ts";
import type { Attempt, Entry, Node } from "./tree.ts";

export interface Look {
  icon: LucideIcon;
  tone: Tone;
}

export const OUTCOMES: Record<Attempt["outcome"], Look & { label: string }> = {
  open: { label: "Under way", icon: LoaderCircle, tone: "accent" },
  succeeded: { label: "Finished", icon: Check, tone: "good" },
  cut: { label: "Cut short, to be continued", icon: Scissors, tone: "neutral" },
  retried: { label: "Broke off, to be tried again", icon: RotateCw, tone: "warn" },
  blocked: { label: "Turned away", icon: Hourglass, tone: "warn" },
  failed: { label: "Failed", icon: CircleAlert, tone: "danger" },
  stopped: { label: "Stopped, with its draft kept", icon: Pause, tone: "neutral" },
  lost: { label: "Interrupted", icon: Unplug, tone: "warn" },
};

const EVENTS: Record<Entry<"event">["kind"], Look> = {
  ...STATUSES,
  opened: { icon: Play, tone: "accent" },
  queued: { icon: Play, tone: "accent" },
  running: { icon: Server, tone: "neutral" },
  takeover: { icon: ArrowRightLeft, tone: "warn" },
  note: { icon: PenLine, tone: "neutral" },
  phase: { icon: Play, tone: "neutral" },
};

const MARKS: [RegExp, LucideIcon][] = [
  [/\/@send:[^/]*$/, MessageSquare],
  [/\/@deadline$/, Clock],
  [/\/@approval:[^/]*$/, MessageCircleQuestion],
];

/** A step or a document looks like its latest attempt until it is committed. A stage has no look of its own. */
export function lookOf({ kind, entry, attempts }: Node): (Look & { label?: string }) | undefined {
  if (kind === "stage") return undefined;
  if (kind === "agent" || kind === "call")
    return { icon: kind === "agent" ? Bot : Parentheses, tone: "neutral" };
  const marked = entry?.type === "step" && MARKS.find(([ending]) => ending.test(entry.key));
  if (marked) return { icon: marked[1], tone: "neutral" };
  if (kind === "checkpoint") return { icon: Bookmark, tone: "neutral" };
  if (entry?.type === "event") return { icon: EVENTS[entry.kind].icon, tone: EVENTS[entry.kind].tone };
  return OUTCOMES[entry?.type === "step" ? "succeeded" : (attempts.at(-1)?.outcome ?? "succeeded")];
}

/** Null if any price is unknown. Made-up dollars are never added to real ones. */
export function priceOf(attempts: readonly Attempt[]): { usd: number | null; simulated: boolean } {
  const real = attempts.filter(({ simulated, costUsd }) => !simulated && costUsd !== 0);
  const usd = (real.length > 0 ? real : attempts).reduce<number | null>(
    (sum, { costUsd }) => (sum === null || costUsd === null ? null : sum + costUsd),
    0,
  );
  return { usd, simulated: real.length === 0 && attempts.some(({ simulated }) => simulated) };
}
