import { ChevronsDownUp, ChevronsUpDown } from "lucide-react";
import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { Checkbox } from "@/ui/fields.tsx";
import { Inspector } from "./inspector.tsx";
import { ancestorsOf, type Folding, visibleRows } from "./rows.ts";
import { RunSummary } from "./run-summary.tsx";
import { buildScale } from "./scale.ts";
import { buildTree } from "./tree.ts";
import { TreeView } from "./tree-view.tsx";
import type { RunTimeline } from "./use-timeline.ts";

interface RunViewProps {
  slug: string;
  timeline: RunTimeline;
  picker: ReactNode;
  selectedId: string | undefined;
  onSelect(id: string | undefined): void;
}

export function RunView({
  slug,
  timeline: { runs, run, more, entries },
  picker,
  selectedId,
  onSelect,
}: RunViewProps) {
  const { root, byId } = useMemo(() => buildTree(entries), [entries]);
  const scale = useMemo(
    // A paid step's time is its attempts'. Its own would hide the waits between them.
    () =>
      buildScale(
        entries.map((entry) => (entry.type === "step" ? { start: entry.end, end: entry.end } : entry)),
      ),
    [entries],
  );
  const selected = selectedId === undefined ? undefined : byId.get(selectedId);

  const [folding, setFolding] = useState<Folding>({ chosen: new Map(), all: undefined, troubleOnly: false });
  const fold = (ids: string[], open: boolean) =>
    setFolding({ ...folding, chosen: new Map([...folding.chosen, ...ids.map((id) => [id, open] as const)]) });
  const [revealedId, setRevealedId] = useState<string>();
  if (selected?.id !== revealedId) {
    setRevealedId(selected?.id);
    fold(
      ancestorsOf(selected).map(({ id }) => id),
      true,
    );
  }
  const rows = useMemo(() => visibleRows(root, folding), [root, folding]);

  return (
    <section
      aria-label="Timeline"
      aria-busy={more}
      className="card flex flex-col overflow-hidden max-lg:has-aria-selected:mb-[40dvh] lg:-mb-14 lg:h-[calc(100dvh-15.5rem)] lg:min-h-112"
    >
      <div className="flex flex-wrap items-center gap-x-3 gap-y-1 border-b py-2 pr-2 pl-3">
        <div className="mr-auto max-sm:w-full">{picker}</div>
        <Checkbox
          label="Only setbacks"
          className="text-[13px] max-sm:mr-auto"
          checked={folding.troubleOnly}
          onChange={({ target }) =>
            setFolding({ chosen: new Map(), all: undefined, troubleOnly: target.checked })
          }
        />
        <Button
          variant="quiet"
          size="small"
          className="w-32"
          onClick={() => setFolding({ ...folding, chosen: new Map(), all: folding.all ? undefined : true })}
        >
          {folding.all ? <ChevronsDownUp /> : <ChevronsUpDown />}
          {folding.all ? "Collapse" : "Expand all"}
        </Button>
      </div>
      <div className="grid min-h-0 flex-1 grid-cols-1 lg:grid-cols-[minmax(0,1fr)_21rem]">
        {rows.length > 0 ? (
          <TreeView
            rows={rows}
            scale={scale}
            selected={selected}
            onSelect={onSelect}
            onFold={(id, open) => fold([id], open)}
          />
        ) : (
          <p className="m-auto px-6 py-16 text-muted">
            {more
              ? "Loading the rest of this run…"
              : "Nothing has gone wrong in this run, and nothing has held it up."}
          </p>
        )}
        <aside
          aria-label="Inspector"
          // biome-ignore lint/a11y/noNoninteractiveTabindex: it scrolls, so the keyboard has to reach it.
          tabIndex={0}
          className={classes(
            "overflow-y-auto bg-surface -outline-offset-2 max-lg:border-t lg:border-l",
            // Below the tree it would be out of sight of the row that was just tapped.
            selected &&
              "inset-x-0 bottom-0 max-lg:fixed max-lg:z-30 max-lg:h-[45dvh] max-lg:rounded-t-2xl max-lg:border-line-strong",
          )}
        >
          {selected ? (
            <Inspector slug={slug} node={selected} onSelect={onSelect} />
          ) : (
            <RunSummary
              run={runs.find(({ number }) => number === run)}
              partial={more}
              root={root}
              scale={scale}
            />
          )}
        </aside>
      </div>
    </section>
  );
}
