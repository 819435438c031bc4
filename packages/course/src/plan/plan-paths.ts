import type { RevisionView } from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { hasLeft } from "../model/documents.ts";
import { Paths } from "../model/paths.ts";

/** A lesson takes its new number as the plan is accepted, even if its new text comes much later. */
export function isRenumbered({ kind, id, head }: PlanItem): boolean {
  return kind === "lesson" && head !== undefined && !hasLeft(head) && head.attributes.number !== id;
}

/** Turns the path that each item wants into one that it can have. When every number shifts, each takes the next one's. */
export function withFreePaths(documents: readonly RevisionView[], items: readonly PlanItem[]): PlanItem[] {
  const leavesAtOnce = (item: PlanItem) =>
    item.verdict === "removed" ||
    (item.today.path !== item.head?.path && !item.unresolved && (!item.write || isRenumbered(item)));
  const leaving = new Set(items.filter(leavesAtOnce).map(({ documentId }) => documentId));
  const paths = new Paths(documents.filter(({ documentId }) => !leaving.has(documentId)));
  return items.map((item) =>
    item.verdict === "removed"
      ? item
      : { ...item, today: { ...item.today, path: paths.claim(item.today.path, item.head) } },
  );
}
