import { isGroup, type Node, wentWrong } from "./tree.ts";

export interface Row {
  node: Node;
  depth: number;
  /** Undefined for a row with nothing inside. */
  open: boolean | undefined;
  /** Among its siblings, from 1. */
  place: number;
  siblings: number;
}

export interface Folding {
  /** What a person has opened or closed, by id. */
  chosen: ReadonlyMap<string, boolean>;
  /** Set by "Expand all" and "Collapse all". */
  all: boolean | undefined;
  troubleOnly: boolean;
}

const HOLDUPS: readonly string[] = ["failed", "waiting", "paused", "cancelled", "takeover"];

function isTrouble(node: Node): boolean {
  if (node.entry?.type === "event") return HOLDUPS.includes(node.entry.kind);
  return node.attempts.some(wentWrong) || (node.kind === "stage" && node.children.some(isTrouble));
}

/** A document, a call or a nested agent never opens by itself, which would move the rows under it. Its bar shows its retries. */
function opensByItself(node: Node): boolean {
  if (node.kind === "agent" || node.kind === "call")
    return node.kind === "agent" && node.parent?.kind === "stage";
  return node.kind === "stage"
    ? node.children.some(({ kind }) => kind !== "checkpoint")
    : node.attempts.length > 1 && node.parent?.kind === "document";
}

export function visibleRows(root: Node, { chosen, all, troubleOnly }: Folding): Row[] {
  const rows: Row[] = [];
  function list(parent: Node, depth: number): void {
    const nodes = troubleOnly && isGroup(parent) ? parent.children.filter(isTrouble) : parent.children;
    nodes.forEach((node, index) => {
      const open =
        node.children.length === 0
          ? undefined
          : (chosen.get(node.id) ?? all ?? (troubleOnly || opensByItself(node)));
      rows.push({ node, depth, open, place: index + 1, siblings: nodes.length });
      if (open) list(node, depth + 1);
    });
  }
  list(root, 0);
  return rows;
}

export function ancestorsOf(node: Node | undefined): Node[] {
  return node?.parent?.parent ? [...ancestorsOf(node.parent), node.parent] : [];
}
