import type { Element } from "hast";
import { toString as wordsOf } from "hast-util-to-string";
import { h } from "hastscript";
import { nestLists, type Paragraph } from "../lists.ts";
import {
  type Content,
  FIXED_WIDTH_FONT,
  footnote,
  isTag,
  joinCode,
  linked,
  marked,
  picture,
  text,
} from "../markup.ts";
import { LOST, type Reader } from "../reading.ts";
import { asShown } from "../symbol-fonts.ts";
import { markdownOf } from "../to-markdown.ts";
import type { Xml } from "../xml.ts";
import { graphicOf } from "./drawings.ts";
import { equation } from "./equations.ts";
import { openMainPart, type Part } from "./part.ts";
import { heightByHand, Numbering, Settings, Styles } from "./word-styles.ts";

// The libraries that convert Word files drop equations, charts and the numbers of lists, and do not say so.

export const readWord: Reader = async (file, reading) => {
  const part = await openMainPart(file, reading, "word/document.xml", "document");
  const notes = new Map<string, { note: Xml; part: Part }>();
  for (const kind of ["footnote", "endnote"]) {
    const list = part.only(`${kind}s`);
    for (const note of list?.xml.children() ?? [])
      if (list) notes.set(`${kind}Reference ${note.attributes.id}`, { note, part: list });
  }
  const margins = [...part.related("header"), ...part.related("footer")];
  if (margins.some(({ xml }) => xml.all("t").some(({ text }) => /\p{L}/u.test(text))))
    reading.lose(LOST.margins);
  const story = { part, notes, styles: new Styles(part), numbering: new Numbering(part) };
  return markdownOf(blocksOf(part.xml, story));
};

/** The body, or a footnote: a run of paragraphs, with what is needed to read them. */
interface Story {
  part: Part;
  styles: Styles;
  numbering: Numbering;
  notes: Map<string, { note: Xml; part: Part }>;
}

/** One paragraph, while its runs are read. */
interface Line extends Story {
  words: string;
  /** What its style says of every run. */
  inherited: (Xml | undefined)[];
  /** Text boxes and charts are anchored in a paragraph, and come after it. */
  anchored: Content;
  /** The instructions of the fields that are open. */
  fields: string[];
}

function blocksOf(parent: Xml, story: Story): Content {
  return joinCode(nestLists(paragraphsIn(parent, story)));
}

function paragraphsIn(parent: Xml, story: Story): Paragraph[] {
  return withRunOnsJoined(parent.children()).flatMap((child): Paragraph[] => {
    if (child.name === "p") return paragraphOf(child, story);
    if (child.name === "tbl") return [{ block: tableOf(child, story) }];
    if (child.name === "oMathPara" || child.name === "oMath") return [{ block: h("p", equation(child)) }];
    if (child.name === "altChunk") return lose(story, LOST.objects);
    return isDeletion(child) ? lose(story, LOST.changes) : paragraphsIn(child, story);
  });
}

/** A paragraph whose end was deleted, or that is only a large first letter, is the start of the next. */
function withRunOnsJoined(elements: Xml[]): Xml[] {
  const carried: Xml[] = [];
  return elements.flatMap((element, at) => {
    const { dropCap = "none" } = element.at("pPr", "framePr")?.attributes ?? {};
    const runsOn = dropCap !== "none" || element.at("pPr", "rPr")?.children().some(isDeletion);
    if (runsOn && elements[at + 1]?.name === "p") {
      carried.push(...element.children().filter(({ name }) => name !== "pPr"));
      return [];
    }
    element.nodes.unshift(...carried.splice(0));
    return [element];
  });
}

function lose({ part }: Story, what: string): [] {
  part.reading.lose(what);
  return [];
}

function isDeletion({ name }: Xml): boolean {
  return name === "del" || name === "moveFrom";
}

function paragraphOf(paragraph: Xml, story: Story): Paragraph[] {
  const styleId = paragraph.value("pPr", "pStyle");
  const chain = story.styles.chain(styleId);
  const style = story.styles.nameOf(styleId);
  if (/^toc ?\d/.test(style)) return lose(story, LOST.contents);
  const settings = new Settings([paragraph, ...chain].map((each) => each.at("pPr")));
  const line: Line = {
    ...story,
    words: paragraph.text,
    inherited: chain.map((each) => each.at("rPr")),
    anchored: [],
    fields: [],
  };
  const content = inlineOf(paragraph, line);
  const anchored = line.anchored.map((block) => ({ block }));
  const isCodeStyle = /\bcode\b|preformatted/.test(style);
  if (!isCodeStyle && content.every(isBlank)) {
    // An empty item still has its number, unless it was deleted.
    if (!paragraph.at("pPr", "rPr")?.children().some(isDeletion)) story.numbering.next(settings);
    return anchored;
  }

  const numbered = story.numbering.next(settings);
  const depth =
    style === "title"
      ? 1
      : Number(style.match(/^heading ?(\d)$/)?.[1] ?? Number(settings.value("outlineLvl") ?? 9) + 1);
  const label = numbered?.label ? [text(`${numbered.label} `)] : [];
  if (depth <= 9) return [{ block: h(`h${Math.min(6, depth)}`, label, content) }, ...anchored];
  if (numbered)
    return [
      { block: h("p", numbered.number === undefined ? label : [], content), item: numbered },
      ...anchored,
    ];
  const isCode = content.every(
    (node) =>
      isTag(node, "code") ||
      isBlank(node) ||
      (isCodeStyle && !isTag(node, "del", "sup", "sub", "img", "x-footnote")),
  );
  if (isCode) return [{ block: h("pre", content.map(codeOf)) }, ...anchored];
  const tag = style.endsWith("caption") ? "figcaption" : /quote|block text/.test(style) ? "blockquote" : "p";
  return [{ block: h(tag, content) }, ...anchored];
}

function isBlank(node: Content[number]): boolean {
  return node.type === "element"
    ? node.tagName !== "img" && node.children.every(isBlank)
    : wordsOf(node).trim() === "";
}

function codeOf(node: Content[number]): string {
  if (isTag(node, "br")) return "\n";
  return node.type === "element" ? node.children.map(codeOf).join("") : wordsOf(node);
}

function inlineOf(parent: Xml, line: Line): Content {
  return parent.children().flatMap((child): Content => {
    if (isDeletion(child)) return lose(line, LOST.changes);
    switch (child.name) {
      case "pPr":
        return [];
      case "r":
        return runOf(child, line);
      case "oMath":
      case "oMathPara":
        return equation(child);
      case "hyperlink":
        return linked(inlineOf(child, line), line.part.address(child.attributes.id));
      case "fldSimple":
        return linked(inlineOf(child, line), addressIn(child.attributes.instr));
      case "ins":
        return [...lose(line, LOST.changes), ...inlineOf(child, line)];
      default:
        return inlineOf(child, line);
    }
  });
}

function runOf(run: Xml, line: Line): Content {
  const styleId = run.value("rPr", "rStyle");
  const layers = [run, ...line.styles.chain(styleId)].map((each) => each.at("rPr"));
  // A heading's bold is its style's, and says nothing of a word.
  const own = new Settings(layers);
  const settings = new Settings([...layers, ...line.inherited]);
  if (settings.isOn("vanish")) return run.at("t") ? lose(line, LOST.hiddenText) : [];
  const font = settings.at("rFonts")?.attributes.ascii;
  const content = run.children().flatMap((child) => runPartOf(child, font, line));
  const height =
    settings.value("vertAlign") ?? (run.text === line.words ? undefined : heightByHand(run, own));
  const marks = {
    struck: settings.isOn("strike") || settings.isOn("dstrike"),
    raised: height === "superscript",
    lowered: height === "subscript",
    bold: own.isOn("b"),
    italic: own.isOn("i"),
    code: FIXED_WIDTH_FONT.test(font ?? "") && run.at("t") !== undefined,
  };
  const isWords = content.every((node) => node.type === "text" || isTag(node, "br"));
  const address = addressIn(line.fields.at(-1));
  return content.length === 0
    ? []
    : linked(marked(content, isWords ? marks : { ...marks, code: false }), address);
}

function addressIn(field: string | undefined): string | undefined {
  return field?.match(/^\s*HYPERLINK\s+"([^"]+)"/)?.[1];
}

function runPartOf(element: Xml, font: string | undefined, line: Line): Content {
  const { part, fields } = line;
  const { name, attributes } = element;
  switch (name) {
    case "t":
      return [text(asShown(element.text, font, part.reading))];
    case "sym":
    case "symEx":
      return [
        text(
          asShown(
            String.fromCodePoint(Number.parseInt(attributes.char ?? "20", 16)),
            attributes.font,
            part.reading,
          ),
        ),
      ];
    case "tab":
    case "ptab":
      return [text("\t")];
    case "br":
    case "cr":
      return [attributes.type === "page" ? text(" ") : h("br")];
    case "noBreakHyphen":
      return [text("-")];
    case "ruby":
      return [...inlineOf(element.at("rubyBase") ?? element, line), h("rt", element.at("rt")?.text)];
    case "fldChar": {
      if (attributes.fldCharType === "begin") fields.push("");
      if (attributes.fldCharType === "end") fields.pop();
      const box = element.at("ffData", "checkBox");
      return box
        ? [text(new Settings([box]).isOn(box.at("checked") ? "checked" : "default") ? "☒" : "☐")]
        : [];
    }
    case "instrText":
      fields.push((fields.pop() ?? "") + element.text);
      return [];
    case "footnoteReference":
    case "endnoteReference": {
      const found = line.notes.get(`${name} ${attributes.id}`);
      return found ? [footnote(blocksOf(found.note, { ...line, part: found.part, notes: new Map() }))] : [];
    }
    case "commentReference":
      return lose(line, LOST.comments);
    case "object":
      if (!element.at("OLEObject")?.attributes.ProgID?.startsWith("Equation"))
        return lose(line, LOST.objects);
      return [...lose(line, LOST.oldEquations), text("(an equation that could not be read)")];
    case "drawing":
    case "pict":
      return drawingOf(element, line);
    default:
      return [];
  }
}

function drawingOf(drawing: Xml, line: Line): Content {
  const { part, anchored } = line;
  const [described] = drawing.all("docPr", "shape");
  const { descr, title, alt } = described?.attributes ?? {};
  const found = drawing.all("txbxContent", "blip", "imagedata", "chart", "relIds");
  if (found.length === 0) return [...lose(line, LOST.lines), ...picture(undefined, descr)];
  return found.flatMap((element) => {
    const { name, attributes } = element;
    if (name === "blip" || name === "imagedata")
      return picture(part.picture(attributes.embed ?? attributes.id), descr || alt || title);
    const data = name === "txbxContent" ? undefined : drawing.all("graphicData")[0];
    anchored.push(...(data ? graphicOf(data, part) : blocksOf(element, line)));
    return [];
  });
}

function tableOf(table: Xml, story: Story): Element {
  /** The cell that began in each column, which those below it may be merged into. */
  const above = new Map<number, Element>();
  const rows = table.all("tr").flatMap((row) => {
    if (row.at("trPr", "del")) return lose(story, LOST.changes);
    let column = Number(row.value("trPr", "gridBefore") ?? 0);
    const cells = column > 0 ? [h("td", { colSpan: column })] : [];
    for (const cell of row.all("tc")) {
      const colSpan = Number(cell.value("tcPr", "gridSpan") ?? 1);
      const continues = (name: string) => cell.at("tcPr", name) && cell.value("tcPr", name) !== "restart";
      const [upper, left] = [above.get(column)?.properties, cells.at(-1)?.properties];
      if (upper && continues("vMerge")) upper.rowSpan = Number(upper.rowSpan ?? 1) + 1;
      else if (left && continues("hMerge")) left.colSpan = Number(left.colSpan) + colSpan;
      else {
        const blocks = cell.at("tcPr", "cellDel") ? lose(story, LOST.changes) : blocksOf(cell, story);
        const made = h("td", { colSpan }, blocks);
        cells.push(made);
        above.set(column, made);
      }
      column += colSpan;
    }
    return h("tr", cells);
  });
  return h("table", rows);
}
