import { h } from "hastscript";
import { format, getFormatFromId, isDateFormat } from "numfmt";
import { marked, text } from "../markup.ts";
import { LOST, type Reader } from "../reading.ts";
import { escaped, Grid, sheetOf } from "../tables.ts";
import { markdownOf } from "../to-markdown.ts";
import { isOn, type Xml } from "../xml.ts";
import { shapesIn } from "./drawings.ts";
import { openMainPart, type Part } from "./part.ts";

/** Excel shows these as the reader's own country writes dates, and 01/02 would be anybody's guess. */
const LOCAL_DATES: Record<string, string> = { 14: "yyyy-mm-dd", 22: "yyyy-mm-dd hh:mm" };
const DAYS_FROM_1900_TO_1904 = 1_462;

export const readWorkbook: Reader = async (file, reading) => {
  const book = await openMainPart(file, reading, "xl/workbook.xml", "workbook");
  const shown = cellReader(book);
  const sheets = (book.xml.at("sheets")?.children() ?? []).map(({ attributes: { id, name = "", state } }) => {
    reading.place = `sheet ${name}`;
    if (state === "hidden" || state === "veryHidden") return reading.lose(LOST.hiddenSheets);
    const sheet = book.part(id);
    if (!sheet) throw new Error(`The sheet ${name} is missing.`);
    if (sheet.related("comments").length > 0) reading.lose(LOST.comments);
    if (sheet.xml.at("oleObjects")) reading.lose(LOST.objects);
    const drawings = sheet.related("drawing").flatMap((drawing) => shapesIn(drawing.xml, drawing));
    return sheetOf(name, gridOf(sheet, shown), markdownOf(drawings));
  });
  return sheets.filter(Boolean).join("\n\n");
};

function gridOf(sheet: Part, shown: (cell: Xml) => string): Grid {
  const { xml, reading } = sheet;
  const hiddenColumns = (xml.at("cols")?.children() ?? [])
    .map(({ attributes }) => attributes)
    .filter(({ hidden }) => isOn(hidden));
  const links = new Map(
    xml
      .at("hyperlinks")
      ?.children()
      .map(({ attributes: { ref, id } }) => [ref, sheet.address(id)]),
  );
  const grid = new Grid();
  let row = 0;
  for (const line of xml.at("sheetData")?.children() ?? []) {
    row = Number(line.attributes.r ?? row + 1);
    let column = 0;
    for (const cell of line.children("c")) {
      const { r: reference } = cell.attributes;
      column = reference ? placeOf(reference).column : column + 1;
      const markdown = shown(cell);
      if (markdown === "") continue;
      const address = links.get(reference);
      if (
        isOn(line.attributes.hidden) ||
        hiddenColumns.some(({ min, max }) => Number(min) <= column && column <= Number(max))
      )
        reading.lose(LOST.hiddenCells);
      else grid.set(row, column, address ? `[${markdown}](<${address}>)` : markdown);
    }
  }
  for (const { attributes } of xml.at("mergeCells")?.children() ?? []) {
    const [from, to] = (attributes.ref ?? "").split(":").map(placeOf);
    const markdown = from && grid.get(from.row, from.column);
    if (!markdown || !to) continue;
    const span = {
      rows: Math.max(1, Math.min(to.row, row) - from.row + 1),
      columns: Math.max(1, to.column - from.column + 1),
    };
    grid.set(from.row, from.column, markdown, span);
  }
  return grid;
}

/** Of a reference such as "AB12". */
function placeOf(reference: string): { row: number; column: number } {
  const letters = [...reference.replace(/[^A-Z]/g, "")];
  const column = letters.reduce((sum, letter) => sum * 26 + letter.charCodeAt(0) - 64, 0);
  return { row: Number(reference.replace(/\D/g, "")), column };
}

/** Gives a cell as Excel displays it: 0.15 as 15%, and 45292 as a date. */
function cellReader(book: Part): (cell: Xml) => string {
  const strings = book.only("sharedStrings")?.xml.children("si").map(stringOf) ?? [];
  const styleSheet = book.only("styles")?.xml;
  const fonts = styleSheet?.at("fonts")?.children() ?? [];
  const patterns = new Map(
    styleSheet
      ?.at("numFmts")
      ?.children()
      .map(({ attributes }) => [attributes.numFmtId, attributes.formatCode]),
  );
  const startsIn1904 = isOn(book.xml.at("workbookPr")?.attributes.date1904);
  const styles = styleSheet
    ?.at("cellXfs")
    ?.children()
    .map(({ attributes: { numFmtId = "0", fontId } }) => {
      const pattern =
        patterns.get(numFmtId) ?? LOCAL_DATES[numFmtId] ?? (getFormatFromId(Number(numFmtId)) || "General");
      const shift =
        startsIn1904 && isDateFormat(pattern) && /[dy]/i.test(pattern) ? DAYS_FROM_1900_TO_1904 : 0;
      return { pattern, shift, struck: isStruck(fonts[Number(fontId)]) };
    });

  return (cell) => {
    const { pattern = "General", shift = 0, struck } = styles?.[Number(cell.attributes.s ?? 0)] ?? {};
    const type = cell.attributes.t ?? "n";
    const value = cell.at("v")?.text ?? "";
    const formula = cell.at("f")?.text;
    let markdown = escaped(value);
    if (type === "inlineStr") markdown = stringOf(cell.at("is") ?? cell);
    else if (value === "" && formula && type !== "str") {
      book.reading.lose("Formulas that were saved without their results are shown as formulas");
      markdown = escaped(`=${formula}`);
    } else if (value === "") return "";
    else if (type === "s") markdown = strings[Number(value)] ?? "";
    else if (type === "b") markdown = isOn(value) ? "TRUE" : "FALSE";
    else if (type === "n") markdown = escaped(displayed(Number(value) + shift, pattern));
    if (cell.attributes.vm) book.reading.lose("Pictures inside cells were left out");
    return struck && markdown !== "" ? `~~${markdown}~~` : markdown;
  };
}

/** Excel rounds a number without a format to fit its column, but knows fifteen digits of it. */
function displayed(number: number, pattern: string): string {
  const whole = String(Number(number.toPrecision(15)));
  return pattern === "General"
    ? whole
    : format(pattern, number, { throws: false, invalid: whole, overflow: whole }).replace(/\s+/g, " ");
}

function isStruck(font: Xml | undefined): boolean {
  return font?.at("strike") !== undefined && isOn(font.value("strike") ?? "1");
}

function stringOf(item: Xml): string {
  const wordsOf = (run: Xml) =>
    (run.at("t")?.text ?? "").replace(/_x([\dA-F]{4})_/g, (_, code: string) =>
      String.fromCharCode(Number.parseInt(code, 16)),
    );
  const runs = item.children("r");
  if (runs.length === 0) return escaped(wordsOf(item));
  const content = runs.flatMap((run) => {
    const height = run.value("rPr", "vertAlign");
    return marked([text(wordsOf(run))], {
      struck: isStruck(run.at("rPr")),
      raised: height === "superscript",
      lowered: height === "subscript",
    });
  });
  return markdownOf([h("p", content)]);
}
