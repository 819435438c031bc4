import { expect, test } from "vitest";
import { groupChanges } from "../src/plan/group-changes.ts";

type Item = Parameters<typeof groupChanges>[0][number];

function stale(key: string, rest: Partial<Item>): Item {
  const names = { id: key, key, title: key, caption: key };
  return {
    kind: "lesson",
    ...names,
    verdict: "stale",
    drift: true,
    changed: [],
    changes: [],
    reasons: [],
    ...rest,
  };
}

test("drift is told as the changes that a person made, each with what it reaches", () => {
  const audience = (before: string) => ({
    changed: ["audience"],
    changes: [{ input: "audience", before, after: "Experts" }],
  });
  const groups = groupChanges([
    stale("1", audience("Children")),
    stale("2", audience("Children")),
    stale("3", audience("Adults")),
    stale("4", { changed: ["entry"] }),
    stale("5", { verdict: "removed" }),
    stale("6", { verdict: "keep", drift: false }),
  ]);
  expect(groups.map(({ title, effect }) => [title, effect])).toEqual([
    ["The brief's audience changed", "Makes 2 lessons stale"],
    ["The brief's audience changed", "Makes 1 lesson stale"],
    ["1 lesson was changed in the curriculum", "Makes 1 lesson stale"],
    ["1 lesson left the curriculum", "Any text stays in the history"],
  ]);
});

test("a change to an input that has no before and after is told in its kind's own words", () => {
  const reasons = ["Its rubric changed."];
  expect(groupChanges([stale("Project", { kind: "project", changed: ["rubric"], reasons })])).toEqual([
    {
      title: "What the final project was written from has changed",
      effect: "Makes the final project stale",
      revertible: false,
      details: { shape: "list", rows: [{ key: "Project", caption: "Project", reason: reasons[0] }] },
    },
  ]);
});
