import { Prisma } from "@dogear/db";
import { storableText } from "../values/storable-text.ts";
import type { AuditAction } from "./audit-actions.ts";
import type { Log, Reader } from "./log.ts";

export interface AuditFacts {
  /** Who, and from where: "ana@example.org in the dashboard", "the cleanup schedule". */
  actor: string;
  action: AuditAction;
  /** A workspace's slug, a person's address or a setting's name. */
  subject: string;
  detail?: string;
}

/** To be called in the transaction of the act itself, so that neither is recorded without the other. */
export function addAuditEntry(tx: Reader, facts: AuditFacts): Promise<void> {
  return addAuditEntries(tx, [facts]);
}

export async function addAuditEntries(tx: Reader, entries: readonly AuditFacts[]): Promise<void> {
  await tx.auditEntry.createMany({
    data: entries.map(({ actor, action, subject, detail = "" }) => ({
      action,
      actor: storableText(actor),
      subject: storableText(subject),
      detail: storableText(detail),
    })),
  });
}

/** The same, for what the log's writer does to its workspace. */
export async function audit(log: Log, action: AuditAction, detail = ""): Promise<void> {
  await log.together([auditWrite(log, action, detail)]);
}

export function auditWrite({ workspaceId, actor }: Log, action: AuditAction, detail = ""): Prisma.Sql {
  return Prisma.sql`
    INSERT INTO audit_entry (actor, action, subject, detail)
    SELECT ${actor}, ${action}, slug, ${storableText(detail)} FROM workspace WHERE id = ${workspaceId}::uuid`;
}
