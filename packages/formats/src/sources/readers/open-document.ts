import type { Element } from "hast";
import { toString as wordsOf } from "hast-util-to-string";
import { h } from "hastscript";
import { type Container, locked, openContainer, partAt } from "./container.ts";
import {
  type Content,
  footnote,
  formula,
  joinCode,
  linked,
  type Marks,
  marked,
  picture,
  text,
} from "./markup.ts";
import { texOfMathml } from "./mathml.ts";
import { LOST, placeMark, type Reader, tooLarge } from "./reading.ts";
import { asShown } from "./symbol-fonts.ts";
import { escaped, Grid, sheetOf } from "./tables.ts";
import { markdownOf } from "./to-markdown.ts";
import type { Xml } from "./xml.ts";

/** Text, slides and spreadsheets, which share one vocabulary. */
export const readOpenDocument: Reader = async (file, reading) => {
  const container = await openContainer(file, reading);
  const manifest = "META-INF/manifest.xml";
  if (container.has(manifest) && container.text(manifest).includes("encryption-data")) throw locked();
  const content = container.xml("content.xml");
  const shared = container.has("styles.xml") ? [container.xml("styles.xml")] : [];
  if (
    shared[0]
      ?.at("master-styles")
      ?.all("header", "footer")
      .some(({ text }) => /\p{L}/u.test(text)) &&
    content.at("body", "text")
  )
    reading.lose(LOST.margins);
  const document = new OpenDocument(container, [...shared, content]);
  const slides = content
    .at("body", "presentation")
    ?.children("page")
    .map((page, index) => document.slide(page, index + 1));
  const sheets = content
    .at("body", "spreadsheet")
    ?.children("table")
    .map((table) => document.sheet(table));
  return (
    (slides ?? sheets)?.filter(Boolean).join("\n\n") ??
    markdownOf(document.blocks(content.at("body") ?? content))
  );
};

const DEEPEST_STYLE = 20;
const MOST_REPEATS = 10_000;
const SHAPE_MARGINS = ["page-number", "date-time", "footer", "header"];

class OpenDocument {
  readonly #container: Container;
  readonly #styles = new Map<string | undefined, Xml>();
  /** The last number of each style of list, for one that goes on after a paragraph. */
  readonly #counts = new Map<string, number>();

  constructor(container: Container, files: Xml[]) {
    this.#container = container;
    for (const style of files
      .flatMap((file) => file.children("styles", "automatic-styles"))
      .flatMap((list) => list.children()))
      this.#styles.set(style.attributes.name, style);
  }

  slide(page: Xml, number: number): string {
    this.#container.reading.place = `slide ${number}`;
    if (this.#setting(page, "visibility") === "hidden") return this.#lose(LOST.hiddenSlides).join("");
    const title = page.children().find(({ attributes }) => attributes.class === "title");
    const heading = h(
      "h2",
      title?.all("p").flatMap((line) => [...this.#inline(line, []), h("br")]),
    );
    const rest = page
      .children()
      .flatMap((shape) => (shape === title || shape.name === "notes" ? [] : this.#block(shape)));
    const notes = page
      .children("notes")
      .filter(({ text }) => text.trim())
      .flatMap((each) => this.blocks(each));
    const spoken = wordsOf(h("div", notes)).trim() ? [h("p", h("strong", "Speaker notes:")), ...notes] : [];
    const markdown = markdownOf([...(title?.text.trim() ? [heading] : []), ...rest, ...spoken]);
    return markdown && `${placeMark("slide", number)}\n\n${markdown}`;
  }

  /** A cell holds its text as it was last displayed. */
  sheet(table: Xml): string {
    const { name = "" } = table.attributes;
    this.#container.reading.place = `sheet ${name}`;
    if (this.#setting(table, "display") === "false") return this.#lose(LOST.hiddenSheets).join("");
    const isHidden = ({ attributes }: Xml) => (attributes.visibility ?? "visible") !== "visible";
    const hiddenColumns = repeated(table.all("table-column"), "columns").filter(({ element }) =>
      isHidden(element),
    );
    const drawings = table.children("shapes").flatMap((shapes) => this.blocks(shapes));
    const grid = new Grid();
    for (const row of repeated(table.all("table-row"), "rows")) {
      for (const { element: cell, from, to } of repeated(row.element.children(), "columns")) {
        const lines = cell.children("p");
        drawings.push(...cell.children().flatMap((child) => (child.name === "p" ? [] : this.#block(child))));
        const isPlain = lines.every((line) => line.children().length === 0);
        const words = isPlain
          ? escaped(lines.map(({ text }) => text).join("\n"))
          : markdownOf(lines.flatMap((line) => this.#block(line)));
        const shown = words || escaped(cell.attributes["date-value"] ?? cell.attributes.value ?? "");
        if (shown === "" || cell.name !== "table-cell") continue;
        const markdown = this.#marks(cell).struck ? `~~${shown}~~` : shown;
        for (let down = row.from; down < row.to; down++)
          for (let across = from; across < to; across++)
            if (
              isHidden(row.element) ||
              hiddenColumns.some((hidden) => hidden.from <= across && across < hidden.to)
            )
              this.#lose(LOST.hiddenCells);
            else grid.set(down, across, markdown, spanOf(cell));
      }
    }
    return sheetOf(name, grid, markdownOf(drawings));
  }

  blocks(parent: Xml, list?: ListPlace): Content {
    return joinCode(parent.children().flatMap((child) => this.#block(child, list)));
  }

  #block(element: Xml, list?: ListPlace): Content {
    const { name, attributes } = element;
    if (attributes.display === "none") return this.#lose(LOST.hiddenText);
    if (SHAPE_MARGINS.includes(attributes.class ?? "")) return [];
    switch (name) {
      case "p":
      case "h": {
        if (this.#setting(element, "display") === "none") return this.#lose(LOST.hiddenText);
        const styles = [
          attributes["style-name"],
          ...this.#chain(element).map((style) => style.attributes.name),
        ].join(" ");
        const anchored: Content = [];
        const content = marked(this.#inline(element, anchored), { struck: this.#marks(element).struck });
        if (name === "h" || /\bTitle\b/.test(styles))
          return [h(`h${Math.min(6, Number(attributes["outline-level"]) || 1)}`, content), ...anchored];
        const tag = /Preformatted/.test(styles)
          ? "pre"
          : /Caption/.test(styles)
            ? "figcaption"
            : /Quotations/.test(styles)
              ? "blockquote"
              : "p";
        return [h(tag, content), ...anchored];
      }
      case "list":
        return this.#list(element, list);
      case "table":
        return [this.#table(element)];
      case "frame": {
        const anchored: Content = [];
        return [h("p", this.#frame(element, anchored)), ...anchored];
      }
      case "tracked-changes":
        return element.children().length > 0 ? this.#lose(LOST.changes) : [];
      case "annotation":
        return this.#lose(LOST.comments);
      case "table-of-content":
        return this.#lose(LOST.contents);
      case "line":
      case "connector":
        return [...this.#lose(LOST.lines), ...this.blocks(element)];
      default:
        return this.blocks(element, list);
    }
  }

  #list(element: Xml, outer: ListPlace | undefined): Content {
    const { attributes } = element;
    const place = { style: attributes["style-name"] ?? outer?.style, level: (outer?.level ?? 0) + 1 };
    const design = this.#styles
      .get(place.style)
      ?.children()
      .find((each) => Number(each.attributes.level) === place.level);
    const items = element.children().map((item) => h("li", this.blocks(item, place)));
    // Numbered headings are written as lists.
    if (element.children().some((item) => item.at("h"))) return items.flatMap(({ children }) => children);
    if (!design?.attributes["num-format"]) return [h("ul", items)];
    const key = `${place.style} ${place.level}`;
    const goesOn = attributes["continue-numbering"] === "true" || attributes["continue-list"] !== undefined;
    const first = goesOn ? (this.#counts.get(key) ?? 0) + 1 : design.attributes["start-value"];
    const start = Number(element.at("list-item")?.attributes["start-value"] ?? first ?? 1);
    this.#counts.set(key, start + items.length - 1);
    return [h("ol", { start }, items)];
  }

  #table(table: Xml): Element {
    const cellOf = (cell: Xml) => {
      const { rows, columns } = spanOf(cell);
      const times = Number(cell.attributes["number-columns-repeated"] ?? 1);
      if (times > MOST_REPEATS) throw tooLarge();
      return Array.from({ length: times }, () =>
        h("td", { rowSpan: rows, colSpan: columns }, this.blocks(cell)),
      );
    };
    return h(
      "table",
      table.all("table-row").map((row) => h("tr", row.children("table-cell").flatMap(cellOf))),
    );
  }

  /** Text boxes and charts are anchored in a paragraph, and are put in `anchored` to come after it. */
  #inline(parent: Xml, anchored: Content): Content {
    const font = this.#setting(parent, "font-name");
    return parent.nodes.flatMap((node): Content => {
      if (typeof node === "string") return [text(asShown(node, font, this.#container.reading))];
      switch (node.name) {
        case "s":
          return [text(" ".repeat(Math.min(200, Number(node.attributes.c) || 1)))];
        case "tab":
          return [text("\t")];
        case "line-break":
          return [h("br")];
        case "span":
          if (this.#setting(node, "display") === "none") return this.#lose(LOST.hiddenText);
          return marked(this.#inline(node, anchored), this.#marks(node));
        case "a":
          return linked(this.#inline(node, anchored), node.attributes.href?.replace(/^#.*/, ""));
        case "note":
          return [footnote(this.blocks(node.at("note-body") ?? node))];
        case "ruby-text":
          return [h("rt", node.text)];
        case "frame":
          return this.#frame(node, anchored);
        case "annotation":
        case "custom-shape":
        case "connector":
        case "line":
        case "rect":
        case "g":
          anchored.push(...this.#block(node));
          return [];
        default:
          return this.#inline(node, anchored);
      }
    });
  }

  /** A frame holds one thing, and then pictures of it for programs that cannot show it. */
  #frame(frame: Xml, anchored: Content): Content {
    const container = this.#container;
    const [held] = frame.children("text-box", "table", "object", "object-ole", "plugin", "image");
    const part = partAt(held?.attributes.href ?? "", "");
    if (held?.name === "image")
      return picture(container.picture(part), frame.at("desc")?.text ?? frame.at("title")?.text);
    if (held?.name === "plugin") return this.#lose(LOST.media);
    if (held?.name === "text-box" || held?.name === "table") {
      anchored.push(...this.#block(held));
      return [];
    }
    const inner = partAt("content.xml", `${part.replace(/\/$/, "")}/x`);
    if (part === "" || !container.has(inner)) return held ? this.#lose(LOST.objects) : [];
    const object = container.xml(inner);
    if (object.name === "math")
      return formula(
        texOfMathml(container.text(inner)),
        object.attributes.display === "block" && frame.attributes["anchor-type"] !== "as-char",
      );
    const chart = object.at("body", "chart", "chart");
    const numbers = chart?.at("table");
    if (!chart || !numbers) return this.#lose(LOST.objects);
    anchored.push(
      h(
        "p",
        `Chart: ${chart
          .all("title")
          .map(({ text }) => text)
          .join("; ")}`,
      ),
      this.#table(numbers),
    );
    return this.#lose(LOST.charts);
  }

  #marks(element: Xml): Marks {
    const position = this.#setting(element, "text-position") ?? "0";
    return {
      struck: (this.#setting(element, "text-line-through-style") ?? "none") !== "none",
      raised: position.startsWith("super") || Number.parseFloat(position) > 0,
      lowered: position.startsWith("sub") || Number.parseFloat(position) < 0,
      bold: this.#setting(element, "font-weight") === "bold",
      italic: this.#setting(element, "font-style") === "italic",
      code: /^Source_(?:20_)?Text$/.test(element.attributes["style-name"] ?? ""),
    };
  }

  /** An element's style, and those that it is based on. */
  #chain({ attributes }: Xml): Xml[] {
    const chain: Xml[] = [];
    for (
      let style = this.#styles.get(attributes["style-name"] ?? "");
      style && chain.length < DEEPEST_STYLE;
      style = this.#styles.get(style.attributes["parent-style-name"] ?? "")
    )
      chain.push(style);
    return chain;
  }

  #setting(element: Xml, name: string): string | undefined {
    return this.#chain(element)
      .flatMap((style) => style.children())
      .find(({ attributes }) => name in attributes)?.attributes[name];
  }

  #lose(what: string): [] {
    this.#container.reading.lose(what);
    return [];
  }
}

interface ListPlace {
  style: string | undefined;
  level: number;
}

/** One element may stand for a million like rows. Gives the stretch of each. */
function repeated(elements: Xml[], what: "rows" | "columns") {
  let to = 0;
  return elements.map((element) => {
    const from = to;
    to += Number(element.attributes[`number-${what}-repeated`] ?? 1);
    return { element, from, to };
  });
}

function spanOf({ attributes }: Xml) {
  const spanned = (what: string) => Math.max(1, Number(attributes[`number-${what}-spanned`]) || 1);
  return { rows: spanned("rows"), columns: spanned("columns") };
}
