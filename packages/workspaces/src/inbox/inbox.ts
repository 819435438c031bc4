import type { Database } from "@dogear/db";
import { addAuditEntry, listNotices, transact } from "@dogear/state";
import { mailSettings } from "@dogear/state/mail";
import { describeNotice } from "./describe-notice.ts";

interface Owner {
  db: Database;
  actor: string;
  person: { id: string; email: string };
}

/** The newest of what asks for a person, or of what no longer does, and how much there is in all. */
export async function readInbox({ db, person }: Owner, which: { asks: boolean; limit: number }) {
  const { notices, count } = await listNotices(db.prisma, person.id, which);
  return { count, items: notices.map(describeNotice) };
}

export async function readMailChoice({ db, person }: Owner) {
  const wanted = (await db.prisma.user.count({ where: { id: person.id, wantsMail: true } })) > 0;
  return { available: mailSettings() !== undefined, wanted };
}

/** It holds for mail that is already owed, too. Invitations and resets are sent whatever it says. */
export function chooseMail({ db, actor, person }: Owner, wantsMail: boolean): Promise<void> {
  return transact(db, async (tx) => {
    const where = { id: person.id, wantsMail: !wantsMail };
    const { count } = await tx.user.updateMany({ where, data: { wantsMail } });
    const detail = `Turned the mail of their inbox ${wantsMail ? "on" : "off"}.`;
    if (count > 0)
      await addAuditEntry(tx, { actor, action: "changed-setting", subject: person.email, detail });
  });
}
