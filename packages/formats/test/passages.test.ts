import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { bestPartOf, openSearch, thatFit } from "../src/sources/passages.ts";
import { splitText } from "../src/sources/split-text.ts";

describe("splitText", () => {
  test.each([
    [
      "a paragraph before a sentence",
      "One is here.\n\nTwo. Three is long.",
      ["One is here.\n\n", "Two. Three is long."],
    ],
    [
      "a sentence before a line",
      "One is here. Two\nis a bit long.",
      ["One is here. ", "Two\nis a bit long."],
    ],
    [
      "a word where there is no sentence",
      "alpha beta gamma delta epsilon",
      ["alpha beta gamma ", "delta epsilon"],
    ],
    [
      "a full stop with no space after it",
      "面团需要时间慢慢发酵。温度越高发酵的速度就越快。",
      ["面团需要时间慢慢发酵。", "温度越高发酵的速度就越快。"],
    ],
    ["a whole character", `${"a".repeat(19)}e\u0301b`, ["a".repeat(19), "e\u0301b"]],
  ])("cuts at %s", (_, text, pieces) => {
    expect(splitText(text, 20)).toEqual(pieces);
  });

  test("gives no piece for no text, and refuses a size that no emoji fits in", () => {
    expect(splitText("", 10)).toEqual([]);
    expect(() => splitText("😀", 1)).toThrow(RangeError);
  });

  test("loses nothing, stays within the size and never splits a surrogate pair", () => {
    const unit = fc.constantFrom("a", " ", "\n", ". ", "。", "😀", "\u200d", "\u0301", "🏽");
    fc.assert(
      fc.property(
        fc.string({ unit, maxLength: 200, size: "max" }),
        fc.integer({ min: 2, max: 60 }),
        (text, size) => {
          const pieces = splitText(text, size);
          expect(pieces.join("")).toBe(text);
          expect(pieces.filter((piece) => !piece || piece.length > size || !piece.isWellFormed())).toEqual(
            [],
          );
        },
      ),
      { numRuns: 1_000 },
    );
  });

  test("fills its pieces on 50 MB with no boundary at all", () => {
    expect(splitText("x".repeat(50_000_000), 100_000)).toHaveLength(500);
  });
});

describe("a search", () => {
  const sources = [
    {
      path: "hydration.txt",
      text: "A hidratação é a água dividida pela farinha. Massas hidratadas são pegajosas.",
    },
    { path: "oven.txt", text: "O forno precisa de vapor para que a casca fique fina." },
    { path: "starter.txt", text: "Der Sauerteigansatz wird täglich gefüttert und über Nacht gekühlt." },
    { path: "zh.txt", text: "面团在低温下发酵得更慢，加盐也会减慢速度。" },
    { path: "ja.txt", text: "オーブンを予熱してから、パンを焼きます。" },
    { path: "folds.txt", text: "Folding builds strength in the dough without any kneading." },
  ];
  const found = async (query: string) => (await openSearch(sources, [query]))(query).map(({ path }) => path);

  test.each([
    ["HIDRATACAO da massa", "hydration.txt"],
    ["Den Sauerteig füttern", "starter.txt"],
    ["低温发酵", "zh.txt"],
    ["盐", "zh.txt"],
    ["オーブンの予熱について", "ja.txt"],
    ["Folds, and how to knead", "folds.txt"],
  ])("finds the passage about %s", async (query, source) => {
    expect(await found(query)).toEqual([source]);
  });

  test.each([
    "",
    "Introduction to the taxes of a company",
    "Como declarar o imposto de renda para a sua empresa",
    "Measure the strength of passwords, hashes, salts and keys",
    "如何学习会计",
  ])("finds nothing for %j", async (query) => {
    expect(await found(query)).toEqual([]);
  });

  test("keeps the best passages that fit, once each", async () => {
    const search = await openSearch([
      { path: "a", text: "Steam helps a crust." },
      { path: "b", text: "A crust is brown, dry, thin, hard." },
      { path: "c", text: "Steam, oven, crust." },
      { path: "copy", text: "Steam, oven, crust." },
    ]);
    const within = (room: number) => thatFit(search("oven steam crust"), room).map(({ path }) => path);
    expect(within(60)).toEqual(["c", "a"]);
    expect(within(20)).toEqual(["c"]);
  });

  const pieces = (text: string) => splitText(text, 1_200).map((text) => ({ text }));

  test("finds one sentence in a long source, even with less room than a passage", async () => {
    const filler = "Bread is baked every morning. ".repeat(3_000);
    const found = (await openSearch(pieces(`${filler}Autolyse is a rest. ${filler}`)))("autolyse");
    expect(found).toEqual([{ text: expect.stringContaining("Autolyse") }]);
    expect(bestPartOf(found[0]?.text ?? "", "autolyse", 30)).toBe("Autolyse is a rest.");
    expect(thatFit(found, 0)).toEqual([]);
  });

  test("lets the event loop run before a large source is indexed", async () => {
    const order: string[] = [];
    setImmediate(() => order.push("heartbeat"));
    await openSearch(pieces("Bread is baked every morning. ".repeat(100_000)));
    expect(order).toEqual(["heartbeat"]);
  });
});
