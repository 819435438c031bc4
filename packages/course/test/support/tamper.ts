import type { Database } from "@dogear/db";

const COLUMNS = { revision: "content", step: "output", draft_piece: "content", checkpoint: "sha256" };

/** Changes one byte in each matching row, as a failing disk would: past the triggers that forbid updates. */
export async function flipByte(db: Database, table: keyof typeof COLUMNS, where = "true"): Promise<void> {
  const column = COLUMNS[table];
  const middle = `length(${column}) / 2`;
  await db.pool.query(`
    SET LOCAL session_replication_role = replica;
    UPDATE ${table} SET ${column} = set_byte(${column}, ${middle}, get_byte(${column}, ${middle}) # 1) WHERE ${where}`);
}

export function atRevision({ documentId, base }: { documentId: string; base: number }): string {
  return `document_id = '${documentId}' AND position = ${base}`;
}

/** What a cleanup may delete. */
export async function removeRecoveryState(db: Database): Promise<void> {
  await db.pool.query(
    "UPDATE step SET output = NULL; DELETE FROM draft_piece; DELETE FROM checkpoint WHERE kind = 'move'",
  );
}
