import { h } from "hastscript";
import { locked, openContainer } from "../container.ts";
import { LOST, placeMark, type Reader, type Reading } from "../reading.ts";
import { escaped, Grid, sheetOf } from "../tables.ts";
import { markdownOf } from "../to-markdown.ts";
import type { Xml } from "../xml.ts";
import { Contents, spanOf } from "./content.ts";
import { Styles } from "./styles.ts";

interface Opened {
  contents: Contents;
  styles: Styles;
  reading: Reading;
}

const MANIFEST = "META-INF/manifest.xml";

/** Text, slides or a spreadsheet, whichever the file turns out to hold. */
export const readOpenDocument: Reader = async (file, reading) => {
  const container = await openContainer(file, reading);
  if (container.has(MANIFEST) && container.text(MANIFEST).includes("encryption-data")) throw locked();
  const content = container.xml("content.xml");
  const shared = container.has("styles.xml") ? [container.xml("styles.xml")] : [];
  const styles = new Styles([...shared, content]);
  const opened = { contents: new Contents(container, styles), styles, reading };

  const slides = content.at("body", "presentation")?.children("page");
  const sheets = content.at("body", "spreadsheet")?.children("table");
  const masters = new Set(slides?.map(({ attributes }) => attributes["master-page-name"]));
  const inherited = shared
    .flatMap((each) => each.all("master-page"))
    .flatMap((master) =>
      masters.has(master.attributes.name) ? master.children("frame", "custom-shape") : [],
    );
  if (inherited.some(({ attributes, text }) => !attributes.class && /\p{L}/u.test(text)))
    reading.lose(LOST.layoutText);
  const parts =
    slides?.map((page, index) => slideOf(page, index + 1, opened)) ??
    sheets?.map((table) => tableOf(table, opened));
  if (parts) return parts.filter(Boolean).join("\n\n");
  const margins = shared.flatMap((each) => each.all("header", "footer"));
  if (margins.some(({ text }) => /\p{L}/u.test(text))) reading.lose(LOST.margins);
  return markdownOf(opened.contents.blocks(content.children("body")));
};

function slideOf(page: Xml, number: number, { contents, styles, reading }: Opened): string {
  reading.place = `slide ${number}`;
  if (styles.setting(page, "visibility") === "hidden") {
    reading.lose(LOST.hiddenSlides);
    return "";
  }
  const title = page.children().find(({ attributes, text }) => attributes.class === "title" && text.trim());
  const heading = title?.all("p").flatMap((line) => [...contents.inline(line, []), h("br")]);
  const shapes = page.children().filter((shape) => shape !== title && shape.name !== "notes");
  const markdown = markdownOf([...(heading ? [h("h2", heading)] : []), ...contents.blocks(shapes)]);
  const notes = markdownOf(contents.blocks(page.children("notes")));
  const blocks = [markdown, notes && "**Speaker notes:**", notes].filter(Boolean);
  return blocks.length === 0 ? "" : [placeMark("slide", number), ...blocks].join("\n\n");
}

function tableOf(table: Xml, opened: Opened): string {
  const { contents, styles, reading } = opened;
  const { name = "" } = table.attributes;
  reading.place = `sheet ${name}`;
  if (styles.setting(table, "display") === "false") {
    reading.lose(LOST.hiddenSheets);
    return "";
  }
  const hiddenColumns = stretches(table.all("table-column"), "columns").filter(({ isHidden }) => isHidden);
  const drawings = table.children("shapes");
  const grid = new Grid();
  for (const row of stretches(table.all("table-row"), "rows")) {
    for (const { element: cell, from, to } of stretches(row.element.children(), "columns")) {
      drawings.push(...cell.children().filter((child) => child.name !== "p"));
      const markdown = cell.name === "table-cell" ? shown(cell, opened) : "";
      for (let column = from; markdown !== "" && column < to; column++) {
        if (row.isHidden || hiddenColumns.some((hidden) => hidden.from <= column && column < hidden.to))
          reading.lose(LOST.hiddenCells);
        else for (let down = row.from; down < row.to; down++) grid.set(down, column, markdown, spanOf(cell));
      }
    }
  }
  return sheetOf(name, grid, markdownOf(contents.blocks(drawings)));
}

/** A cell holds its text as it was last displayed. */
function shown(cell: Xml, { contents, styles }: Opened): string {
  const lines = cell.children("p");
  const isPlain = lines.every((line) => line.children().length === 0);
  const words = isPlain
    ? escaped(lines.map(({ text }) => text).join("\n"))
    : markdownOf(contents.blocks(lines));
  const markdown =
    lines.length > 0 ? words : escaped(cell.attributes["date-value"] ?? cell.attributes.value ?? "");
  return markdown !== "" && styles.marks(cell).struck ? `~~${markdown}~~` : markdown;
}

/** One element may stand for a million like rows. */
function stretches(elements: Xml[], what: "rows" | "columns") {
  let to = 0;
  return elements.map((element) => {
    const { visibility = "visible", [`number-${what}-repeated`]: times = 1 } = element.attributes;
    const from = to;
    to += Number(times);
    return { element, from, to, isHidden: visibility !== "visible" };
  });
}
