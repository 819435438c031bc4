import type { Quote, QuoteItem } from "@/api/types.ts";
import { count, countByKind, list } from "@/format/words.ts";

/** One thing that a person did, however many documents it reaches. */
export interface Change {
  key: string;
  kind: "brief" | "sources" | "entries" | "added" | "removed" | "moved" | "model" | "quizzes";
  title: string;
  effect: string;
  text?: { before: string; after: string };
  items: QuoteItem[];
}

export function groupChanges({ items }: Quote): Change[] {
  const drifted = items.filter(({ drift }) => drift);
  const lessons = (found: QuoteItem[]) => count(found.length, "lesson was", "lessons were");
  const group = (
    kind: Change["kind"],
    found: QuoteItem[],
    title: (found: QuoteItem[]) => string,
    effect = makesStale(found),
  ): Change[] => (found.length === 0 ? [] : [{ key: kind, kind, title: title(found), effect, items: found }]);

  return [
    ...briefChanges(drifted),
    ...group(
      "entries",
      drifted.filter(({ changed }) => changed.includes("entry")),
      (found) => `${lessons(found)} changed in the curriculum`,
    ),
    ...group(
      "added",
      drifted
        .filter(({ verdict }) => verdict !== "stale" && verdict !== "removed")
        .filter(({ changed }) => changed.length === 0),
      (found) => `${lessons(found)} added`,
      "Not written yet",
    ),
    ...group(
      "removed",
      drifted.filter(({ verdict }) => verdict === "removed"),
      (found) => `${list(countByKind(found))} left the curriculum`,
      "Any text stays in the history",
    ),
    ...group(
      "moved",
      items.filter(({ verdict, kind }) => verdict === "moved" && kind === "lesson"),
      (found) => `${lessons(found)} renumbered`,
      "Free: only file names change",
    ),
    ...group(
      "model",
      drifted.filter(({ changed }) => changed.includes("model")),
      () => "A real model has taken the demo model's place",
    ),
    ...group(
      "quizzes",
      drifted.filter(
        ({ kind, changed }) =>
          kind === "quiz" && changed.some((input) => input !== "model" && input !== "language"),
      ),
      (found) => `The lessons under ${count(found.length, "quiz", "quizzes")} changed`,
    ),
  ];
}

/** Lessons written from different versions of the brief have different befores, and so are different changes. */
function briefChanges(drifted: readonly QuoteItem[]): Change[] {
  const changes = new Map<string, Omit<Change, "effect">>();
  for (const item of drifted) {
    for (const { input, label, ...text } of item.changes.filter(({ input }) => input !== "entry")) {
      const key = JSON.stringify([input, label, text]);
      const title = input === "language" ? "The course's language changed" : `The brief's ${input} changed`;
      const change = changes.get(key) ?? {
        key,
        kind: label ? "sources" : "brief",
        title: label ?? title,
        text,
        items: [],
      };
      change.items.push(item);
      changes.set(key, change);
    }
  }
  return Array.from(changes.values(), (change) => ({ ...change, effect: makesStale(change.items) }));
}

function makesStale(items: readonly QuoteItem[]): string {
  return `Makes ${list(countByKind(items))} stale`;
}
