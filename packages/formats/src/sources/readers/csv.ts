import Papa from "papaparse";
import { withoutInlinePictures } from "./inline-pictures.ts";
import { type Reader, Unreadable } from "./reading.ts";
import { escaped, Grid } from "./tables.ts";
import { plainText, refuseSecrets } from "./text.ts";

const DELIMITERS = ["\t", ";", ",", "|"];
const SAMPLE_ROWS = 200;

/** Every value stays the text that it is, so no date or number is ever guessed at. */
export const readCsv: Reader = ({ bytes }, reading) => {
  const whole = withoutInlinePictures(plainText(bytes, reading), reading);
  refuseSecrets(whole);
  // Excel's way to name the delimiter.
  const [opening = "", named] = whole.match(/^"?sep=(.)"?\n/i) ?? [];
  const text = whole.slice(opening.length);
  const { data, errors } = Papa.parse<string[]>(text, {
    delimiter: named ?? delimiterOf(text),
    newline: "\n",
  });
  const [error] = errors;
  if (error) {
    const cause = `a quotation mark in row ${(error.row ?? 0) + 1} is not closed, so its columns cannot be told apart`;
    throw new Unreadable(cause, "Mend that row, or save the file as .xlsx, and add it again.");
  }
  const grid = new Grid();
  for (const [row, cells] of data.entries())
    for (const [column, cell] of cells.entries()) grid.set(row, column, escaped(cell));
  return grid.asSheet();
};

/** The one that cuts the most rows into equally many cells. The library's own guess is misled by a title or by 1,5. */
function delimiterOf(text: string): string {
  const agreeing = DELIMITERS.map((delimiter) => {
    const { data } = Papa.parse<string[]>(text, { delimiter, newline: "\n", preview: SAMPLE_ROWS });
    const rows: number[] = [];
    for (const { length } of data) if (length > 1) rows[length] = (rows[length] ?? 0) + 1;
    return Math.max(0, ...Object.values(rows));
  });
  return DELIMITERS[agreeing.indexOf(Math.max(...agreeing))] ?? ",";
}
