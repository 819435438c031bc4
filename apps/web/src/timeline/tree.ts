import { placeOfKey } from "@dogear/state/keys";
import type { TimelineEntry } from "@/api/types.ts";
import { nameCheckpoint } from "@/checkpoints/describe-checkpoint.ts";

export type Entry<Type extends TimelineEntry["type"]> = Extract<TimelineEntry, { type: Type }>;
export type Attempt = Entry<"attempt">;

export interface Node {
  /** From the first entry that it is made of, so that it stays the same as the run goes on. */
  id: string;
  kind: "stage" | "document" | "agent" | "call" | "step" | "attempt" | "event" | "checkpoint";
  label: string;
  note: string;
  start: number;
  end: number;
  parent: Node | undefined;
  children: Node[];
  /** Every attempt at or below it, oldest first. */
  attempts: Attempt[];
  /** The entry that it is. For a step or a document: its commit, once there is one. */
  entry: TimelineEntry | undefined;
  documentId: string | undefined;
}

export interface Tree {
  root: Node;
  byId: Map<string, Node>;
}

/** Stages hold documents, which hold agents and calls to any depth, which hold steps, which hold attempts. Events stand where they happened. */
export function buildTree(all: readonly TimelineEntry[]): Tree {
  const latest = new Map(all.map((entry) => [entry.id, entry]));
  const byKey = new Map<string, Node>();
  const start = all[0]?.start ?? 0;
  const blank = { note: "", entry: undefined, documentId: undefined };
  const root: Node = {
    ...blank,
    id: "run",
    kind: "stage",
    label: "",
    start,
    end: start,
    parent: undefined,
    children: [],
    attempts: [],
  };
  let stage = root;
  let saved = root;

  function add(parent: Node, from: TimelineEntry, kind: Node["kind"], rest: Partial<Node> = {}): Node {
    const { id, label, start, end } = from;
    const node: Node = {
      ...blank,
      id,
      kind,
      label,
      start,
      end,
      parent,
      children: [],
      attempts: [],
      documentId: parent.documentId,
      ...rest,
    };
    parent.children.push(node);
    return node;
  }

  function once(key: string, make: () => Node): Node {
    const node = byKey.get(key) ?? make();
    byKey.set(key, node);
    return node;
  }

  function homeOf(entry: Entry<"step" | "attempt">): Node {
    if (!entry.subject) return stage;
    const { key, label, title, documentId } = entry.subject;
    return once(key, () =>
      add(stage, entry, "document", { id: `d${entry.position}`, label, note: title, documentId }),
    );
  }

  /** The agent or call that `key` lies directly in, or else its document or stage. */
  function groupOf(key: string, entry: Entry<"step" | "attempt">): Node {
    const outer = key.slice(0, key.lastIndexOf("/"));
    return /\/@(?:agent|call):[^/]*$/.test(outer)
      ? group(outer, entry)
      : outer.includes("/@")
        ? groupOf(outer, entry)
        : homeOf(entry);
  }

  function group(key: string, entry: Entry<"step" | "attempt">): Node {
    return once(key, () => {
      const { mark, name } = placeOfKey(key);
      const id = `g${entry.position}-${key.split("/").length}`;
      return add(groupOf(key, entry), entry, mark === "agent" ? "agent" : "call", {
        id,
        label: name,
        note: mark === "agent" ? "agent" : "",
      });
    });
  }

  const stepOf = (entry: Entry<"step" | "attempt">) =>
    once(entry.key, () => add(groupOf(entry.key, entry), entry, "step", { id: `s${entry.position}` }));

  function place(entry: TimelineEntry): Node {
    switch (entry.type) {
      case "event":
        if (entry.kind === "completed" || entry.kind === "superseded") stage = root;
        if (entry.kind !== "phase") return add(stage, entry, "event", { entry, note: entry.actor });
        stage = add(root, entry, "stage");
        return stage;
      case "checkpoint": {
        const named = entry.milestone && { label: nameCheckpoint(entry.milestone), note: entry.label };
        return add(entry.ofDocument ? saved : stage, entry, "checkpoint", { entry, ...named });
      }
      case "step":
        if (/\/@agent:[^/]*$/.test(entry.key)) return group(entry.key, entry);
        if (entry.key !== entry.subject?.key) return Object.assign(stepOf(entry), { entry });
        saved = Object.assign(homeOf(entry), { entry });
        return saved;
      case "attempt": {
        const step = stepOf(entry);
        return add(step, entry, "attempt", { entry, label: `Attempt ${step.attempts.length + 1}` });
      }
    }
  }

  for (const entry of all) {
    if (latest.get(entry.id) !== entry) continue;
    const placed = place(entry);
    // A step's own time is only that of its last try, and a document's includes waiting for its turn.
    const start = entry.type === "step" && placed.attempts.length > 0 ? entry.end : entry.start;
    for (let node: Node | undefined = placed; node; node = node.parent) {
      node.start = Math.min(node.start, start);
      node.end = Math.max(node.end, entry.end);
      if (entry.type === "attempt") node.attempts.push(entry);
    }
  }

  const byId = new Map<string, Node>();
  tidy(root, byId);
  return { root, byId };
}

/** A document that took one step shows that step's attempts as its own. */
function tidy(node: Node, byId: Map<string, Node>): void {
  if (node.kind === "document" && node.children.filter(({ kind }) => kind !== "checkpoint").length === 1) {
    node.children = node.children.flatMap((child) =>
      child.kind === "step" && child.children.length > 0 ? child.children : child,
    );
  }
  for (const child of node.children) {
    child.parent = node;
    byId.set(child.id, child);
    tidy(child, byId);
  }
}

/** It only holds other rows, and has no outcome of its own. */
export function isGroup({ kind }: Node): boolean {
  return kind === "stage" || kind === "agent" || kind === "call";
}

/** It ended some other way than it was meant to. */
export function wentWrong({ outcome }: Attempt): boolean {
  return outcome === "retried" || outcome === "failed" || outcome === "blocked" || outcome === "lost";
}
