import type { ReactNode } from "react";
import { classes, TONES, type Tone } from "./classes.ts";

export function Badge({
  tone = "neutral",
  title,
  children,
}: {
  tone?: Tone;
  title?: string | undefined;
  children: ReactNode;
}) {
  return (
    <span
      title={title}
      className={classes(
        "inline-flex h-5.5 shrink-0 items-center gap-1 whitespace-nowrap rounded-full px-2 font-medium font-sans text-xs [&_svg]:size-3.5",
        TONES[tone].soft,
        TONES[tone].text,
      )}
    >
      {children}
    </span>
  );
}

export function SimulatedBadge() {
  return (
    <Badge title="From the demo model: template text and made-up prices. Nothing is paid.">Simulated</Badge>
  );
}
