import type { Element } from "hast";
import { h } from "hastscript";
import { type Container, partAt } from "../container.ts";
import { nestLists, type Paragraph, spelled, TICK } from "../lists.ts";
import {
  type Content,
  footnote,
  formula,
  isTag,
  joinCode,
  linked,
  marked,
  picture,
  text,
} from "../markup.ts";
import { texOfMathml } from "../mathml.ts";
import { LOST, tooLarge } from "../reading.ts";
import { asShown } from "../symbol-fonts.ts";
import { isOn, type Xml } from "../xml.ts";
import type { Styles } from "./styles.ts";

const MOST_REPEATS = 10_000;
const SHAPE_MARGINS = ["page-number", "date-time", "footer", "header"];

const TAGS = Object.entries({
  h1: /\bTitle\b/,
  pre: /Preformatted|Source_20_Code/,
  figcaption: /Caption/,
  blockquote: /Quotations/,
});

interface ListPlace {
  style: string | undefined;
  level: number;
}

/** Reads the paragraphs, lists, tables and frames that text, slides and sheets all have. */
export class Contents {
  readonly #container: Container;
  readonly #styles: Styles;
  /** The last numbers of each style of list, by level, for a list that goes on after a paragraph. */
  readonly #counts = new Map<string | undefined, number[]>();

  constructor(container: Container, styles: Styles) {
    this.#container = container;
    this.#styles = styles;
  }

  blocks(elements: Xml[]): Content {
    const paragraphs = elements.flatMap((element) =>
      element.name === "list" ? this.#items(element) : this.#block(element).map((block) => ({ block })),
    );
    return joinCode(nestLists(paragraphs));
  }

  #block(element: Xml): Content {
    const { name, attributes } = element;
    if (attributes.display === "none" || this.#styles.isHidden(element)) return this.#lose(LOST.hiddenText);
    if (SHAPE_MARGINS.includes(attributes.class ?? "")) return [];
    const anchored: Content = [];
    switch (name) {
      case "p":
      case "h": {
        const content = this.inline(element, anchored);
        const names = this.#styles.names(element);
        const [tag = "p"] = TAGS.find(([, named]) => named.test(names)) ?? [];
        const depth = Math.min(6, Number(attributes["outline-level"]) || 1);
        return [
          ...(content.length > 0 || tag === "pre" ? [h(name === "h" ? `h${depth}` : tag, content)] : []),
          ...anchored,
        ];
      }
      case "table":
        return [this.#table(element)];
      case "frame":
        return [h("p", this.#frame(element, anchored)), ...anchored];
      case "tracked-changes":
        return element.children().length > 0 ? this.#lose(LOST.changes) : [];
      case "annotation":
        return this.#lose(LOST.comments);
      case "table-of-content":
        return this.#lose(LOST.contents);
      case "line":
      case "connector":
        return [...this.#lose(LOST.lines), ...this.blocks(element.children())];
      default:
        return this.blocks(element.children());
    }
  }

  /** An item of a deeper level often comes as a list of its own, inside an item that is otherwise empty. */
  #items(list: Xml, outer?: ListPlace): Paragraph[] {
    const {
      "style-name": style = outer?.style,
      "continue-numbering": goesOn,
      "continue-list": after,
    } = list.attributes;
    const level = outer ? outer.level + 1 : 0;
    const {
      "num-format": first,
      "start-value": start = "1",
      "bullet-char": bullet = "",
    } = this.#styles.ofList(style, level);
    const counts = outer || isOn(goesOn) || after ? (this.#counts.get(style) ?? []) : [];
    this.#counts.set(style, counts);
    return list.children().flatMap((item): Paragraph[] => {
      const own = this.blocks(item.children().filter(({ name }) => name !== "list"));
      const deeper = () => item.children("list").flatMap((each) => this.#items(each, { style, level }));
      // Numbered headings are written as lists too.
      if (own.length === 0 || item.at("h")) return [...own.map((block) => ({ block })), ...deeper()];
      const number = Number(item.attributes["start-value"] ?? (counts[level] ?? Number(start) - 1) + 1);
      counts.length = level;
      counts[level] = number;
      const label = first && first !== "1" ? `${spelled(number, first)}.` : TICK.exec(bullet)?.[0];
      if (label && isTag(own[0], "p")) own[0].children.unshift(text(`${label} `));
      return [
        { block: h("div", own), item: { level, number: first === "1" ? number : undefined } },
        ...deeper(),
      ];
    });
  }

  #table(table: Xml): Element {
    const cellOf = (cell: Xml) => {
      const { rows, columns } = spanOf(cell);
      const times = Number(cell.attributes["number-columns-repeated"] ?? 1);
      if (times > MOST_REPEATS) throw tooLarge();
      return Array.from({ length: times }, () =>
        h("td", { rowSpan: rows, colSpan: columns }, this.blocks(cell.children())),
      );
    };
    return h(
      "table",
      table.all("table-row").map((row) => h("tr", row.children("table-cell").flatMap(cellOf))),
    );
  }

  /** Text boxes and charts are anchored in a paragraph, and are put in `anchored` to come after it. */
  inline(parent: Xml, anchored: Content, isInStruck = false): Content {
    const struck = this.#styles.marks(parent).struck ?? isInStruck;
    const inside = (node: Xml) => this.inline(node, anchored, struck);
    const font = this.#styles.setting(parent, "font-name");
    // A line end at the edge of a paragraph is only the layout of its XML.
    const isLayout = (node: string, at: number) =>
      parent.name === "p" && /^\n\s*$/.test(node) && (at === 0 || at === parent.nodes.length - 1);
    return parent.nodes.flatMap((node, at): Content => {
      if (typeof node === "string")
        return isLayout(node, at)
          ? []
          : marked([text(asShown(node, font, this.#container.reading))], { struck });
      switch (node.name) {
        case "s":
          return marked([text(" ".repeat(Math.min(200, Number(node.attributes.c) || 1)))], { struck });
        case "tab":
          return [text("\t")];
        case "line-break":
          return [h("br")];
        case "span":
          if (this.#styles.isHidden(node)) return this.#lose(LOST.hiddenText);
          return marked(inside(node), { ...this.#styles.marks(node), struck: false });
        case "a":
          return linked(inside(node), node.attributes.href?.replace(/^#.*/, ""));
        case "note":
          return [footnote(this.blocks(node.children("note-body")))];
        case "ruby-text":
          return [h("rt", node.text)];
        case "frame":
          return marked(this.#frame(node, anchored), { struck });
        case "annotation":
        case "custom-shape":
        case "connector":
        case "line":
        case "rect":
        case "g":
          anchored.push(...this.#block(node));
          return [];
        default:
          return inside(node);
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
    const inner = partAt(`${part}/content.xml`, "");
    if (part === "" || !container.has(inner)) return held ? this.#lose(LOST.objects) : [];
    const object = container.xml(inner);
    if (object.name === "math")
      return formula(
        texOfMathml(container.text(inner), container.reading),
        object.attributes.display === "block" && frame.attributes["anchor-type"] !== "as-char",
      );
    const chart = object.at("body", "chart", "chart");
    const numbers = chart?.at("table");
    if (!chart || !numbers) return this.#lose(LOST.objects);
    const titles = chart.all("title").map((title) => title.text);
    anchored.push(h("p", `Chart: ${titles.join("; ")}`), this.#table(numbers));
    return this.#lose(LOST.charts);
  }

  #lose(what: string): [] {
    this.#container.reading.lose(what);
    return [];
  }
}

export function spanOf({ attributes }: Xml) {
  const spanned = (what: string) => Math.max(1, Number(attributes[`number-${what}-spanned`]) || 1);
  return { rows: spanned("rows"), columns: spanned("columns") };
}
