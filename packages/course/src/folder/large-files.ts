import type { Transaction } from "@dogear/db";
import type { Reader } from "@dogear/state";
import { z } from "zod";
import type { SizedFile } from "../reading/too-large.ts";
import type { Link } from "./link.ts";

const listSchema = z.array(z.object({ path: z.string(), size: z.number() }));

/** Records which files stay in a folder for their size, so that a dashboard on any machine can list them. */
export async function noteTooLarge(
  tx: Transaction,
  { id }: Link,
  files: readonly SizedFile[],
): Promise<void> {
  const tooLarge = JSON.stringify(files);
  await tx.linkedFolder.updateMany({ where: { id, NOT: { tooLarge } }, data: { tooLarge } });
}

/** What a course's folders held, when each was last read, that is too large to store. */
export async function listTooLarge(db: Reader, courseId: string): Promise<SizedFile[]> {
  const folders = await db.linkedFolder.findMany({
    where: { workspaceId: courseId },
    orderBy: { id: "asc" },
  });
  const files = folders.flatMap(({ tooLarge }) => listSchema.parse(JSON.parse(tooLarge)));
  return [...new Map(files.map((file) => [file.path, file])).values()];
}
