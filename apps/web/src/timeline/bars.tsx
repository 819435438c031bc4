import { formatClock, formatSeconds } from "@/format/time.ts";
import { classes, TONES } from "@/ui/classes.ts";
import { lookOf, OUTCOMES } from "./looks.ts";
import { percent, type Scale, type Span } from "./scale.ts";
import { isGroup, type Node } from "./tree.ts";

/** The same three columns in the axis, in every row and behind the rows. */
export const COLUMNS =
  "grid grid-cols-[minmax(0,62%)_minmax(0,1fr)] pr-4 md:grid-cols-[minmax(0,44%)_3.25rem_minmax(0,1fr)]";

const HATCHED = "bg-[repeating-linear-gradient(135deg,var(--color-line)_0_1px,transparent_1px_5px)]";

export const clockOf = (time: number) => formatClock(new Date(time).toISOString());

export function Bars({ node, scale: { placeOf } }: { node: Node; scale: Scale }) {
  const across = ({ start, end }: Span) => ({
    left: percent(placeOf(start)),
    width: percent(placeOf(end) - placeOf(start)),
  });
  const solid = TONES[lookOf(node)?.tone ?? "neutral"].solid;
  const moment = node.kind === "event" || node.kind === "checkpoint";
  return (
    <div aria-hidden="true" className="relative flex h-full items-center *:absolute">
      {moment && (
        <span
          className={classes(
            "size-2 -translate-x-1/2",
            node.kind === "event" ? `rounded-full ${solid}` : "rotate-45 bg-muted",
          )}
          style={{ left: percent(placeOf(node.start)) }}
        />
      )}
      {isGroup(node) && <span className="h-1 min-w-1 rounded-full bg-line-strong" style={across(node)} />}
      {!moment && !isGroup(node) && (
        <>
          <span
            className={
              node.attempts.length > 0 ? "h-px bg-line-strong" : `h-3 min-w-1 rounded-[3px] ${solid}`
            }
            style={across(node)}
          />
          {node.attempts.map((attempt) => (
            <span
              key={attempt.id}
              className={classes(
                "h-3 min-w-1 rounded-[3px] ring-1 ring-surface",
                TONES[OUTCOMES[attempt.outcome].tone].solid,
                // A retry that failed at once is a sliver, which the next attempt's bar must not cover.
                attempt.outcome !== "succeeded" && attempt.outcome !== "open" && "z-1",
              )}
              style={across(attempt)}
            />
          ))}
        </>
      )}
    </div>
  );
}

export function Axis({ scale: { ticks, folds } }: { scale: Scale }) {
  return (
    <div
      aria-hidden="true"
      className={classes(
        COLUMNS,
        "h-7 shrink-0 overflow-y-hidden border-b text-[11px] text-muted tabular-nums leading-7 [scrollbar-gutter:stable]",
      )}
    >
      <div className="relative -col-start-2 whitespace-nowrap *:absolute">
        {ticks.map(({ time, place }, index) => (
          <span
            key={time}
            className={classes("border-l pl-1", index > 0 && "max-md:hidden")}
            style={{ left: percent(place) }}
          >
            {clockOf(time)}
          </span>
        ))}
        {folds.map(({ start, end, from, to }) => (
          <span
            key={start}
            title={`Nothing happened from ${clockOf(start)} to ${clockOf(end)}.`}
            className="top-1 -translate-x-[70%] rounded-full bg-sunken px-1.5 font-medium leading-5 max-md:hidden"
            style={{ left: percent((from + to) / 2) }}
          >
            {formatSeconds((end - start) / 1000)}
          </span>
        ))}
      </div>
    </div>
  );
}

/** The lines and the folds that run down behind all the rows. */
export function Backdrop({ scale: { ticks, folds } }: { scale: Scale }) {
  return (
    <div aria-hidden="true" className={classes(COLUMNS, "pointer-events-none absolute inset-0")}>
      <div className="relative -col-start-2 *:absolute *:inset-y-0">
        {ticks.map(({ time, place }) => (
          <span key={time} className="border-line/60 border-l" style={{ left: percent(place) }} />
        ))}
        {folds.map(({ start, from, to }) => (
          <span
            key={start}
            className={classes("border-x", HATCHED)}
            style={{ left: percent(from), width: percent(to - from) }}
          />
        ))}
      </div>
    </div>
  );
}
