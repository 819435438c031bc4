import type { LucideIcon } from "lucide-react";
import type { ReactNode } from "react";
import { formatClock } from "@/format/time.ts";
import { classes } from "@/ui/classes.ts";
import { TONES, type Tone } from "@/ui/tone.ts";

export function RowFrame({
  at,
  icon: Icon,
  tone,
  children,
}: {
  at: string;
  icon: LucideIcon;
  tone: Tone;
  children: ReactNode;
}) {
  return (
    <span className="flex gap-3 px-3 py-1.5">
      <time dateTime={at} className="w-14 shrink-0 text-muted text-xs tabular-nums leading-5">
        {formatClock(at)}
      </time>
      <Icon className={classes("mt-0.5 size-4 shrink-0", TONES[tone].text)} />
      <span className="min-w-0 flex-1">{children}</span>
    </span>
  );
}
