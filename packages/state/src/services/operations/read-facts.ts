import type { Reader } from "../../store/log/log.ts";

/** What is true of a workspace whatever its documents and runs say. */
export interface WorkspaceFacts {
  archived: boolean;
  /** The slug of the workspace that it is a fork of. */
  forkedFrom: string | null;
}

export async function readFacts(db: Reader, id: string): Promise<WorkspaceFacts> {
  const found = await db.workspace.findFirst({
    where: { id },
    select: { archivedAt: true, forkedFrom: true },
  });
  return { archived: Boolean(found?.archivedAt), forkedFrom: found?.forkedFrom ?? null };
}
