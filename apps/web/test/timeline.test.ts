import { describe, expect, test } from "vitest";
import { visibleRows } from "@/timeline/rows.ts";
import { buildScale } from "@/timeline/scale.ts";
import { buildTree } from "@/timeline/tree.ts";

describe("the time axis", () => {
  test("is even while something is happening", () => {
    const { placeOf, folds, busyMs } = buildScale([
      { start: 6000, end: 10_000 },
      { start: 0, end: 5000 },
    ]);
    expect([folds, busyMs]).toEqual([[], 10_000]);
    expect([0, 2500, 10_000].map(placeOf)).toEqual([0, 0.25, 1]);
  });

  test.for([60_000, 36_000_000])(
    "gives a pause of %i ms the same narrow fold, with no tick in it",
    (pause) => {
      const { folds, ticks, placeOf, busyMs } = buildScale([
        { start: 0, end: 10_000 },
        { start: 10_000 + pause, end: 20_000 + pause },
      ]);
      expect(folds).toMatchObject([{ from: expect.closeTo(0.48), to: expect.closeTo(0.52) }]);
      expect([busyMs, placeOf(20_000 + pause)]).toEqual([20_000, expect.closeTo(1)]);
      expect(ticks.map(({ time }) => time)).toEqual([0, 5000, 10_000 + pause, 15_000 + pause]);
    },
  );

  test("has a place for a run that has only just begun", () => {
    expect([buildScale([]).placeOf(0), buildScale([{ start: 5, end: 5 }]).placeOf(5)]).toEqual([0, 0]);
  });
});

describe("the tree", () => {
  const subject = (label) => ({ key: `/${label}`, label, title: "", documentId: label });
  const attempt = (label, outcome) => ({
    type: "attempt",
    key: `/${label}/write`,
    label: "write",
    subject: subject(label),
    outcome,
  });
  const entries = (...list) =>
    list.map((entry, at) => ({ id: `e${at}`, position: at, start: at * 10, end: at * 10 + 5, ...entry }));
  const course = entries(
    { type: "event", kind: "phase", label: "Lessons" },
    attempt("Clay", "retried"),
    attempt("Sand", "succeeded"),
    attempt("Clay", "succeeded"),
  );
  const shown = (all, folding = {}) =>
    visibleRows(buildTree(all).root, { chosen: new Map(), troubleOnly: false, ...folding }).map(
      ({ node, depth }) => "-".repeat(depth) + node.label,
    );

  test("opens a stage but not its documents, each of which spans its attempts", () => {
    expect(shown(course)).toEqual(["Lessons", "-Clay", "-Sand"]);
    expect(buildTree(course).root.children[0].children[0]).toMatchObject({ start: 10, end: 35 });
  });

  test("keeps a retry in view after the success, and can show trouble alone", () => {
    expect(shown(course, { troubleOnly: true })).toEqual(["Lessons", "-Clay", "--Attempt 1", "--Attempt 2"]);
  });

  test("puts a person's choice before Expand all", () => {
    const chosen = new Map([["d1", false]]);
    expect(shown(course, { all: true, chosen })).toEqual(["Lessons", "-Clay", "-Sand", "--Attempt 1"]);
  });

  test("shows an entry that was sent again once, as it is now", () => {
    const { root } = buildTree([...course, { ...course[3], outcome: "failed" }]);
    expect(root.attempts.map(({ outcome }) => outcome)).toEqual(["retried", "succeeded", "failed"]);
  });

  test("nests a step in its call, and that in its agent", () => {
    const step = { type: "step", key: "/@agent:seller/@call:round/offer", label: "offer" };
    expect(shown(entries(step), { all: true })).toEqual(["seller", "-round", "--offer"]);
  });
});
