import { LIMITS } from "../../limits.ts";
import { placeMark, tooLarge } from "./reading.ts";

/** A longer text is written once, however many cells it spans. */
const LONGEST_REPEATED = 200;
const MOST_CELLS = 5_000_000;

/** The cells of a table or a sheet, as Markdown, by row and column. Only what is filled takes room. */
export class Grid {
  readonly #rows = new Map<number, Map<number, string>>();
  #cells = 0;
  #characters = 0;

  get(row: number, column: number): string | undefined {
    return this.#rows.get(row)?.get(column);
  }

  /** Markdown has no merged cells, so each cell that one covers repeats it: every row then reads on its own. */
  set(row: number, column: number, markdown: string, { rows = 1, columns = 1 } = {}): void {
    const repeated = markdown.length <= LONGEST_REPEATED ? markdown : "";
    this.#cells += rows * columns;
    this.#characters += markdown.length + repeated.length * (rows * columns - 1);
    if (this.#cells > MOST_CELLS || this.#characters > LIMITS.fileBytes) throw tooLarge();
    for (let down = 0; down < rows; down++) {
      const cells = this.#rows.get(row + down) ?? new Map<number, string>();
      this.#rows.set(row + down, cells);
      for (let across = 0; across < columns; across++)
        cells.set(column + across, down + across === 0 ? markdown : repeated);
    }
  }

  /** Leaves out the rows and columns that are blank all through. */
  #filled(): string[][] {
    const rows = [...this.#rows].sort(([a], [b]) => a - b).map(([, cells]) => cells);
    const used = new Set<number>();
    for (const cells of rows) for (const [column, cell] of cells) if (cell !== "") used.add(column);
    if (used.size * rows.length > MOST_CELLS) throw tooLarge();
    const columns = [...used].sort((a, b) => a - b);
    return rows.map((cells) => columns.map((at) => cells.get(at) ?? "")).filter((row) => row.some(Boolean));
  }

  asTable(): string {
    return tableOf(this.#filled());
  }

  /** A title above a sheet's table does not name its columns. A row that opens with a blank corner does. */
  asSheet(): string {
    const rows = this.#filled();
    const header = rows.findIndex((row) => row[0] === "" || new Set(row.filter(Boolean)).size > 1);
    const titles = rows.splice(0, Math.max(0, header)).map((row) => row[0]?.replace(/^[#>+-]/, "\\$&"));
    return [...titles, tableOf(rows)].join("\n\n");
  }
}

function tableOf([header, ...body]: string[][]): string {
  if (!header) return "";
  const cellOf = (cell: string) => cell.replaceAll("|", "\\|").replace(/\\?\n+/g, "<br>");
  return [header, header.map(() => "---"), ...body]
    .map((row) => `| ${row.map(cellOf).join(" | ")} |`)
    .join("\n");
}

/** Plain text as Markdown within a line. */
export function escaped(words: string): string {
  return words
    .trim()
    .replace(/[\\*`]|~(?=~)|<(?=[a-z/!?])|\](?=[([])|&(?=#?\w+;)|(?<![\p{L}\d])_/giu, "\\$&");
}

/** One sheet of a spreadsheet, with what is drawn on it. An empty one gives nothing. */
export function sheetOf(name: string, grid: Grid, drawings: string): string {
  const blocks = [grid.asSheet(), drawings].filter(Boolean);
  return blocks.length === 0 ? "" : [placeMark("sheet", name), `## ${escaped(name)}`, ...blocks].join("\n\n");
}
