import { Prisma } from "@dogear/db";
import { addNotices, answersFor, type Within } from "./add-notices.ts";
import type { PeoplesNoticeKind } from "./notice-kinds.ts";

export interface NewNotice {
  kind: PeoplesNoticeKind;
  /** People's ids. The owners are whoever started or resumed the latest run, or else the admins. */
  to: readonly string[] | "owners";
  /** A guest has no id. Nobody is told of what they did themselves. */
  from: { id?: string | null | undefined; name: string };
  /** A path, such as `thread/ID/COMMENT`. While it is asking for someone, they are not told of it again. */
  topic: string;
  /** The name of the document. */
  about: string;
  text?: string | undefined;
  /** Where to act, after the address of the workspace's page. */
  path: string;
}

/** To be called in the transaction of the act itself, so that neither happens without the other. */
export async function notify(on: Within, { to, from, text = "", ...facts }: NewNotice): Promise<void> {
  if (to.length === 0) return;
  const named = to === "owners" ? answersFor(on.workspaceId) : Prisma.sql`p.id::text = ANY (${to}::text[])`;
  // In front, where a long name cannot push it out of sight.
  const sender = from.id ? from.name : `Guest ${from.name}`;
  await addNotices(on, Prisma.sql`${named} AND p.id::text <> ${from.id ?? ""}`, { ...facts, sender, text });
}

/** The topic, and all below it, has been dealt with: for one person, or for everyone. Its unsent mail is not sent. */
export async function settleNotices(on: Within, topic: string, only: { personId?: string | undefined } = {}) {
  await on.tx.$executeRaw`
    UPDATE notice SET settled_at = clock_timestamp()
    WHERE ${below(on, topic)} AND settled_at IS NULL
      AND person_id = coalesce(${only.personId ?? null}::uuid, person_id)`;
}

/** For a text that has been deleted: it leaves every inbox. */
export async function withdrawNotices(on: Within, topic: string): Promise<void> {
  await on.tx.$executeRaw`DELETE FROM notice WHERE ${below(on, topic)}`;
}

/** The same for all that lead to these pages, such as those of files that have become private. */
export async function withdrawNoticesAt(
  { tx, workspaceId }: Within,
  pages: readonly string[],
): Promise<void> {
  await tx.$executeRaw`
    DELETE FROM notice WHERE workspace_id = ${workspaceId}::uuid AND split_part(path, '?', 1) = ANY (${pages}::text[])`;
}

function below({ workspaceId }: Within, topic: string): Prisma.Sql {
  return Prisma.sql`workspace_id = ${workspaceId}::uuid AND starts_with(topic || '/', ${`${topic}/`})`;
}
