import { Prisma } from "@dogear/db";
import { z } from "zod";
import type { Reader } from "../../store/log/log.ts";
import { NOTICE_KINDS } from "../../store/notices/notice-kinds.ts";

const noticeSchema = z.object({
  id: z.string(),
  kind: z.enum(NOTICE_KINDS),
  sender: z.string(),
  about: z.string(),
  text: z.string(),
  path: z.string(),
  createdAt: z.date(),
  asks: z.boolean(),
  settled: z.boolean(),
  workspace: z.object({ kind: z.string(), slug: z.string(), title: z.string() }),
});
export type StoredNotice = z.infer<typeof noticeSchema>;

const KEPT_DAYS = 30;

const NOTICES = Prisma.sql`notice n JOIN workspace w ON w.id = n.workspace_id`;
const ASKS = Prisma.sql`(n.settled_at IS NULL AND n.dismissed_at IS NULL AND w.archived_at IS NULL)`;

async function select(db: Reader, where: Prisma.Sql, limit: number): Promise<StoredNotice[]> {
  const rows = await db.$queryRaw`
    SELECT n.id, n.kind, n.sender, n.about, n.text, n.path, n.created_at AS "createdAt", ${ASKS} AS asks,
      n.settled_at IS NOT NULL AS settled,
      json_build_object('kind', w.kind, 'slug', w.slug, 'title', w.title) AS workspace
    FROM ${NOTICES} WHERE ${where} ORDER BY n.created_at DESC, n.id LIMIT ${limit}`;
  return z.array(noticeSchema).parse(rows);
}

export async function readNotice(db: Reader, id: string): Promise<StoredNotice | undefined> {
  return (await select(db, Prisma.sql`n.id = ${id}::uuid`, 1))[0];
}

/** The newest of a person's notices that ask for them, or of those that no longer do, and how many there are in all. */
export async function listNotices(
  db: Reader,
  personId: string,
  { asks, limit }: { asks: boolean; limit: number },
) {
  const where = Prisma.sql`n.person_id = ${personId}::uuid AND ${ASKS} = ${asks}`;
  const notices = await select(db, where, limit);
  if (notices.length < limit) return { notices, count: notices.length };
  const [{ count }] = await db.$queryRaw<
    [{ count: number }]
  >`SELECT count(*)::int FROM ${NOTICES} WHERE ${where}`;
  return { notices, count };
}

/** Those with these ids, or all up to a time. One that is locked is being settled at this instant. */
export async function dismissNotices(
  db: Reader,
  personId: string,
  which: { ids: string[] } | { until: Date },
) {
  const chosen =
    "ids" in which ? Prisma.sql`id = ANY (${which.ids}::uuid[])` : Prisma.sql`created_at <= ${which.until}`;
  await db.$executeRaw`
    UPDATE notice SET dismissed_at = clock_timestamp() WHERE id IN (
      SELECT id FROM notice WHERE person_id = ${personId}::uuid AND dismissed_at IS NULL AND ${chosen}
      FOR NO KEY UPDATE SKIP LOCKED)`;
}

/** Forgets what stopped asking long ago, and the record of its mail. */
export async function pruneNotices(db: Reader): Promise<void> {
  await db.$executeRaw`
    DELETE FROM notice WHERE id IN (
      SELECT id FROM notice WHERE least(settled_at, dismissed_at) < now() - ${KEPT_DAYS}::int * interval '1 day'
      FOR UPDATE SKIP LOCKED)`;
}
