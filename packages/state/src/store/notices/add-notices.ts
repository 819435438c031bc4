import { Prisma } from "@dogear/db";
import { isMailOn } from "../../env.ts";
import type { Reader } from "../log/log.ts";
import { storableText } from "../values/storable-text.ts";
import type { NoticeKind } from "./notice-kinds.ts";

export const MAIL_TASK = "deliver-mail";

/** Asks a worker to look at the mail `m` when it is due. The row decides, so a second copy is harmless. */
export const ADD_MAIL_JOB = Prisma.sql`graphile_worker.add_job(
  ${MAIL_TASK}::text, json_build_object('messageId', m.id), run_at => m.due_at, job_key => 'mail:' || m.id)`;

/** A script or a guest can cause these without end. Past this many in an hour, they go only to the inbox. */
const MAILED_IN_AN_HOUR = 20;
const UNBOUNDED: readonly NoticeKind[] = ["run-finished", "run-failed", "guest-comment"];

const LONGEST = { name: 120, text: 500 };

/** A transaction that is changing one workspace. A `Log` is one. */
export interface Within {
  tx: Reader;
  workspaceId: string;
}

export interface NoticeFacts {
  kind: NoticeKind;
  topic: string;
  sender: string;
  about: string;
  text: string;
  path: string;
}

/** True of a person `p` who started or last confirmed the workspace's latest run. An actor begins with its address. */
export function ownsLatestRun(workspaceId: string): Prisma.Sql {
  return Prisma.sql`EXISTS (
    SELECT FROM (SELECT * FROM run WHERE workspace_id = ${workspaceId}::uuid ORDER BY position DESC LIMIT 1) r
    WHERE p.email IN (split_part(r.started_by, ' ', 1), split_part(r.confirmed_by, ' ', 1)))`;
}

/** The same, of those who can act on it. If there are none, as for a run from a terminal, it is true of the admins. */
export function answersFor(workspaceId: string): Prisma.Sql {
  const owns = Prisma.sql`(p.role <> 'viewer' AND ${ownsLatestRun(workspaceId)})`;
  return Prisma.sql`(${owns} OR (p.role = 'admin' AND NOT EXISTS (SELECT FROM person p WHERE ${owns})))`;
}

/**
 * Tells each person `p` of whom `who` is true, unless that topic is asking for them already, and owes them the mail.
 * The lock skips someone who is being removed at this instant, whose foreign key would otherwise fail the commit.
 */
export async function addNotices({ tx, workspaceId }: Within, who: Prisma.Sql, facts: NoticeFacts) {
  const { kind, topic, path } = facts;
  await tx.$executeRaw`
    WITH told AS (
      SELECT id, email, wants_mail FROM person p WHERE ${who} FOR KEY SHARE SKIP LOCKED
    ), added AS (
      INSERT INTO notice (person_id, workspace_id, kind, topic, sender, about, text, path)
      SELECT id, ${workspaceId}::uuid, ${kind}, ${topic}, ${oneLine(facts.sender)}, ${oneLine(facts.about)},
             ${shortened(facts.text, LONGEST.text)}, ${path}
      FROM told ON CONFLICT DO NOTHING RETURNING id, person_id
    ), m AS (
      INSERT INTO mail (recipient, notice_id)
      SELECT told.email, added.id FROM added JOIN told ON told.id = added.person_id
      WHERE ${isMailOn()} AND told.wants_mail AND (${!UNBOUNDED.includes(kind)} OR ${MAILED_IN_AN_HOUR} > (
        SELECT count(*) FROM notice n JOIN mail ON mail.notice_id = n.id
        WHERE n.person_id = told.id AND n.kind = ${kind} AND n.created_at > now() - interval '1 hour'))
      RETURNING id, due_at
    )
    SELECT ${ADD_MAIL_JOB} FROM m`;
}

/** For a text that has been edited. Nobody is told again. */
export async function rewordNotices({ tx, workspaceId }: Within, topic: string, text: string): Promise<void> {
  await tx.notice.updateMany({
    where: { workspaceId, topic },
    data: { text: shortened(text, LONGEST.text) },
  });
}

/** With nothing that could start a new line, or turn the rest of a sentence around. */
function oneLine(text: string): string {
  return shortened(text.replace(/[\s\p{Cc}\u202a-\u202e\u2066-\u2069]+/gu, " "), LONGEST.name);
}

function shortened(text: string, most: number): string {
  const characters = [...storableText(text.trim())];
  return characters.length > most ? `${characters.slice(0, most - 1).join("")}…` : characters.join("");
}
