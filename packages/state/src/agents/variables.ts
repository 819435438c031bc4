import { z } from "zod";

/**
 * A variable's JSON text, as so many characters kept from each end of its last text, and what lies between.
 * A list that grows by a turn therefore costs that turn, and not the list again. Null: the variable is gone.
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
    const was = before.get(name) ?? "";
    if (was === now) continue;
    const start = sharedStart(was, now);
    const most = Math.min(was.length, now.length) - start;
    let end = 0;
    while (end < most && was.at(-end - 1) === now.at(-end - 1)) end++;
    changes.push([name, [start, now.slice(start, now.length - end), end]]);
  }
  return changes;
}

export function sharedStart(a: string, b: string): number {
  const most = Math.min(a.length, b.length);
  let length = 0;
  while (length < most && a.charCodeAt(length) === b.charCodeAt(length)) length++;
  return length;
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
