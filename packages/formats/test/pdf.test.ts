import { deflateSync } from "node:zlib";
import { drawnPdf, image, lines, rule, stream, text } from "@dogear/testing/drawn-pdf";
import { expect, test } from "vitest";
import { extractWith } from "../src/sources/extracted.ts";
import { readPdf } from "../src/sources/readers/pdf/read-pdf.ts";

const read = (...pdf: Parameters<typeof drawnPdf>) =>
  extractWith(readPdf, { path: "a.pdf", bytes: drawnPdf(...pdf) });

async function textOf(page: string, extras?: Parameters<typeof drawnPdf>[1]): Promise<string> {
  return (await read([page], extras)).text.replace("<!-- page 1 -->\n\n", "");
}

const shifted = (words: string, rise: number) => `/plain 7 Tf ${rise} Ts (${words}) Tj /plain 11 Tf 0 Ts`;
const sentence = (down: number, parts: string) => `BT /plain 11 Tf 72 ${792 - down} Td ${parts} ET\n`;
const row = (down: number, cells: string[]) =>
  cells.map((cell, at) => (cell ? text(76 + at * 90, down, cell) : "")).join("");

test("headings, paragraphs, nested lists, code and links are kept, and text stays text", async () => {
  const page = [
    text(72, 80, "Bees", { size: 20 }),
    lines(72, 110, ["A colony keeps its brood warm through the", "winter, and <b> is *not* markup."]),
    text(72, 160, "Tools", { font: "bold" }),
    text(72, 180, "1. A smoker"),
    text(90, 194, "\x95 with fuel"),
    text(72, 208, "2. A veil"),
    lines(72, 240, ["if cold:", "    wrap(hive)"], { font: "code" }),
    text(72, 290, "The guide"),
    text(72, 320, "<!-- page 9 -->"),
  ];
  const inPages = "/Annots[<</Subtype/Link/Rect[70 498 130 512]/A<</S/URI/URI(https://example.org/a)>>>>]";
  expect((await textOf(page.join(""), { inPages })).split("\n\n")).toEqual([
    "# Bees",
    "A colony keeps its brood warm through the winter, and \\<b> is \\*not\\* markup.",
    "## Tools",
    "1. A smoker\n    - with fuel\n2. A veil",
    "```\nif cold:\n    wrap(hive)\n```",
    "[The guide](https://example.org/a)",
    "\\<!-- page 9 -->",
  ]);
});

test("powers, indices, struck words and a footnote's mark are each kept apart from the text", async () => {
  const page = [
    sentence(
      100,
      `(Over 10) Tj ${shifted("4", 4)} ( or 10) Tj ${shifted("-3", 4)} ( in H) Tj ${shifted("2", -2)} (O is unsafe.) Tj ${shifted("4", 4)}`,
    ),
    text(72, 140, "85 60 degrees") + rule(72, 136.5, 84, 136.5),
    text(72, 700, "4 By the county's rules.", { size: 8 }),
  ];
  expect(await textOf(page.join(""))).toBe(
    "Over 10^4 or 10^-3 in H_2O is unsafe.[^4]\n\n~~85~~ 60 degrees\n\n[^4]: By the county's rules.",
  );
});

test("an exponent stays with its number when it is set very high, or drawn after the rest of the page", async () => {
  const page = [
    sentence(100, `(Over 10) Tj ${shifted("9", 7.5)} ( cells) Tj`),
    text(72, 140, "10") + text(92, 140, "per litre") + text(72, 180, "The end."),
    text(84.3, 136, "5", { size: 7 }),
  ];
  expect(await textOf(page.join(""))).toBe("Over 10^9 cells\n\n10^5 per litre\n\nThe end.");
});

test("a power that is a glyph of its own is raised, and a fraction is not struck out", async () => {
  const glyph = (bottom: number, top: number) =>
    stream(`500 0 0 ${bottom} 400 ${top} d1 0 ${bottom} 400 ${top - bottom} re f`);
  const objects = [
    "<</Type/Font/Subtype/Type3/FontBBox[0 -150 500 800]/FontMatrix[.001 0 0 .001 0 0]/CharProcs<</two 4 0 R/seven 5 0 R>>/Encoding<</Differences[50/two 55/seven]>>/FirstChar 50/LastChar 55/Widths[500 0 0 0 0 500]>>",
    glyph(-150, 280),
    glyph(370, 800),
  ];
  const page = [
    sentence(100, "(Over 10) Tj /own 11 Tf (7) Tj /plain 11 Tf ( cells give CO) Tj /own 11 Tf (2) Tj"),
    text(72, 140, "Add 1") + text(102, 135.5, "3", { size: 7 }) + text(102, 143.8, "4", { size: 7 }),
    rule(101.5, 137, 106.5, 137) + text(110, 140, "cups."),
  ];
  expect(await textOf(page.join(""), { objects })).toBe("Over 10^7 cells give CO_2\n\nAdd 1 3/4 cups.");
});

test("a chart with grid lines is a figure, and a table of falling scores is still a table", async () => {
  const steps = [0, 1, 2, 3];
  const frame = [72, 162, 252].map((x) => rule(x, 100, x, 220)).join("");
  const grid = frame + [...steps, 4].map((at) => rule(72, 100 + at * 30, 252, 100 + at * 30)).join("");
  const rows = (word: string) => steps.map((at) => row(118 + at * 30, [`${40 - at * 10}`, word])).join("");
  expect(await textOf(grid + rows(""))).toMatch(/^!\[\]\(figures.*\n\n40 · 30 · 20 · 10$/);
  expect(await textOf(grid + rows("Fair"))).toContain("| 20 | Fair |");
});

test("Word's hollow bullet begins an item", async () => {
  const page = text(72, 100, "\x95 Hive") + text(90, 114, "o", { font: "code" }) + text(105, 114, "Frames");
  expect(await textOf(page)).toBe("- Hive\n    - Frames");
});

test("a compressed part that is damaged halfway is named, and a whole one is not", async () => {
  const packed = deflateSync(lines(72, 100, ["Treat them in late summer."]));
  const lossesWith = async (bytes: Buffer) => {
    const objects = [stream(bytes.toString("latin1")).replace("<<", "<</Filter/FlateDecode")];
    return (await read([text(72, 100, "Whole")], { objects })).losses;
  };
  expect(await lossesWith(packed)).toEqual([]);
  expect(await lossesWith(packed.fill(255, 30, 40))).toEqual([
    expect.stringMatching(/^Part of the file is damaged/),
  ]);
});

test.each([
  ["die Var-", "roabehandlung", "die Varroabehandlung"],
  ["a well-", "known way", "a well-known way"],
  ["the Baden-", "Baden spa", "the Baden-Baden spa"],
  ["o guarda-", "-chuva", "o guarda-chuva"],
  ["the thresh-", "old", "the threshold"],
  ["pages 10-", "20", "pages 10-20"],
  ["die Honig-", "und Wachsernte", "die Honig- und Wachsernte"],
  ["a queen-right hive is queen-", "right", "a queen-right hive is queen-right"],
])("%s and %s are joined as %s", async (first, second, joined) => {
  expect(await textOf(lines(72, 100, [first, second]))).toBe(joined);
});

test("running headers, page numbers and logos go, and a word that is broken over two pages is whole", async () => {
  const bodies = ["Treat them in late sum-", "mer, after the harvest.", "Step 3 takes 40 g."];
  const pages = bodies.map(
    (body, at) =>
      image(500, 20, 40, 30, "00ff00") +
      text(72, 40, "The Hive Book") +
      text(72, 100, body) +
      text(300, 760, `Page ${at + 11}`),
  );
  expect(await read(pages)).toEqual({
    text: "<!-- page 1 -->\n\nTreat them in late summer,\n\n<!-- page 2 -->\n\nafter the harvest.\n\n<!-- page 3 -->\n\nStep 3 takes 40 g.",
    digest: expect.any(String),
    figures: [],
    links: [],
    losses: ['Running headers and footers were left out: "The Hive Book".'],
  });
});

const LEFT = [
  "The first column is about the hive and",
  "the way that it is built from the frames",
  "which hang inside it, side by side.",
];
const RIGHT = [
  "The second column is about the honey",
  "and the way that it is taken from them",
  "at the end of a long, warm summer.",
];

test.each([
  ["one after the other", lines(72, 120, LEFT) + lines(320, 120, RIGHT)],
  ["the right one first", lines(320, 120, RIGHT) + lines(72, 120, LEFT)],
  [
    "a line of each at a time",
    LEFT.map((line, at) => text(72, 120 + at * 14, line) + text(320, 120 + at * 14, RIGHT[at] ?? "")).join(
      "",
    ),
  ],
])("two columns that are drawn %s are read in order, below their title", async (_, columns) => {
  const page = columns + text(72, 80, "Hives and their honey, in two columns", { size: 20 });
  expect((await textOf(page)).split("\n\n").slice(1)).toEqual([LEFT.join(" "), RIGHT.join(" ")]);
});

const ALLERGENS =
  row(114, ["Dish", "Nuts", "Milk"]) + row(134, ["Scone", "", "yes"]) + row(154, ["Brownie", "yes", ""]);
const floors = [100, 120, 140, 160].map((down) => rule(72, down, 342, down)).join("");
const walls = [72, 162, 252, 342].map((across) => rule(across, 100, across, 160)).join("");

test.each([
  ["with a grid", ALLERGENS + floors + walls],
  ["without one", ALLERGENS],
])("a table %s keeps its blank cells", async (_, page) => {
  expect(await textOf(page)).toBe(
    "| Dish | Nuts | Milk |\n| --- | --- | --- |\n| Scone |  | yes |\n| Brownie | yes |  |",
  );
});

test("a watermark does not break up the text under it, and a page that gives nothing is named", async () => {
  const watermark = `q 0.77 0.64 -0.64 0.77 0 0 cm ${text(420, 380, "DRAFT", { size: 60 })}Q\n`;
  const { text: markdown, losses } = await read([watermark + ALLERGENS, ""]);
  expect(markdown).toMatch(/\| Scone \| {2}\| yes \|\n.*\n\nDRAFT$/);
  expect(losses).toEqual([expect.stringMatching(/^Nothing was found.*\(page 2\)/)]);
});

test("a table's header that is repeated on each page stays, and so do rows that no rule parts", async () => {
  const rows = (first: string, second: string) =>
    row(60, ["Dish", "Nuts", "Milk"]) + row(82, [first, "", "yes"]) + row(104, [second, "yes", ""]);
  const table = (first: string, second: string) =>
    `| Dish | Nuts | Milk |\n| --- | --- | --- |\n| ${first} |  | yes |\n| ${second} | yes |  |`;
  const prose = lines(72, 300, [...LEFT, ...RIGHT]);
  const { text: markdown } = await read([rows("Scone", "Tart") + prose, rows("Bun", "Pie") + prose]);
  expect(markdown).toContain(table("Bun", "Pie"));

  const walls = [72, 162, 252, 342].map((across) => rule(across, 46, across, 112));
  const floors = [46, 68, 112].map((down) => rule(72, down, 342, down));
  expect(await textOf(rows("Bun", "Pie") + [...walls, ...floors].join(""))).toBe(table("Bun", "Pie"));
});

test("a merged cell is given in each place that it covers", async () => {
  const grid =
    floors +
    [72, 162, 342].map((across) => rule(across, 100, across, 160)).join("") +
    rule(252, 120, 252, 160);
  const page =
    grid + row(114, ["Hive", "Yield"]) + row(134, ["North", "12", "14"]) + row(154, ["South", "9", "8"]);
  expect(await textOf(page)).toContain("| Hive | Yield | Yield |\n| --- | --- | --- |\n| North | 12 | 14 |");
});

test("a tagged PDF's own order and headings are followed, whatever its page looks like", async () => {
  const marked = (id: number, drawn: string) => `/P<</MCID ${id}>>BDC ${drawn}EMC\n`;
  const part = (type: string, id: number) => `<</Type/StructElem/S/${type}/P 3 0 R/Pg 6 0 R/K ${id}>>`;
  const objects = [
    "<</Type/StructTreeRoot/K[4 0 R 5 0 R]/ParentTree<</Nums[0[5 0 R 4 0 R]]>>>>",
    part("H2", 1),
    part("P", 0),
  ];
  const page = marked(0, text(72, 200, "Its text.")) + marked(1, text(72, 300, "A plain heading"));
  const extras = {
    objects,
    inCatalogue: "/StructTreeRoot 3 0 R/MarkInfo<</Marked true>>",
    inPages: "/StructParents 0",
  };
  expect(await textOf(page, extras)).toBe("## A plain heading\n\nIts text.");
});

test("Japanese is read through the character map that its font names", async () => {
  const inner =
    "<</Type/Font/Subtype/CIDFontType0/BaseFont/HeiseiMin-W3/CIDSystemInfo<</Registry(Adobe)/Ordering(Japan1)/Supplement 2>>>>";
  const objects = [
    `<</Type/Font/Subtype/Type0/BaseFont/HeiseiMin-W3/Encoding/90ms-RKSJ-H/DescendantFonts[${inner}]>>`,
  ];
  expect(await textOf(lines(72, 100, ["<90f7928382cd>", "<8bea82a2>"], { font: "own" }), { objects })).toBe(
    "煎茶は苦い",
  );
});

test.each(["06440627", "fefb"])(
  "Arabic is read from the right, with its numbers and the ligature %s as they are meant",
  async (ligature) => {
    const map = `1 begincodespacerange <00> <FF> endcodespacerange 4 beginbfchar <41> <${ligature}> <42> <062a> <43> <0632> <44> <062f> endbfchar`;
    const objects = [
      "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/ToUnicode 4 0 R>>",
      stream(`begincmap ${map} endcmap`),
    ];
    expect(await textOf(text(72, 100, "180 DCB A", { font: "own" }), { objects })).toBe("لا تزد 180");
  },
);

test("a picture is a figure with its caption, and scanned pages and comments are named as lost", async () => {
  const pages = [
    image(72, 100, 120, 80, "ff0000") +
      text(72, 196, "Figure 1: A [brood] frame.") +
      text(72, 300, "Lift it slowly."),
    image(0, 0, 612, 792, "eeeeee"),
  ];
  const inPages = "/Annots[<</Subtype/Text/Rect[0 0 9 9]/Contents(Check this)>>]";
  const { text: markdown, figures, losses } = await read(pages, { inPages });
  expect(markdown).toContain(`![Figure 1: A \\[brood\\] frame.](${figures[0]?.path})`);
  const png = Buffer.from(figures[0]?.bytes ?? []);
  expect([png.readUInt32BE(16), png.readUInt32BE(20)]).toEqual([120, 80]);
  expect(losses).toEqual([
    expect.stringMatching(/^Comments/),
    expect.stringMatching(/1 of its 2 pages has no text.*OCR.*\(page 2\)/),
  ]);
});

test("a font that does not say what its letters are gives no nonsense", async () => {
  const inner =
    "<</Type/Font/Subtype/CIDFontType2/BaseFont/Own/CIDSystemInfo<</Registry(Adobe)/Ordering(Identity)/Supplement 0>>>>";
  const objects = [`<</Type/Font/Subtype/Type0/BaseFont/Own/Encoding/Identity-H/DescendantFonts[${inner}]>>`];
  const pages = [text(72, 100, "Plain words."), text(72, 100, "<002b0048004f004f0052>", { font: "own" })];
  expect(await read(pages, { objects })).toMatchObject({
    text: "<!-- page 1 -->\n\nPlain words.",
    losses: [expect.stringMatching(/does not say what they are.*\(page 2\)/)],
  });
});
