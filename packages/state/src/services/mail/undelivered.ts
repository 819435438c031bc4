import type { Reader } from "../../store/log/log.ts";
import { DAY_MS } from "../retention/rule.ts";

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
