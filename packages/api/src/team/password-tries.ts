import type { Database, Transaction } from "@dogear/db";
import { DogearError } from "@dogear/errors";

// Neither key can be chosen by a header. The first guards one password against any number of machines. The
// second slows one machine trying many addresses, and is short because behind a proxy everyone shares it.
export const TRIES_FOR_AN_ADDRESS = { most: 10, seconds: 15 * 60 };
export const TRIES_FROM_A_MACHINE = { most: 60, seconds: 60 };

// Each request for a reset may send a mail.
const RESETS_FOR_AN_ADDRESS = { most: 3, seconds: 60 * 60 };
const RESETS_FROM_A_MACHINE = { most: 10, seconds: 60 };

export async function countTry(db: Database, email: string, peer: string): Promise<void> {
  const refusal = "Too many passwords have been tried.";
  await count(db, `from ${peer}`, TRIES_FROM_A_MACHINE, refusal);
  await count(db, `for ${email}`, TRIES_FOR_AN_ADDRESS, refusal);
}

export async function countResetRequest(db: Database, email: string, peer: string): Promise<void> {
  const refusal = "Too many reset links have been asked for.";
  await count(db, `reset from ${peer}`, RESETS_FROM_A_MACHINE, refusal);
  await count(db, `reset for ${email}`, RESETS_FOR_AN_ADDRESS, refusal);
}

export async function forgetTries(tx: Transaction, email: string): Promise<void> {
  await tx.passwordTries.deleteMany({ where: { key: `for ${email}` } });
}

async function count(db: Database, key: string, limit: Limit, message: string): Promise<void> {
  const minutes = await minutesToWait(db, key, limit);
  if (minutes === undefined) return;
  throw new DogearError({
    kind: "too-many-tries",
    code: "too-many-tries",
    message,
    hint: `Try again in ${minutes > 1 ? `${minutes} minutes` : "a minute"}, or ask an admin for a reset link.`,
  });
}

interface Limit {
  most: number;
  seconds: number;
}

/**
 * Counts a try before it is made, in one statement, so that tries sent at once cannot all be the first. Undefined while
 * they are within the limit.
 */
export async function minutesToWait(db: Database, key: string, limit: Limit): Promise<number | undefined> {
  await db.prisma.$executeRaw`
    DELETE FROM password_tries WHERE key IN
      (SELECT key FROM password_tries WHERE until <= clock_timestamp() FOR UPDATE SKIP LOCKED)`;
  const [row] = await db.prisma.$queryRaw<{ count: number; minutes: number }[]>`
    INSERT INTO password_tries (key, count, until)
    VALUES (${key}, 1, clock_timestamp() + make_interval(secs => ${limit.seconds}))
    ON CONFLICT (key) DO UPDATE SET count = password_tries.count + 1
    RETURNING count, ceil(extract(epoch FROM until - clock_timestamp()) / 60)::int AS minutes`;
  return row && row.count > limit.most ? row.minutes : undefined;
}
