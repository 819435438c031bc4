import type { Database, Transaction, User } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { onlyFor } from "../roles.ts";

/** Who is making a change. The command line has no `person`: whoever can run it holds the database. */
export interface Changer {
  db: Database;
  actor: string;
  person?: { id: string };
}

const TEAM_LOCK = 0x646f_6765;

/** Changes to who may do what take turns, so each sees all that the ones before it did. */
export function changeTeam<T>(db: Database, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return db.prisma.$transaction(async (tx) => {
    await tx.$executeRaw`SELECT pg_advisory_xact_lock(${TEAM_LOCK})`;
    return work(tx);
  });
}

/** Looks at the role again under the lock: an admin who was removed while waiting for it changes nothing. */
export function changeTeamAsAdmin<T>(by: Changer, work: (tx: Transaction) => Promise<T>): Promise<T> {
  return changeTeam(by.db, async (tx) => {
    if (by.person && (await tx.user.count({ where: { id: by.person.id, role: "admin" } })) === 0)
      throw onlyFor("admin");
    return work(tx);
  });
}

export async function requirePerson(tx: Transaction, email: string): Promise<User> {
  const person = await tx.user.findUnique({ where: { email } });
  if (person) return person;
  throw new DogearError({
    kind: "not-found",
    code: "no-such-person",
    message: `Nobody on the team has the address ${email}.`,
    hint: "Check the address, or invite them.",
  });
}

export async function hasAdmin(tx: Transaction): Promise<boolean> {
  return (await tx.user.count({ where: { role: "admin" } })) > 0;
}
