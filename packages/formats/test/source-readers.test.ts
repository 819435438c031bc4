import { docx, paragraph } from "@dogear/testing/source-files";
import { zipSync } from "fflate";
import { describe, expect, test } from "vitest";
import { extractText } from "../src/sources/extract-text.ts";

const PNG = Buffer.from("89504e470d0a1a0a".padEnd(200, "ab"), "hex");
const FIGURE = "figures/b5fba861e473.png";
const DATA = `data:image/png;base64,${PNG.toString("base64")}`;

type Parts = Record<string, string | Uint8Array>;

async function read(path: string, content: string | Uint8Array | Parts, address?: string) {
  const isFile = typeof content === "string" || content instanceof Uint8Array;
  const bytes = isFile
    ? Buffer.from(content)
    : zipSync(Object.fromEntries(Object.entries(content).map(([name, part]) => [name, Buffer.from(part)])));
  const { text, figures, losses, warning } = await extractText({ path, bytes, address });
  return { blocks: text.split("\n\n"), figures, lost: losses.join(" "), warning };
}

/** Each as "type target", and known by its type. */
function relationships(...list: string[]): string {
  const each = list.map((entry) => {
    const [type, target = "", id = type] = entry.split(" ");
    return `<Relationship Id="${id}" Type="x/${type}" Target="${target}"${target.includes("://") ? ' TargetMode="External"' : ""}/>`;
  });
  return `<Relationships>${each.join("")}</Relationships>`;
}

const tag = (name: string, ...inside: string[]) => `<${name}>${inside.join("")}</${name.split(" ")[0]}>`;
const table = (header: string, ...rows: string[]) =>
  [
    header,
    header
      .split("|")
      .map(() => "---")
      .join(" | "),
    ...rows,
  ]
    .map((row) => `| ${row} |`)
    .join("\n");

describe("Word", () => {
  const run = (words: string, settings = "") => tag("w:r", tag("w:rPr", settings), tag("w:t", words));
  const raised = (words: string) => run(words, '<w:vertAlign w:val="superscript"/>');
  const blocksOf = async (...body: string[]) => (await read("a.docx", docx(body.join("")))).blocks;

  test("what changes a fact is kept: exponents, indices, struck words and the Symbol font", async () => {
    const lowered = run("2", '<w:vertAlign w:val="subscript"/>');
    expect(
      await blocksOf(
        tag(
          "w:p",
          run("10"),
          raised("-"),
          raised("3"),
          run(" H"),
          lowered,
          run("O, 2"),
          raised("n+1"),
          run(" 10"),
          raised("2"),
          run("5 1"),
          raised("st"),
        ),
        tag("w:p", run("85 ", "<w:dstrike/>"), run("60", '<w:strike w:val="0"/>'), run(" R&amp;D")),
        tag(
          "w:p",
          run("5 "),
          '<w:r><w:sym w:font="Symbol" w:char="F06D"/></w:r>',
          run("g "),
          run("W", '<w:rFonts w:ascii="Symbol"/>'),
        ),
      ),
    ).toEqual(["10^-3 H_2O, 2^{n+1} 10^{2}5 1st", "~~85~~ 60 R&D", "5 μg Ω"]);
  });

  test("an exponent raised by hand is one, and a deleted paragraph end joins what it parted", async () => {
    expect(
      await blocksOf(
        tag("w:p", run("10"), run("7", '<w:position w:val="8"/>'), run(" in all", '<w:position w:val="4"/>')),
        tag("w:p", tag("w:pPr", tag("w:rPr", "<w:del/>")), run("Heat to 1")),
        tag("w:p", run("50 "), tag(`w:fldSimple w:instr='HYPERLINK "https://example.org/"'`, run("degrees"))),
      ),
    ).toEqual(["10^7 in all", "Heat to 150 [degrees](https://example.org/)"]);
  });

  test("a list of boxes says which are ticked", async () => {
    const level = (at: number, sign: string) =>
      tag(`w:lvl w:ilvl="${at}"`, `<w:numFmt w:val="bullet"/><w:lvlText w:val="${sign}"/>`);
    const item = (at: number) =>
      tag("w:p", tag("w:pPr", tag("w:numPr", `<w:ilvl w:val="${at}"/><w:numId w:val="1"/>`)), run("Wax"));
    const { blocks } = await read("a.docx", {
      "word/document.xml": tag("w:document", tag("w:body", item(0), item(1))),
      "word/_rels/document.xml.rels": relationships("numbering numbering.xml"),
      "word/numbering.xml": tag(
        "w:numbering",
        tag('w:abstractNum w:abstractNumId="0"', level(0, "☒"), level(1, "o")),
        tag('w:num w:numId="1"', '<w:abstractNumId w:val="0"/>'),
      ),
    });
    expect(blocks).toEqual(["- ☒ Wax\n  - Wax"]);
  });

  test("an exponent and the footnote after it stay apart", async () => {
    const sign =
      '<w:r><w:rPr><w:vertAlign w:val="superscript"/></w:rPr><w:footnoteReference w:id="2"/></w:r>';
    const file = docx(
      tag("w:p", run("10"), raised("4"), sign),
      tag('w:footnote w:id="2"', paragraph("Or so")),
    );
    expect((await read("a.docx", file)).blocks).toEqual(["10^4[^1]", "[^1]: Or so"]);
  });

  test("blank and merged cells leave every value under its own heading", async () => {
    const cell = (words: string, settings = "") => tag("w:tc", tag("w:tcPr", settings), paragraph(words));
    const rows = [
      tag("w:tr", cell("Dish"), cell("Nuts"), cell("Milk")),
      tag("w:tr", cell("Rice", '<w:vMerge w:val="restart"/>'), cell(""), cell("yes")),
      tag("w:tr", cell("", "<w:vMerge/>"), cell("a|b", '<w:gridSpan w:val="2"/>')),
      tag("w:tr", '<w:trPr><w:gridBefore w:val="2"/></w:trPr>', cell("-5")),
    ];
    expect(await blocksOf(tag("w:tbl", ...rows))).toEqual([
      table("Dish | Nuts | Milk", "Rice |  | yes", "Rice | a\\|b | a\\|b", " |  | -5"),
    ]);
  });

  test("equations become TeX", async () => {
    const term = (name: string, words: string) => tag(`m:${name}`, tag("m:r", tag("m:t", words)));
    const power = tag("m:sSup", term("e", "r"), term("sup", "2"));
    const sum = tag(
      "m:nary",
      '<m:naryPr><m:chr m:val="∑"/></m:naryPr>',
      term("sub", "i"),
      "<m:sup/>",
      term("e", "5%"),
    );
    const fraction = tag("m:f", term("num", "1"), tag("m:den", tag("m:rad", "<m:deg/>", term("e", "x"))));
    expect(
      await blocksOf(
        tag("w:p", run("So "), tag("m:oMath", term("box", "V=π"), power)),
        tag("w:p", tag("m:oMathPara", tag("m:oMath", fraction, sum))),
      ),
    ).toEqual(["So $V=πr^{2}$", "$$\\frac{1}{\\sqrt{x}}\\sum_{i} 5\\%$$"]);
  });

  test("headings, steps, links, figures and text boxes are taken, and the rest is named", async () => {
    const styled = (style: string, words: string) =>
      tag("w:p", `<w:pPr><w:pStyle w:val="${style}"/></w:pPr>`, run(words));
    const drawing = (inside: string) => tag("w:r", tag("w:drawing", inside));
    const box = tag("w:txbxContent", paragraph("Mind the heat"));
    const body = [
      styled("Titel1", "Wax"),
      styled("Step", "Melt"),
      tag(
        "w:p",
        tag("w:del", "<w:r><w:delText>Never</w:delText></w:r>"),
        tag("w:ins", run("Now")),
        run("answer", "<w:vanish/>"),
        "<w:r><w:commentReference/></w:r>",
      ),
      styled("Step", "Pour"),
      tag("w:p", tag('w:hyperlink r:id="hyperlink"', run("More"))),
      tag("w:p", drawing('<a:blip r:embed="image"/>')),
      styled("Caption", "The mould"),
      tag(
        "w:p",
        tag("mc:AlternateContent", tag("mc:Choice", drawing(box)), tag("mc:Fallback", drawing(box))),
      ),
      tag("w:p", drawing('<a:blip r:embed="emf"/>'), "<w:r><w:object/></w:r>"),
    ];
    const { blocks, figures, lost } = await read("a.docx", {
      "word/document.xml": tag("w:document", tag("w:body", ...body)),
      "word/_rels/document.xml.rels": relationships(
        "image media/a.png",
        "emf media/b.emf",
        "hyperlink https://example.org/?a=1&amp;b=2",
      ),
      "word/styles.xml": tag(
        "w:styles",
        tag('w:style w:styleId="Titel1"', '<w:name w:val="heading 2"/>'),
        tag('w:style w:styleId="Step"', '<w:pPr><w:numPr><w:numId w:val="1"/></w:numPr></w:pPr>'),
      ),
      "word/numbering.xml": tag(
        "w:numbering",
        tag('w:abstractNum w:abstractNumId="0"', tag('w:lvl w:ilvl="0"', '<w:lvlText w:val="%1."/>')),
        tag('w:num w:numId="1"', '<w:abstractNumId w:val="0"/>'),
      ),
      "word/media/a.png": PNG,
      "word/media/b.emf": "drawing",
    });
    expect(blocks).toEqual([
      "## Wax",
      "1. Melt",
      "Now",
      "2. Pour",
      "[More](https://example.org/?a=1&b=2)",
      `![The mould](${FIGURE})`,
      "The mould",
      "Mind the heat",
    ]);
    expect(figures).toEqual([{ path: FIGURE, bytes: new Uint8Array(PNG) }]);
    expect(lost).toMatch(/Tracked changes.*Hidden text.*comments.*EMF.*Embedded files/);
  });
});

test("slides come in the order shown, with their notes, charts and SmartArt, and without the hidden ones", async () => {
  const line = (words: string) => tag("a:p", tag("a:r", tag("a:t", words)));
  const shape = (type: string, words: string) =>
    tag("p:sp", `<p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr>`, tag("p:txBody", line(words)));
  const slide = (root: string, ...shapes: string[]) => tag(root, tag("p:cSld", tag("p:spTree", ...shapes)));
  const frame = (inside: string) => tag("p:graphicFrame", tag("a:graphicData", inside));
  const point = (value: string) => tag('c:pt idx="0"', tag("c:v", value));
  const { blocks, lost } = await read("a.pptx", {
    "ppt/presentation.xml": tag(
      "p:presentation",
      tag("p:sldIdLst", '<p:sldId r:id="b" id="9"/><p:sldId id="8" r:id="a"/>'),
    ),
    "ppt/_rels/presentation.xml.rels": relationships("slide 1.xml a", "slide /ppt/2.xml b"),
    "ppt/2.xml": slide('p:sld show="0"', shape("title", "Draft")),
    "ppt/1.xml": slide(
      "p:sld",
      shape("body", "Slowly"),
      shape("title", "Firing"),
      shape("sldNum", "2"),
      frame('<c:chart r:id="chart"/>'),
      frame('<d:relIds r:dm="data"/>'),
    ),
    "ppt/_rels/1.xml.rels": relationships(
      "notesSlide notes.xml",
      "chart chart.xml",
      "data data.xml",
      "slideLayout layout.xml",
    ),
    "ppt/layout.xml": slide("p:sldLayout", tag("p:sp", tag("p:txBody", line("Wear gloves")))),
    "ppt/notes.xml": slide("p:notes", shape("body", "Tell the story")),
    "ppt/chart.xml": tag(
      "c:chartSpace",
      tag(
        "c:ser",
        tag("c:tx", point("Cracks")),
        tag("c:cat", point("Fast")),
        tag("c:val", "<c:formatCode>0%</c:formatCode>", point("0.4")),
      ),
    ),
    "ppt/data.xml": tag(
      "d:model",
      '<d:pt modelId="0" type="doc"/>',
      tag('d:pt modelId="2"', tag("d:t", line("Cool"))),
      tag('d:pt modelId="1"', tag("d:t", line("Heat"))),
      '<d:cxn srcId="0" destId="2" srcOrd="1"/><d:cxn srcId="0" destId="1" srcOrd="0"/>',
    ),
  });
  expect(blocks).toEqual([
    "<!-- slide 2 -->",
    "## Firing",
    "- Slowly",
    "Chart",
    table("Series | Category | Value", "Cracks | Fast | 40%"),
    "- Heat\n- Cool",
    "**Speaker notes:**",
    "Tell the story",
  ]);
  expect(lost).toMatch(/Hidden slides were left out \(slide 1\).*layout.*\(slide 2\).*Charts.*SmartArt/);
});

describe("tables", () => {
  test("a workbook gives numbers and dates as displayed, and nothing that is hidden", async () => {
    const words = (at: string, text: string) => tag(`c r="${at}" t="inlineStr"`, tag("is", tag("t", text)));
    const rows = [
      tag("row", words("A1", "Price list")),
      tag(
        'row r="3"',
        '<c r="A3" t="s"><v>0</v></c>',
        words("B3", "Share"),
        words("C3", "From"),
        words("D3", "Margin"),
      ),
      tag("row", words("A4", "Clay"), '<c r="B4" s="1"><v>0.155</v></c><c r="C4" s="2"><v>45323</v></c>'),
      tag("row", '<c r="C5"><v>0.30000000000000004</v></c>'),
      tag('row hidden="1"', words("A6", "Old")),
    ];
    const { blocks, lost } = await read("a.xlsx", {
      "xl/workbook.xml": tag(
        "workbook",
        tag("sheets", '<sheet name="Prices" r:id="a"/><sheet name="Pay" state="hidden" r:id="a"/>'),
      ),
      "xl/_rels/workbook.xml.rels": relationships("worksheet sheet.xml a"),
      "xl/sharedStrings.xml": tag(
        "sst",
        tag("si", "<r><t>m</t></r>", '<r><rPr><vertAlign val="superscript"/></rPr><t>2</t></r>'),
      ),
      "xl/styles.xml": tag(
        "styleSheet",
        tag("numFmts", '<numFmt numFmtId="164" formatCode="0.0%"/>'),
        tag("cellXfs", '<xf/><xf numFmtId="164"/><xf numFmtId="14"/>'),
      ),
      "xl/sheet.xml": tag(
        "worksheet",
        tag("cols", '<col min="4" max="4" hidden="1"/>'),
        tag("sheetData", ...rows),
        tag("mergeCells", '<mergeCell ref="A4:A5"/>'),
      ),
    });
    expect(blocks).toEqual([
      "<!-- sheet Prices -->",
      "## Prices",
      "Price list",
      table("m^2 | Share | From", "Clay | 15.5% | 2024-02-01", "Clay |  | 0.3"),
    ]);
    expect(lost).toMatch(/Hidden rows and columns.*Hidden sheets were left out \(sheet Pay\)/);
  });

  test.each([
    ["a.csv", 'Item,Cost\nClay,"1,5"\n,007\n'],
    ["a.csv", "Item;Cost\r\n\r\nClay;1,5\r\n;007"],
    ["a.csv", "sep=|\nItem|Cost\nClay|1,5\n|007"],
    ["a.tsv", "Item\tCost\t\nClay\t1,5\t\n\t007\t"],
  ])("%s gives each value as it was written: %j", async (path, content) => {
    expect((await read(path, content)).blocks).toEqual([table("Item | Cost", "Clay | 1,5", " | 007")]);
  });

  test("a header that has a blank corner is not taken for a title", async () => {
    expect((await read("a.csv", ",Milk\nBread,yes\n")).blocks).toEqual([table(" | Milk", "Bread | yes")]);
  });

  const sheet = (rows: string) => ({
    "content.xml": tag("o:content", tag("o:body", tag("o:spreadsheet", tag('t:table t:name="Kiln"', rows)))),
  });
  const cell = (words: string, times = 1) =>
    tag(`t:table-cell t:number-columns-repeated="${times}"`, words && tag("x:p", words));
  const millionRows = (cells: string) => tag('t:table-row t:number-rows-repeated="1000000"', cells);

  test("an OpenDocument sheet's repeats are written out if filled, and refused if they go beyond the limit", async () => {
    const rows =
      tag("t:table-row", cell("Cone"), cell("Hold", 2)) +
      tag("t:table-row", cell("", 2), cell("15 %")) +
      millionRows(cell("", 16_000));
    expect((await read("a.ods", sheet(rows))).blocks.at(-1)).toBe(table("Cone | Hold | Hold", " |  | 15 %"));
    expect((await read("a.ods", sheet(millionRows(cell("x".repeat(10_000)))))).warning).toMatch(
      /more than the limit/,
    );
  });
});

test("an OpenDocument text keeps its structure, and one with a password says so", async () => {
  const style = tag('s:style s:name="Up"', '<s:text-properties s:text-position="super 58%"/>');
  const body = [
    tag('x:h x:outline-level="2"', "Yeast"),
    tag(
      "x:p",
      "10",
      tag('x:span x:style-name="Up"', "7"),
      " cells",
      tag("x:note", tag("x:note-citation", "9"), tag("x:note-body", tag("x:p", "Or so"))),
      tag("o:annotation", tag("x:p", "Check")),
    ),
    tag(
      "x:list",
      tag(
        "x:list-item",
        tag("x:p", tag("d:frame", '<d:object l:href="./Object 1"/><d:image l:href="./Preview"/>')),
      ),
    ),
    tag("x:p", tag("d:frame", '<d:image l:href="Pictures/a.png"/>', tag("v:desc", "Cells"))),
    ...["a", "b"].map((code) =>
      tag('x:p x:style-name="Preformatted_20_Text"', "\n", tag("x:span", code), "\n"),
    ),
  ];
  const parts = {
    "content.xml": tag("o:content", tag("o:automatic-styles", style), tag("o:body", tag("o:text", ...body))),
    "Object 1/content.xml": "<math><msqrt><mi>n</mi></msqrt></math>",
    "Pictures/a.png": PNG,
  };
  expect(await read("a.odt", parts)).toMatchObject({
    blocks: [
      "## Yeast",
      "10^7 cells[^1]",
      "[^1]: Or so",
      "- $\\sqrt{n}$",
      `![Cells](${FIGURE})`,
      "```\na\nb\n```",
    ],
    lost: "Reviewers' comments were left out.",
  });
  expect(
    (await read("a.odt", { ...parts, "META-INF/manifest.xml": "<m:encryption-data/>" })).warning,
  ).toMatch(/password/);
});

describe("pages and books", () => {
  test("a fraction, a box that cannot be changed and a drawn sign say what they show", async () => {
    const page = `<p>Add 1<sup>1</sup>&frasl;<sub>2</sub> cups.<table><tr><th>Vegan<th>Nuts
      <tr><td><input type=checkbox checked disabled><td><svg aria-label=no><path d="M0 0"/></svg></table>`;
    const { blocks } = await read("a.html", page);
    expect(blocks).toEqual(["Add 1 1/2 cups.", expect.stringContaining("| ☒ | ![no](figures/")]);
  });

  test("a web page gives its main content, with links that lead somewhere", async () => {
    const page = `<title>Baking</title><style>.c1{vertical-align:super}</style><header>Shop</header><nav>Home</nav>
      <main><div class="share">Tweet</div><section id="cookies"><h2>Cookies</h2>
      <p>In 1990<sup><a href="#fn1">1</a></sup>, 10<span class="c1">3</span> <s>cakes</s> <a href="../more">were</a> \\(a_1 * b\\)<!-- page 9 -->
      <p><math><mfrac><mi>a</mi><mi>b</mi></mfrac></math> <img src="/tray.jpg" alt="Tray"></p>
      <figure><img src="${DATA}"><figcaption>Dough</figcaption></figure><video src="a.mp4"></video></section>
      <ol><li id="fn1">About then <a href="#back">↩</a></ol></main><footer>Imprint</footer>`;
    const { blocks, lost } = await read("a.html", page, "https://example.org/a/b/c");
    expect(blocks).toEqual([
      "# Baking",
      "## Cookies",
      "In 1990[^1], 10^3 ~~cakes~~ [were](https://example.org/a/more) \\(a_1 * b\\)",
      "[^1]: About then",
      "$\\frac{a}{b}$ ![Tray](https://example.org/tray.jpg)",
      `![Dough](${FIGURE})`,
      "Dough",
    ]);
    expect(lost).toMatch(/main content.*Video/);
    expect((await read("saved.html", page)).lost).toMatch(/only links to/);
  });

  test("an old page's wrappers run nothing together, and lettered items keep their letters", async () => {
    const page =
      "<b><p>10</p><p>5</p></b><p>Sizes<table><tr><td>a<td>b</table><ol type=a start=2><li>x<sup><b>2</b></sup></ol>";
    expect((await read("a.html", page)).blocks).toEqual(["10", "5", "Sizes", table("a | b"), "- b. x^2"]);
  });

  test.each([
    ['<style>p.old{text-decoration:line-through}</style><p class="old">85</p>', "~~85~~"],
    ['<b style="TEXT-DECORATION: LINE-THROUGH">85</b> 60', "~~**85**~~ 60"],
    ["<del><p>85</p><ul><li>90</ul></del>", "~~85~~\n\n- ~~90~~"],
    ['10<span style="position:relative; top:-.5em; font-size:75%">7</span>', "10^7"],
    ["<kbd>10<sup>3</sup></kbd><pre>x<sup>2</sup> <s>85</s>60</pre>", "10^3\n\n```\nx^{2} ~~85~~60\n```"],
    ["<ol reversed><li>b<li>a</ol>", "- 2\\. b\n- 1\\. a"],
    [
      '<table><tr><th>Dish<th>Nuts<tr style="text-decoration:line-through"><td>Pie<td>no<tr><td>Cake<td><i class="fa fa-check"></i></table>',
      table("Dish | Nuts", "~~Pie~~ | ~~no~~", "Cake | (check)"),
    ],
    [
      '<div><a href="/">Home</a> | <a href="/a">Shop</a> | <a href="/b">Blog</a></div><p>Wedge the clay until no air is left in it.',
      "Wedge the clay until no air is left in it.",
    ],
    [`<p>See ${DATA}`, `See ${FIGURE}`],
  ])("a page is read as a browser shows it: %s", async (page, markdown) => {
    expect((await read("a.html", page)).blocks.join("\n\n")).toBe(markdown);
  });

  test("a book's chapters come in reading order, and a protected one says so", async () => {
    const parts = {
      "META-INF/container.xml": '<container><rootfile full-path="b/index.opf"/></container>',
      "b/index.opf":
        '<package><item id="a" href="a.xhtml"/><item id="z" href="z%20z.xhtml"/><itemref idref="z"/><itemref idref="a"/></package>',
      "b/z z.xhtml": "<html><head><title/></head><body><h1>First</h1></body></html>",
      "b/a.xhtml": '<p><a href="z%20z.xhtml">Back</a> <img src="../a.png" alt="Map"/></p>',
      "a.png": PNG,
    };
    expect((await read("a.epub", parts)).blocks).toEqual(["# First", `Back ![Map](${FIGURE})`]);
    const encryption = '<encryption><CipherReference URI="b/a.xhtml"/></encryption>';
    expect((await read("a.epub", { ...parts, "META-INF/encryption.xml": encryption })).warning).toMatch(
      /DRM/,
    );
  });
});

describe("text", () => {
  test.each([
    ["inline", `![Map](${DATA})`],
    ["wrapped", `![Map](${DATA.replace(/.{60}/g, "$&\n")})`],
    ["listed at the end", `![Map][image1]\n\n[image1]: <${DATA}>`],
    ["listed at the end and wrapped", `![Map][1]\n\n[1]: ${DATA.replace(/(?<=,.*)[\w+/]{64}/g, "$&\n")}`],
    ["escaped", `![Map](${DATA.replace(";base64,", "; base64,").replace("q6", "&#113;6")})`],
    ["written as HTML", `<img width="9" src="${DATA}" alt="Map">`],
  ])("a picture that is %s becomes a figure, and the words around it stay", async (_, image) => {
    const { blocks, figures } = await read(
      "a.md",
      `Say \`data:text/plain;base64,SGk=\`\n\n${image}\n\nIt's north.`,
    );
    expect(blocks.map((block) => block.trim())).toEqual([
      "Say `data:text/plain;base64,SGk=`",
      `![Map](${FIGURE})`,
      "It's north.",
    ]);
    expect(figures).toHaveLength(1);
  });

  test("a notebook gives its text, its code and what that showed", async () => {
    const picture = { "image/png": PNG.toString("base64"), "text/plain": "<Figure>" };
    const cells = [
      {
        cell_type: "markdown",
        source: ["# Plot\n", "![Sketch](attachment:a.png)"],
        attachments: { "a.png": picture },
      },
      { cell_type: "code", source: "# draw\nplot()", outputs: [{ text: ["done\n"] }, { data: picture }] },
    ];
    expect(
      (await read("a.ipynb", JSON.stringify({ metadata: { language_info: { name: "python" } }, cells })))
        .blocks,
    ).toEqual([
      `# Plot\n![Sketch](${FIGURE})`,
      "```python\n# draw\nplot()\n```",
      "Output:",
      "```\ndone\n```",
      `![Output of cell 2](${FIGURE})`,
    ]);
  });

  test("code stays inside its fence, and a picture is a figure that is known by its name", async () => {
    expect(
      (await read("a.py", "# ```\nkey = 'sk-xxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxxx'\n")).blocks[0],
    ).toMatch(/^````py\n# ```\nkey.*\n````$/);
    expect(await read("sources/kiln_door.png", PNG)).toMatchObject({
      blocks: [`![kiln door](${FIGURE})`],
      lost: expect.stringContaining("not read"),
    });
  });
});
