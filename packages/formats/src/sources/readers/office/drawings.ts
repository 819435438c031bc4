import { addTo } from "@dogear/basics";
import { h } from "hastscript";
import { format } from "numfmt";
import { nestLists, type Paragraph } from "../lists.ts";
import { type Content, FIXED_WIDTH_FONT, joinCode, linked, marked, picture, text } from "../markup.ts";
import { LOST } from "../reading.ts";
import { asShown, RAISED_CODES } from "../symbol-fonts.ts";
import { isOn, type Xml } from "../xml.ts";
import { equation } from "./equations.ts";
import type { Part } from "./part.ts";

// DrawingML: the shapes, pictures, tables, charts and SmartArt of slides, which sheets and documents have too.

/** What the shapes directly inside `parent` say, in the order in which a screen reader is given them. */
export function shapesIn(parent: Xml, part: Part): Content {
  return parent.children().flatMap((shape) => shapeOf(shape, part));
}

export function shapeOf(shape: Xml, part: Part): Content {
  const { descr, title, hidden } = shape.children()[0]?.at("cNvPr")?.attributes ?? {};
  if (isOn(hidden)) return lose(part, LOST.hiddenText);
  switch (shape.name) {
    case "sp": {
      const isBody = ["body", "obj"].includes(placeholderOf(shape) ?? "");
      const filling = shape.at("spPr", "blipFill", "blip");
      const filled = filling ? [h("p", picture(part.picture(filling.attributes.embed), descr))] : [];
      const outline = shape.at("spPr", "custGeom") ? "line" : shape.at("spPr", "prstGeom")?.attributes.prst;
      if (/arrow|^line/i.test(outline ?? "")) part.reading.lose(LOST.lines);
      return [...filled, ...paragraphsOf(shape.at("txBody"), part, isBody)];
    }
    case "pic":
      if (shape.all("videoFile", "audioFile").length > 0) return lose(part, LOST.media);
      return [h("p", picture(part.picture(shape.all("blip")[0]?.attributes.embed), descr || title))];
    case "graphicFrame":
      return shape.all("graphicData").flatMap((data) => graphicOf(data, part));
    case "cxnSp":
    case "contentPart":
      return lose(part, LOST.lines);
    default:
      return shapesIn(shape, part);
  }
}

/** What a slide's layout has the shape for, such as "title". */
export function placeholderOf(shape: Xml): string | undefined {
  const placeholder = shape.at("nvSpPr", "nvPr", "ph");
  return placeholder && (placeholder.attributes.type ?? "obj");
}

export function graphicOf(data: Xml, part: Part): Content {
  const table = data.at("tbl");
  if (table) return [tableOf(table, part)];
  const chart = part.part(data.at("chart")?.attributes.id);
  if (chart) return chartOf(chart);
  const diagram = part.part(data.at("relIds")?.attributes.dm);
  return diagram ? smartArtOf(diagram) : lose(part, LOST.objects);
}

function lose({ reading }: Part, what: string): Content {
  reading.lose(what);
  return [];
}

export function paragraphsOf(body: Xml | undefined, part: Part, hasBullets = false): Content {
  const counts: { scheme: string; count: number }[] = [];
  const paragraphs = (body?.children("p") ?? []).flatMap((paragraph): Paragraph[] => {
    const runs = paragraph.children("r");
    if (runs.length > 0 && runs.every(isCode)) {
      const lines = paragraph.children("r", "br").map((run) => run.at("t")?.text ?? "\n");
      return [{ block: h("pre", lines) }];
    }
    if (paragraph.text.trim() === "") return [];
    const block = h("p", lineOf(paragraph, part));
    const settings = paragraph.at("pPr");
    const level = Math.min(8, Number(settings?.attributes.lvl) || 0);
    const numbering = settings?.at("buAutoNum");
    const scheme = `${numbering?.attributes.type} ${numbering?.attributes.startAt}`;
    const count = counts[level]?.scheme === scheme ? counts[level].count + 1 : 1;
    counts.length = level;
    counts[level] = { scheme, count };
    if (numbering)
      return [{ block, item: { level, number: Number(numbering.attributes.startAt ?? 1) + count - 1 } }];
    const isItem =
      settings?.at("buChar") ?? settings?.at("buBlip") ?? (hasBullets && !settings?.at("buNone"));
    return [{ block, item: isItem ? { level } : undefined }];
  });
  return joinCode(nestLists(paragraphs));
}

function isCode(run: Xml): boolean {
  return FIXED_WIDTH_FONT.test(run.at("rPr", "latin")?.attributes.typeface ?? "");
}

export function lineOf(paragraph: Xml, part: Part): Content {
  return paragraph.children().flatMap((run): Content => {
    if (run.name === "br") return [h("br")];
    if (run.name === "m") return run.children().flatMap(equation);
    const settings = run.at("rPr");
    const { b, i, strike = "noStrike", baseline = "0" } = settings?.attributes ?? {};
    const inFont = (words: string, font: string) =>
      asShown(words, settings?.at(font)?.attributes.typeface, part.reading);
    const words = inFont(run.at("t")?.text ?? "", "latin").replace(RAISED_CODES, (code) =>
      inFont(code, "sym"),
    );
    const height = Number.parseFloat(baseline);
    const marks = {
      bold: isOn(b),
      italic: isOn(i),
      struck: strike !== "noStrike",
      raised: height > 0,
      lowered: height < 0,
      code: isCode(run),
    };
    return words === ""
      ? []
      : linked(marked([text(words)], marks), part.address(settings?.at("hlinkClick")?.attributes.id));
  });
}

function tableOf(table: Xml, part: Part) {
  const cellOf = (cell: Xml) => {
    const { gridSpan, rowSpan, hMerge, vMerge } = cell.attributes;
    return isOn(hMerge) || isOn(vMerge)
      ? []
      : h("td", { colSpan: gridSpan, rowSpan }, paragraphsOf(cell.at("txBody"), part));
  };
  return h(
    "table",
    table.children("tr").map((row) => h("tr", row.children("tc").flatMap(cellOf))),
  );
}

/** A chart keeps a copy of the numbers that it draws. */
function chartOf(part: Part): Content {
  const wordsIn = (title: Xml | undefined) =>
    title
      ?.all("t", "v")
      .map((each) => each.text)
      .join("") ?? "";
  const rows = part.xml.all("ser").flatMap((series) => {
    const name = wordsIn(series.at("tx"));
    const labels = pointsOf(series.at("cat") ?? series.at("xVal"));
    const values = pointsOf(series.at("val") ?? series.at("yVal"));
    return [...values].map(([at, value]) =>
      h(
        "tr",
        [name, labels.get(at) ?? String(Number(at) + 1), value].map((cell) => h("td", cell)),
      ),
    );
  });
  const titles = [part.xml.at("chart", "title"), ...(part.xml.at("chart", "plotArea")?.all("title") ?? [])];
  const caption = h(
    "p",
    ["Chart", titles.map(wordsIn).filter(Boolean).join("; ")].filter(Boolean).join(": "),
  );
  if (rows.length === 0)
    return [caption, ...lose(part, "Charts that keep no copy of their numbers were left out")];
  part.reading.lose(LOST.charts);
  return [
    caption,
    h(
      "table",
      h(
        "tr",
        ["Series", "Category", "Value"].map((name) => h("th", name)),
      ),
      rows,
    ),
  ];
}

function pointsOf(data: Xml | undefined): Map<string | undefined, string> {
  const pattern = data?.all("formatCode")[0]?.text;
  const points = new Map<string | undefined, string>();
  for (const { attributes, text } of data?.all("pt") ?? []) {
    const shown =
      pattern && text.trim() !== "" ? format(pattern, Number(text), { throws: false }).trim() : text.trim();
    // A category of several levels has a point in each.
    points.set(attributes.idx, [shown, points.get(attributes.idx)].filter(Boolean).join(" "));
  }
  return points;
}

function smartArtOf(part: Part): Content {
  part.reading.lose("SmartArt was taken as a list of its words, without its shapes");
  const points = new Map(part.xml.all("pt").map((point) => [point.attributes.modelId, point]));
  const below = new Map<string | undefined, (string | undefined)[]>();
  const links = part.xml
    .all("cxn")
    .map(({ attributes }) => attributes)
    .filter(({ type = "parOf" }) => type === "parOf");
  for (const { srcId, destId } of links.sort((a, b) => Number(a.srcOrd) - Number(b.srcOrd)))
    addTo(below, srcId, destId);
  function itemsFrom(id: string | undefined, level: number): Paragraph[] {
    const point = points.get(id);
    if (!point || !points.delete(id)) return [];
    const own = paragraphsOf(point.at("t"), part).map((block) => ({ block, item: { level } }));
    return [...own, ...(below.get(id) ?? []).flatMap((child) => itemsFrom(child, level + 1))];
  }
  const top = [...points.values()].find(({ attributes }) => attributes.type === "doc")?.attributes.modelId;
  return nestLists([top, ...points.keys()].flatMap((id) => itemsFrom(id, 0)));
}
