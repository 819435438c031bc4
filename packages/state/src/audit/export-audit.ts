import { stringify } from "csv-stringify/sync";
import type { Reader } from "../log/log.ts";
import { type AuditFilter, readAudit } from "./read-audit.ts";

const PAGE_ROWS = 5000;

/** Every entry that matches, as CSV. A cell that a spreadsheet would run as a formula gets a leading apostrophe. */
export async function exportAudit(db: Reader, filter: AuditFilter): Promise<string> {
  const parts = [
    stringify([["time", "who", "action", "subject", "detail"]], { bom: true, record_delimiter: "windows" }),
  ];
  let before: number | undefined;
  do {
    const { entries, next } = await readAudit(db, filter, { before, limit: PAGE_ROWS });
    // Some spreadsheets trim a cell before they look at it.
    const rows = entries.map(({ at, actor, action, subject, detail }) =>
      [at.toISOString(), actor, action, subject, detail].map((cell) => cell.trimStart()),
    );
    parts.push(stringify(rows, { escape_formulas: true, quoted: true, record_delimiter: "windows" }));
    before = next;
  } while (before !== undefined);
  return parts.join("");
}
