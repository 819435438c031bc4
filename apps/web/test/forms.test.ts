import { describe, expect, test } from "vitest";
import { formatAgo, formatSeconds, formatTimeLeft } from "@/format/time.ts";
import { addressOf, viewOf } from "@/overview/view.ts";
import { readBudget, readForm } from "@/plan/options-form.ts";
import { fromInput, isTooLarge, mergePicked, whyNotSend } from "@/upload/picked-files.ts";
import { formatMoney } from "../src/format/words.ts";
import { choicesFor } from "../src/plan/decision.ts";

describe("a run's options", () => {
  const form = {
    budget: "",
    unlimited: false,
    onlyLessons: false,
    revisions: "2",
    concurrency: "8",
    review: false,
    reviewStudents: "x",
    reviewRounds: "2",
  };

  test("leave out a field that has a problem, and ignore the panel's while it is off", () => {
    const { request, problems } = readForm({ ...form, concurrency: "1.5" });
    expect(problems).toEqual({ concurrency: "Give a whole number from 1 to 500." });
    expect(request).toEqual({
      options: { onlyLessons: false, revisions: 2, review: false },
      budgetUsd: "price",
    });
    expect(Object.keys(readForm({ ...form, review: true }).problems)).toEqual(["reviewStudents"]);
  });

  test("take a budget as people write it, and a blank as none", () => {
    expect([" $7.50 ", "7,50", " "].map((text) => readBudget(text, 5).usd)).toEqual([7.5, 7.5, null]);
    expect(readForm({ ...form, unlimited: true }).request.budgetUsd).toBeNull();
  });

  test.for([
    ["5", "above $5.00"],
    ...["-1", "ten", "$", "1e99"].map((text) => [text, "an amount in dollars"]),
  ])("refuse the budget %s once five dollars are spent", ([text, problem]) => {
    expect(readBudget(text, 5)).toEqual({ problem: expect.stringContaining(problem) });
  });
});

describe("drift", () => {
  const stale = (key, rest) => ({
    key,
    kind: "lesson",
    verdict: "stale",
    drift: true,
    changed: [],
    changes: [],
    ...rest,
  });

  test("rewrites a person's text only if it is ticked, and keeps what is unticked", () => {
    const items = [
      stale("model"),
      stale("kept"),
      stale("mine", { byPerson: true }),
      stale("ticked", { byPerson: true }),
    ];
    const ticks = new Map(Object.entries({ model: true, kept: false, ticked: true }));
    expect(choicesFor("update", {}, items, ticks)).toEqual({
      drift: "update",
      rewrite: ["ticked"],
      keep: ["kept"],
    });
    expect(choicesFor("keep", {}, items, ticks)).toEqual({ drift: "keep" });
  });
});

test("the overview's address holds its view, and nonsense in it gives the first page", () => {
  const view = { search: "pão & sal", filter: "stopped", page: 3 };
  expect(viewOf(new URLSearchParams(addressOf(view).slice(1)))).toEqual(view);
  expect(addressOf(viewOf(new URLSearchParams("show=constructor&page=1.5")))).toBe("/");
});

test("an upload leaves out hidden files, has each path once, and goes on without a file that is too large", () => {
  const file = (webkitRelativePath, size = 1) => ({ webkitRelativePath, size });
  const picked = mergePicked(
    fromInput([file("c/.git/config"), file("c/a.md"), file("c/film.mp4", 5e9)]),
    fromInput([file("c/a.md", 2), file("c.zip", 1e8)]),
  );
  expect(picked.map((each) => [each.path, each.file.size, isTooLarge(each)])).toEqual([
    ["c/a.md", 2, false],
    ["c/film.mp4", 5e9, true],
    ["c.zip", 1e8, false],
  ]);
  expect(whyNotSend(picked)).toBeUndefined();
  expect(whyNotSend(fromInput([file("c.zip", 5e9)]))).toContain("the limit is 4096 MB");
});

test("an unknown price never reads as $0, nor the demo model's as real money", () => {
  expect([formatMoney(null), formatMoney(2, true)]).toEqual(["price unknown", "$2.00 (simulated)"]);
});

test("a time is as coarse as its length", () => {
  expect([0, 0.01, 89, 90, 5400, 172_800].map(formatSeconds)).toEqual([
    "0 s",
    "0.1 s",
    "89 s",
    "2 min",
    "2 h",
    "2 days",
  ]);
  expect([59, 75, 600].map(formatTimeLeft)).toEqual([
    "under a minute left",
    "about 1 min left",
    "about 10 min left",
  ]);
  expect([-5000, 60_000].map((now) => formatAgo("1970-01-01T00:00:00Z", now))).toEqual([
    "just now",
    "1 min ago",
  ]);
});
