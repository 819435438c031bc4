import { classes, TONES, type Tone } from "./classes.ts";

/** Decoration for a figure that is also given in words. */
export function Meter({ value, max, tone }: { value: number; max: number; tone: Tone }) {
  return (
    <div aria-hidden="true" className="h-1.5 w-full overflow-hidden rounded-full bg-line">
      <div
        className={classes("h-full rounded-full motion-safe:transition-[width]", TONES[tone].solid)}
        style={{ width: `${max > 0 ? Math.min(100, (100 * value) / max) : 0}%` }}
      />
    </div>
  );
}
