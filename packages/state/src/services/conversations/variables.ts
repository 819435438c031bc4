import { sharedStart } from "@dogear/basics";
import { z } from "zod";

/**
 * A variable's JSON text, as so many characters kept from each end of its last text, and what lies between.
 * A list that grows by a turn therefore costs that turn, and not the list again. Null: the variable is gone.
 * One that changed in several places has a change for each, to be applied in order.
 */
export const changesSchema = z.array(
  z.tuple([z.string(), z.tuple([z.int(), z.string(), z.int()]).nullable()]),
);
export type Changes = z.infer<typeof changesSchema>;

/** JSON text, by name. */
export type Snapshot = Map<string, string>;

export function snapshotOf(holders: Iterable<object>): Snapshot {
  const snapshot: Snapshot = new Map();
  for (const holder of holders) {
    for (const [name, value] of Object.entries(holder)) {
      const json = toJson(value);
      if (json !== undefined) snapshot.set(name, json);
    }
  }
  return snapshot;
}

/** Looking at a variable must never fail the run that holds it. */
function toJson(value: unknown): string | undefined {
  try {
    return JSON.stringify(value, (_, part: unknown) => {
      if (part instanceof Map || part instanceof Set) return [...part];
      return typeof part === "bigint" ? String(part) : part;
    });
  } catch {
    return '"(cannot be shown)"';
  }
}

export function changesBetween(before: Snapshot, after: Snapshot): Changes {
  const changes: Changes = [...before.keys()].filter((name) => !after.has(name)).map((name) => [name, null]);
  for (const [name, now] of after) {
    for (const splice of splices(before.get(name) ?? "", now)) changes.push([name, splice]);
  }
  return changes;
}

/** Text this long that is found in both is taken to be the same place. */
const LANDMARK = 64;

/** `left` and `right` count the characters around this part. A count beside a growing list is two small splices. */
function splices(was: string, now: string, left = 0, right = 0): [number, string, number][] {
  if (was === now) return [];
  const start = sharedStart(was, now);
  const most = Math.min(was.length, now.length) - start;
  let end = 0;
  while (end < most && was.at(-end - 1) === now.at(-end - 1)) end++;
  const [gone, come] = [was.slice(start, was.length - end), now.slice(start, now.length - end)];

  const middle = Math.floor(gone.length / 2);
  const found = middle < LANDMARK ? undefined : nearest(come, gone.slice(middle, middle + LANDMARK), middle);
  if (found === undefined) return [[left + start, come, end + right]];
  return [
    ...splices(gone.slice(0, middle), come.slice(0, found), left + start, gone.length - middle + end + right),
    ...splices(gone.slice(middle), come.slice(found), left + start + found, end + right),
  ];
}

function nearest(text: string, part: string, to: number): number | undefined {
  const places = [text.indexOf(part, to), text.lastIndexOf(part, to)].filter((place) => place >= 0);
  return places.sort((a, b) => Math.abs(a - to) - Math.abs(b - to))[0];
}

export function applyChanges(snapshot: Snapshot, changes: Changes): void {
  for (const [name, change] of changes) {
    const was = snapshot.get(name) ?? "";
    if (change) snapshot.set(name, was.slice(0, change[0]) + change[1] + was.slice(was.length - change[2]));
    else snapshot.delete(name);
  }
}

/** A variable whose earlier changes are damaged or cleaned up is left out. */
export function valuesOf(snapshot: Snapshot): Record<string, unknown> {
  return Object.fromEntries(
    [...snapshot].flatMap(([name, json]) => {
      try {
        return [[name, JSON.parse(json)]];
      } catch {
        return [];
      }
    }),
  );
}
