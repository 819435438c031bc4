import type { DeliveryStatus } from "@dogear/db";
import type { MailSettings } from "../../env.ts";
import type { Reader } from "../../store/log/log.ts";
import { ADD_MAIL_JOB, MAIL_TASK } from "../../store/notices/add-notices.ts";
import { storableText } from "../../store/values/storable-text.ts";
import { readNotice, type StoredNotice } from "../inbox/notices.ts";
import { DAY_MS } from "../retention/rule.ts";
import type { Answer, Ending, Outbox, Try } from "../sending/outbox.ts";
import { openLetter } from "./link-mail.ts";
import { type Letter, sendLetter } from "./smtp.ts";

const NO_KEY =
  "A worker cannot decrypt an invitation or a reset, so its mail waits. Give every dashboard, worker and terminal the same DOGEAR_SECRET.";

const BATCH = 500;

interface Taken extends Try {
  recipient: string;
  noticeId: string | null;
  sealedLetter: string | null;
}

interface MailTry extends Try {
  recipient: string;
  /** Undefined if this process cannot decrypt it. */
  letter: Letter | undefined;
}

/** Safe to log: it holds no address or text. */
export interface MailReport extends Pick<Try, "messageId" | "number"> {
  status: DeliveryStatus;
}

export function mailOutbox(
  settings: MailSettings,
  letterOf: (notice: StoredNotice, origin: string) => Letter,
  onTry: (report: MailReport) => void = () => {},
): Outbox<MailTry> {
  return {
    task: MAIL_TASK,

    async begin(db, messageId, forMs) {
      const taken = await take(db, messageId, forMs);
      if (!taken) return undefined;
      const { noticeId, sealedLetter, ...begun } = taken;
      if (sealedLetter) return { ...begun, letter: openLetter(sealedLetter, begun.recipient) };
      const notice = noticeId ? await readNotice(db, noticeId) : undefined;
      if (notice?.asks) return { ...begun, letter: letterOf(notice, settings.origin) };
      await db.mail.deleteMany({ where: { id: messageId } });
      return undefined;
    },

    send: async (begun, options) =>
      begun.letter ? sendLetter(settings, begun, begun.letter, options) : { error: NO_KEY, keyless: true },

    async end(db, begun, ending) {
      await endTry(db, begun, ending);
      if (!ending.keyless) onTry({ messageId: begun.messageId, number: begun.number, status: ending.status });
    },

    async sweep(db, overdueMs) {
      await db.$executeRaw`
        SELECT ${ADD_MAIL_JOB} FROM (
          SELECT id, due_at FROM mail
          WHERE status = 'pending' AND due_at < now() - ${overdueMs}::float8 * interval '1 millisecond'
          ORDER BY due_at LIMIT ${BATCH} FOR NO KEY UPDATE SKIP LOCKED
        ) AS m`;
    },
  };
}

/** Drops it instead if its link has expired, or its person has since turned mail off. */
async function take(db: Reader, messageId: string, forMs: number): Promise<Taken | undefined> {
  await db.$executeRaw`
    DELETE FROM mail m WHERE id = ${messageId}::uuid AND status = 'pending' AND (
      EXISTS (SELECT FROM access_link WHERE id = m.link_id AND expires_at <= clock_timestamp())
      OR EXISTS (SELECT FROM notice n JOIN person p ON p.id = n.person_id WHERE n.id = m.notice_id AND NOT p.wants_mail))`;
  const [taken] = await db.$queryRaw<Taken[]>`
    UPDATE mail SET last_try = last_try + 1, due_at = clock_timestamp() + ${forMs}::float8 * interval '1 millisecond'
    WHERE id = ${messageId}::uuid AND due_at <= clock_timestamp()
    RETURNING id AS "messageId", last_try AS number, failures, recipient, notice_id AS "noticeId",
              sealed_letter AS "sealedLetter"`;
  return taken;
}

/** A try that was taken for lost, and overtaken, changes nothing. */
async function endTry(db: Reader, { messageId, number }: Try, ending: Answer & Ending): Promise<void> {
  const { error, status, failures, retryInMs } = ending;
  await db.$executeRaw`
    WITH m AS (
      UPDATE mail SET status = ${status}::delivery_status, failures = ${failures},
        due_at = clock_timestamp() + ${retryInMs}::float8 * interval '1 millisecond',
        tried_at = clock_timestamp(), error = ${error && storableText(error)},
        sealed_letter = CASE WHEN ${status === "pending"} THEN sealed_letter END
      WHERE id = ${messageId}::uuid AND last_try = ${number}
      RETURNING id, due_at
    )
    SELECT ${ADD_MAIL_JOB} FROM m WHERE m.due_at IS NOT NULL`;
}

const SHOWN = 5;
const SHOWN_FOR_DAYS = 3;

/** How many mails are owed, and the latest whose last try failed, which are still owed or were lately given up. */
export async function readUndelivered(db: Reader) {
  const [pending, failing] = await Promise.all([
    db.mail.count({ where: { status: "pending" } }),
    db.mail.findMany({
      where: { error: { not: null }, triedAt: { gt: new Date(Date.now() - SHOWN_FOR_DAYS * DAY_MS) } },
      select: { id: true, recipient: true, error: true, dueAt: true },
      orderBy: { triedAt: "desc" },
      take: SHOWN,
    }),
  ]);
  return { pending, failing };
}
