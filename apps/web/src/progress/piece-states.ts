import {
  Check,
  Circle,
  CircleAlert,
  CircleDotDashed,
  CircleHelp,
  LoaderCircle,
  type LucideIcon,
  RotateCw,
} from "lucide-react";
import type { Piece } from "@/api/types.ts";
import type { Tone } from "@/ui/classes.ts";

interface PieceLook {
  label: string;
  /** After a number: "3 being written". */
  counted: string;
  icon: LucideIcon;
  tone: Tone;
  /** Its colour in the progress bar. */
  segment: string;
}

export const PIECE_STATES: Record<Piece["state"], PieceLook> = {
  done: { label: "Written", counted: "written", icon: Check, tone: "good", segment: "bg-good" },
  writing: {
    label: "Writing",
    counted: "being written",
    icon: LoaderCircle,
    tone: "accent",
    segment: "bg-accent motion-safe:animate-pulse",
  },
  retrying: {
    label: "Trying again",
    counted: "being retried",
    icon: RotateCw,
    tone: "warn",
    segment: "bg-fold",
  },
  draft: {
    label: "Draft saved",
    counted: "in draft",
    icon: CircleDotDashed,
    tone: "accent",
    segment: "bg-accent/35",
  },
  failed: { label: "Failed", counted: "failed", icon: CircleAlert, tone: "danger", segment: "bg-danger" },
  unresolved: {
    label: "Unresolved",
    counted: "unresolved",
    icon: CircleHelp,
    tone: "warn",
    segment: "bg-fold",
  },
  "to-write": { label: "To write", counted: "to go", icon: Circle, tone: "neutral", segment: "bg-line" },
};
