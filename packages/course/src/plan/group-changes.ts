import { capitalise, list } from "@dogear/basics";
import type { PlanItem } from "../kinds/kind.ts";
import { countKinds } from "../kinds/table.ts";
import { briefReason } from "../model/inputs.ts";
import type { InputChange } from "./explain-changes.ts";

interface Difference {
  before: string;
  after: string;
}

/** One thing that a person did, however many documents it reaches, in words that an app can show as they are. */
export interface ChangeGroup {
  title: string;
  effect: string;
  /** Putting the brief and the curriculum back would undo it. */
  revertible: boolean;
  details?:
    | ({ shape: "words" | "passage" } & Difference)
    | { shape: "entries"; rows: ({ id: string } & Difference)[] }
    | { shape: "list"; rows: { key: string; caption: string; reason?: string | undefined }[] };
}

type Item = Pick<
  PlanItem,
  "kind" | "id" | "key" | "title" | "caption" | "verdict" | "drift" | "changed" | "reasons"
> & {
  changes: readonly InputChange[];
};

/** Every item that has drifted is in at least one group, whatever its kind and whatever it is made from. */
export function groupChanges(items: readonly Item[]): ChangeGroup[] {
  const drifted = items.filter(({ drift }) => drift);
  const withInput = (input: string) => drifted.filter(({ changed }) => changed.includes(input));
  const group = (found: Item[], describe: (found: Item[]) => ChangeGroup) =>
    found.length === 0 ? [] : [describe(found)];

  return [
    ...textChanges(drifted),
    ...group(withInput("entry"), (found) => ({
      title: `${were(found)} changed in the curriculum`,
      effect: makesStale(found),
      revertible: true,
      details: { shape: "entries", rows: found.map(entryRow) },
    })),
    ...group(
      drifted.filter(({ verdict, changed }) => verdict !== "removed" && changed.length === 0),
      (found) => ({
        title: `${were(found)} added`,
        effect: "Not written yet",
        revertible: true,
        details: listed(found),
      }),
    ),
    ...group(
      drifted.filter(({ verdict }) => verdict === "removed"),
      (found) => ({
        title: capitalise(`${howMany(found)} left the curriculum`),
        effect: "Any text stays in the history",
        revertible: true,
        details: listed(found),
      }),
    ),
    ...group(
      items.filter(({ verdict }) => verdict === "moved"),
      (found) => ({
        title: `${were(found)} renumbered`,
        effect: "Free: only file names change",
        revertible: true,
      }),
    ),
    ...group(withInput("model"), (found) => ({
      title: "A real model has taken the demo model's place",
      effect: makesStale(found),
      revertible: false,
    })),
    ...group(drifted.filter(otherReason), (found) => ({
      title: `What ${howMany(found)} ${found.length === 1 ? "was" : "were"} written from has changed`,
      effect: makesStale(found),
      revertible: false,
      details: listed(found, otherReason),
    })),
  ];
}

/** Lessons written from different versions of the brief have different befores, and so are different changes. */
function textChanges(drifted: readonly Item[]): ChangeGroup[] {
  const reached = new Map<string, { change: InputChange; found: Item[] }>();
  for (const item of drifted) {
    for (const change of item.changes.filter(({ input }) => input !== "entry")) {
      const key = JSON.stringify(change);
      const reach = reached.get(key) ?? { change, found: [] };
      reach.found.push(item);
      reached.set(key, reach);
    }
  }
  return Array.from(reached.values(), ({ change: { input, label, before, after }, found }) => ({
    title: label ?? briefReason(input).replace(/\.$/, ""),
    effect: makesStale(found),
    revertible: label === undefined,
    ...(before !== after && { details: { shape: label ? "passage" : "words", before, after } }),
  }));
}

/** The first line is the title. Of the details below it, only those that differ are worth the room. */
function entryRow({ id, title, changes }: Item) {
  const { before = "", after = title } = changes.find(({ input }) => input === "entry") ?? {};
  const kept = new Set(before.split("\n").filter((line) => after.split("\n").includes(line)));
  const differing = (text: string) =>
    text
      .split("\n")
      .filter((line, index) => index === 0 || !kept.has(line))
      .join("\n");
  return { id, before: differing(before), after: differing(after) };
}

/** The kind's own words for an input that no other group tells of. An item's reasons begin with those of `changed`. */
function otherReason({ changed, changes, reasons }: Item): string | undefined {
  const told = new Set(["entry", "model", ...changes.map(({ input }) => input)]);
  return reasons[changed.findIndex((input) => !told.has(input))];
}

function listed(found: Item[], reasonOf?: (item: Item) => string | undefined): ChangeGroup["details"] {
  const rows = found.map((item) => ({ key: item.key, caption: item.caption, reason: reasonOf?.(item) }));
  return { shape: "list", rows };
}

function howMany(found: Item[]): string {
  return list(countKinds(found));
}

function were(found: Item[]): string {
  return capitalise(`${howMany(found)} ${found.length === 1 ? "was" : "were"}`);
}

function makesStale(found: Item[]): string {
  return `Makes ${howMany(found)} stale`;
}
