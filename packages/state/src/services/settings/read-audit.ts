import type { Prisma } from "@dogear/db";
import { stringify } from "csv-stringify/sync";
import { z } from "zod";
import { AUDIT_ACTIONS } from "../../store/log/audit-actions.ts";
import type { Reader } from "../../store/log/log.ts";
import { storableText } from "../../store/values/storable-text.ts";

const words = z.string().trim().max(200).optional();
const moment = z.iso.datetime({ offset: true }).optional();

/** `actor` and `subject` match any part, in any case. `until` is exclusive. */
export const auditFilterSchema = z.object({
  actor: words,
  action: z.enum(AUDIT_ACTIONS).optional(),
  subject: words,
  since: moment,
  until: moment,
});
export type AuditFilter = z.infer<typeof auditFilterSchema>;

export interface AuditLine {
  id: number;
  at: Date;
  actor: string;
  action: string;
  subject: string;
  detail: string;
}

function containing(text: string | undefined) {
  if (!text) return undefined;
  return { contains: storableText(text).replace(/[\\%_]/g, "\\$&"), mode: "insensitive" } as const;
}

function whereOf({ actor, action, subject, since, until }: AuditFilter): Prisma.AuditEntryWhereInput {
  return {
    actor: containing(actor),
    action,
    subject: containing(subject),
    createdAt: { gte: since, lt: until },
  };
}

/** Newest first. `next` is the `before` of the following page, which new entries never shift. */
export async function readAudit(
  db: Reader,
  filter: AuditFilter,
  { before, limit }: { before?: number | undefined; limit: number },
): Promise<{ entries: AuditLine[]; next: number | undefined }> {
  const rows = await db.auditEntry.findMany({
    where: { ...whereOf(filter), id: { lt: before } },
    orderBy: { id: "desc" },
    take: limit + 1,
  });
  const entries = rows
    .slice(0, limit)
    .map(({ id, createdAt, ...rest }) => ({ id: Number(id), at: createdAt, ...rest }));
  return { entries, next: rows.length > limit ? entries.at(-1)?.id : undefined };
}

/** How many entries each action has under the other filters. */
export async function countAudit(
  db: Reader,
  filter: AuditFilter,
): Promise<{ action: string; count: number }[]> {
  const where = whereOf({ ...filter, action: undefined });
  const rows = await db.auditEntry.groupBy({
    by: ["action"],
    where,
    _count: true,
    orderBy: { action: "asc" },
  });
  return rows.map(({ action, _count }) => ({ action, count: _count }));
}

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
