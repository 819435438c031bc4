import { describeActivity } from "@dogear/state/agent-words";
import { HOST } from "@dogear/state/keys";
import {
  Check,
  CircleAlert,
  Clock,
  Ellipsis,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Pause,
} from "lucide-react";
import type { CourseStatus } from "@/api/types.ts";
import type { Tone } from "@/ui/classes.ts";
import type { Agent } from "./use-conversation.ts";

export type NameOf = (id: string) => string;

/** An agent goes by the last part of its id, unless another's is the same. */
export function namer(ids: readonly string[], hostName: string): NameOf {
  const short = (id: string) => decodeURIComponent(id.slice(id.lastIndexOf("/") + 1));
  const shorts = ids.map(short);
  return (id) => {
    if (id === HOST) return hostName;
    return shorts.indexOf(short(id)) === shorts.lastIndexOf(short(id)) ? short(id) : decodeURIComponent(id);
  };
}

/** Each agent straight after its parent's earlier children, and theirs. */
export function inTreeOrder(
  agents: readonly Agent[],
  parent: string | null = null,
  depth = 0,
): (Agent & { depth: number })[] {
  return agents
    .filter((agent) => agent.parent === parent)
    .flatMap((agent) => [{ ...agent, depth }, ...inTreeOrder(agents, agent.id, depth + 1)]);
}

const LOOKS: Record<Agent["activity"]["type"], { icon: LucideIcon; tone: Tone }> = {
  working: { icon: LoaderCircle, tone: "accent" },
  receiving: { icon: Ellipsis, tone: "neutral" },
  joining: { icon: Ellipsis, tone: "neutral" },
  sleeping: { icon: Clock, tone: "neutral" },
  asking: { icon: Hourglass, tone: "warn" },
  expecting: { icon: Ellipsis, tone: "neutral" },
  done: { icon: Check, tone: "good" },
  failed: { icon: CircleAlert, tone: "danger" },
};

/** An agent's last note says what it was doing. Only the run's status says whether it still is. */
export function standingOf({ activity }: Agent, status: CourseStatus, nameOf: NameOf) {
  const { type } = activity;
  const words = describeActivity({
    ...activity,
    ...(type === "receiving" && activity.from && { from: nameOf(activity.from) }),
    ...(type === "joining" && { agents: activity.agents.map(nameOf) }),
  });
  const holds =
    status === "running" ||
    type === "done" ||
    type === "failed" ||
    (status === "waiting" && type !== "working");
  if (holds) return { ...LOOKS[type], words, until: "until" in activity ? activity.until : undefined };
  const at = type === "working" ? (activity.step ? ` at ${activity.step}` : "") : ` while ${words}`;
  return { icon: Pause, tone: "neutral" as const, words: `stopped${at}`, until: undefined };
}
