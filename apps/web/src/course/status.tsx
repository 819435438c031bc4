import {
  Archive,
  Ban,
  CircleAlert,
  CircleCheck,
  CircleDashed,
  CirclePause,
  Clock,
  GitFork,
  Hourglass,
  LoaderCircle,
  type LucideIcon,
  Unplug,
} from "lucide-react";
import type { CourseStatus } from "@/api/types.ts";
import { Badge } from "@/ui/badge.tsx";
import type { Tone } from "@/ui/classes.ts";

export interface StatusLook {
  label: string;
  icon: LucideIcon;
  tone: Tone;
  meaning: string;
}

export const STATUSES: Record<CourseStatus, StatusLook> = {
  new: {
    label: "Not started",
    icon: CircleDashed,
    tone: "neutral",
    meaning: "You see the price before anything is spent.",
  },
  queued: {
    label: "Queued",
    icon: Clock,
    tone: "accent",
    meaning: "It begins as soon as a worker takes it.",
  },
  running: {
    label: "Running",
    icon: LoaderCircle,
    tone: "accent",
    meaning: "Everything is saved as it is written. You can close this page.",
  },
  waiting: { label: "Waiting", icon: Hourglass, tone: "warn", meaning: "It spends nothing while it waits." },
  paused: {
    label: "Paused",
    icon: CirclePause,
    tone: "neutral",
    meaning: "Its place is kept. Resuming pays only for what is not yet written.",
  },
  interrupted: {
    label: "Interrupted",
    icon: Unplug,
    tone: "warn",
    meaning: "What was writing it has stopped. Nothing that was finished is lost.",
  },
  failed: {
    label: "Failed",
    icon: CircleAlert,
    tone: "danger",
    meaning: "What was finished is kept. Resuming tries only the rest again.",
  },
  cancelled: {
    label: "Cancelled",
    icon: Ban,
    tone: "neutral",
    meaning: "What was written is kept, and it can still be resumed.",
  },
  completed: {
    label: "Completed",
    icon: CircleCheck,
    tone: "good",
    meaning: "Everything in its plan was written.",
  },
  superseded: {
    label: "Set aside",
    icon: Archive,
    tone: "neutral",
    meaning: "Its last run was replaced. What that wrote is kept.",
  },
};

export function StatusBadge({ status }: { status: CourseStatus }) {
  const { label, icon: Icon, tone, meaning } = STATUSES[status];
  return (
    <Badge tone={tone} title={meaning}>
      <Icon className={status === "running" ? "motion-safe:animate-spin" : undefined} />
      {label}
    </Badge>
  );
}

/** A fork has its original's title, so wherever that is listed, the name that it was given stands beside it. */
export function ForkBadge({
  of,
}: {
  of: { slug: string; title: string; forkedFrom: string | null } | undefined;
}) {
  if (!of?.forkedFrom) return null;
  return (
    <Badge tone="accent" title={`${of.slug} is a fork of ${of.forkedFrom}.`}>
      <GitFork />
      Fork
      {of.title !== of.slug && <bdi className="max-w-44 truncate font-normal max-sm:hidden">{of.slug}</bdi>}
    </Badge>
  );
}
