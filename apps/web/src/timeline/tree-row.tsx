import { ChevronRight } from "lucide-react";
import { formatSeconds } from "@/format/time.ts";
import { count } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { classes, TONES } from "@/ui/classes.ts";
import { Bars, COLUMNS } from "./bars.tsx";
import { lookOf } from "./looks.ts";
import type { Row } from "./rows.ts";
import type { Scale } from "./scale.ts";
import type { Node } from "./tree.ts";

export const ROW_HEIGHT = 30;

export const rowId = (node: Node) => `timeline-${node.id}`;

/** The time that it took, which for anything with attempts leaves out the waits between them. */
function secondsOf({ kind, attempts, start, end }: Node): number {
  const spans = kind === "stage" || attempts.length === 0 ? [{ start, end }] : attempts;
  return spans.reduce((sum, span) => sum + span.end - span.start, 0) / 1000;
}

interface TreeRowProps {
  row: Row;
  top: number;
  scale: Scale;
  selected: boolean;
  onSelect(): void;
  onToggle(): void;
}

export function TreeRow({ row, top, scale, selected, onSelect, onToggle }: TreeRowProps) {
  const { node, depth, open } = row;
  const { kind, attempts } = node;
  const look = lookOf(node);
  const retries =
    kind === "attempt" || kind === "stage"
      ? 0
      : attempts.filter(({ outcome }) => outcome === "retried").length;
  const timed = kind === "document" || kind === "step" || kind === "attempt";
  return (
    // biome-ignore lint/a11y/useKeyWithClickEvents lint/a11y/useFocusableInteractive: the tree has the focus and the keys.
    <div
      id={rowId(node)}
      role="treeitem"
      aria-level={depth + 1}
      aria-posinset={row.place}
      aria-setsize={row.siblings}
      aria-expanded={open}
      aria-selected={selected}
      onClick={onSelect}
      onDoubleClick={onToggle}
      className={classes(
        COLUMNS,
        "absolute inset-x-0 cursor-default select-none items-center text-[13px] -outline-offset-2 outline-accent",
        selected ? "bg-accent/10 group-focus-visible:outline-2" : "hover:bg-ink/4",
      )}
      style={{ top, height: ROW_HEIGHT }}
    >
      <div className="flex h-full min-w-0 items-center gap-1.5 pr-2" style={{ paddingLeft: 6 + depth * 16 }}>
        <span
          aria-hidden="true"
          className="-mr-1 grid h-full w-5 shrink-0 place-items-center text-muted"
          onClick={(event) => {
            if (open === undefined) return;
            event.stopPropagation();
            onToggle();
          }}
          onDoubleClick={(event) => event.stopPropagation()}
        >
          {open !== undefined && <ChevronRight className={classes("size-3.5", open && "rotate-90")} />}
        </span>
        {look && (
          <look.icon
            className={classes(
              "size-3.5 shrink-0",
              TONES[look.tone].text,
              timed && look.tone === "accent" && "motion-safe:animate-spin",
            )}
          />
        )}
        <span dir="auto" className="truncate">
          <span
            className={
              kind === "stage"
                ? "font-semibold"
                : kind === "document" || kind === "agent"
                  ? "font-medium"
                  : undefined
            }
          >
            {node.label}
          </span>{" "}
          <span className="ml-0.5 text-muted">
            {kind === "attempt" ? look?.label : node.note}
            {kind !== "attempt" && look?.label && <span className="sr-only">, {look.label}</span>}
          </span>
        </span>{" "}
        {retries > 0 && <Badge tone="warn">{count(retries, "retry", "retries")}</Badge>}
      </div>
      <div className="whitespace-nowrap pr-3 text-right text-muted text-xs tabular-nums max-md:hidden">
        {timed && formatSeconds(Math.max(secondsOf(node), 0.001))}
      </div>
      <Bars node={node} scale={scale} />
    </div>
  );
}
