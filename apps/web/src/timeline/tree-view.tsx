import { defaultRangeExtractor, type Range, useVirtualizer } from "@tanstack/react-virtual";
import { type KeyboardEvent, useCallback, useEffect, useEffectEvent, useRef } from "react";
import { Axis, Backdrop } from "./bars.tsx";
import type { Row } from "./rows.ts";
import type { Scale } from "./scale.ts";
import type { Node } from "./tree.ts";
import { ROW_HEIGHT, rowId, TreeRow } from "./tree-row.tsx";

const ROWS_PER_PAGE = 15;

interface TreeViewProps {
  rows: Row[];
  scale: Scale;
  selected: Node | undefined;
  onSelect(id: string | undefined): void;
  onFold(id: string, open: boolean): void;
}

/** One tab stop, with a tree's usual keys. Only the rows in view are in the page. */
export function TreeView({ rows, scale, selected, onSelect, onFold }: TreeViewProps) {
  const scroller = useRef<HTMLDivElement>(null);
  const current = rows.findIndex(({ node }) => node === selected);
  const virtual = useVirtualizer({
    count: rows.length,
    getScrollElement: () => scroller.current,
    estimateSize: () => ROW_HEIGHT,
    overscan: 12,
    // The server has no window to measure.
    initialRect: { width: 0, height: 20 * ROW_HEIGHT },
    // A screen reader is pointed at the selected row, so that one stays even out of view.
    rangeExtractor: useCallback(
      (range: Range) =>
        [...new Set([...defaultRangeExtractor(range), current])]
          .filter((index) => index >= 0)
          .sort((a, b) => a - b),
      [current],
    ),
  });

  const reveal = useEffectEvent(() => virtual.scrollToIndex(current));
  const shownId = current >= 0 ? selected?.id : undefined;
  useEffect(() => {
    if (shownId) reveal();
  }, [shownId]);

  function onKeyDown(event: KeyboardEvent): void {
    const row = rows[current];
    const go = (index: number) => onSelect(rows[Math.min(Math.max(index, 0), rows.length - 1)]?.node.id);
    const toggle = () => row?.open !== undefined && onFold(row.node.id, !row.open);
    const keys: Record<string, (() => unknown) | undefined> = {
      ArrowDown: () => go(current + 1),
      ArrowUp: () => go(current - 1),
      PageDown: () => go(current + ROWS_PER_PAGE),
      PageUp: () => go(current - ROWS_PER_PAGE),
      Home: () => go(0),
      End: () => go(rows.length),
      ArrowRight: () => (row?.open ? go(current + 1) : toggle()),
      ArrowLeft: () => (row?.open ? toggle() : row?.depth && onSelect(row.node.parent?.id)),
      Enter: toggle,
      " ": toggle,
      Escape: () => onSelect(undefined),
    };
    const act = event.altKey || event.metaKey ? undefined : keys[event.key];
    if (!act) return;
    event.preventDefault();
    act();
  }

  return (
    <div className="flex min-h-0 min-w-0 flex-col max-lg:h-[55dvh]">
      <Axis scale={scale} />
      <div
        ref={scroller}
        role="tree"
        aria-label="Timeline"
        aria-activedescendant={selected && shownId && rowId(selected)}
        tabIndex={0}
        onKeyDown={onKeyDown}
        className="group min-h-0 flex-1 overflow-y-auto -outline-offset-2 [scrollbar-gutter:stable] aria-[activedescendant]:outline-none"
      >
        <div className="relative min-h-full" style={{ height: virtual.getTotalSize() }}>
          <Backdrop scale={scale} />
          {virtual.getVirtualItems().map(({ index, start }) => {
            const row = rows[index];
            return (
              row && (
                <TreeRow
                  key={row.node.id}
                  row={row}
                  top={start}
                  scale={scale}
                  selected={index === current}
                  onSelect={() => onSelect(row.node.id)}
                  onToggle={() => onFold(row.node.id, !row.open)}
                />
              )
            );
          })}
        </div>
      </div>
    </div>
  );
}
