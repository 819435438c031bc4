import type { Database, Transaction, User } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { addAuditEntry } from "@dogear/state";
import type { Role } from "../roles.ts";
import { type Changer, changeTeamAsAdmin, requirePerson } from "./change-team.ts";
import { hashNewPassword } from "./passwords.ts";

export interface Newcomer {
  email: string;
  name?: string | undefined;
  role: Role;
}

export async function listTeam({ prisma }: Database) {
  const [people, invitations] = await Promise.all([
    prisma.user.findMany({
      select: { id: true, email: true, name: true, role: true, _count: { select: { tokens: true } } },
      orderBy: { email: "asc" },
    }),
    prisma.accessLink.findMany({ where: { kind: "invitation" }, orderBy: { email: "asc" } }),
  ]);
  return {
    people: people.map(({ _count, ...person }) => ({ ...person, tokens: _count.tokens })),
    invitations: invitations.flatMap(({ email, role, expiresAt }) =>
      email && role ? { email, role, expiresAt, expired: expiresAt <= new Date() } : [],
    ),
  };
}

export async function refuseIfOnTeam(tx: Transaction, email: string): Promise<void> {
  if ((await tx.user.count({ where: { email } })) === 0) return;
  throw new DogearError({
    kind: "conflict",
    code: "already-on-team",
    message: `${email} is already on the team.`,
    hint: "If they cannot sign in, reset their password.",
  });
}

export async function insertPerson(
  tx: Transaction,
  actor: string,
  { email, name, role }: Newcomer,
  hash: string,
): Promise<void> {
  await refuseIfOnTeam(tx, email);
  const { id } = await tx.user.create({ data: { email, role, name: name ?? email.replace(/@.*/, "") } });
  await tx.account.create({ data: { userId: id, accountId: id, password: hash } });
  await tx.accessLink.deleteMany({ where: { email } });
  if (role === "admin") await tx.accessLink.deleteMany({ where: { kind: "setup" } });
  await addAuditEntry(tx, { actor, action: "joined", subject: email, detail: `As ${role}.` });
}

export async function addPerson(by: Changer, newcomer: Newcomer, password: string): Promise<void> {
  const hash = await hashNewPassword(password);
  await changeTeamAsAdmin(by, (tx) => insertPerson(tx, by.actor, newcomer, hash));
}

export function changeRole(by: Changer, email: string, role: Role): Promise<void> {
  return changeTeamAsAdmin(by, async (tx) => {
    const person = await requirePerson(tx, email);
    if (person.role === role) return;
    await refuseIfLastAdmin(tx, person);
    await tx.user.update({ where: { email }, data: { role, updatedAt: new Date() } });
    // Otherwise an admin could keep a link in hand, and use it to get the role back.
    await tx.accessLink.deleteMany({ where: { issuerId: person.id } });
    const detail = `From ${person.role} to ${role}.`;
    await addAuditEntry(tx, { actor: by.actor, action: "changed-role", subject: email, detail });
  });
}

/** Their sessions, their tokens and the links they made go with them. What they wrote stays. */
export function removePerson(by: Changer, email: string): Promise<void> {
  return changeTeamAsAdmin(by, async (tx) => {
    const person = await requirePerson(tx, email);
    await refuseIfLastAdmin(tx, person);
    await tx.user.delete({ where: { email } });
    await tx.accessLink.deleteMany({ where: { email } });
    await addAuditEntry(tx, {
      actor: by.actor,
      action: "removed",
      subject: email,
      detail: `Was ${person.role}.`,
    });
  });
}

async function refuseIfLastAdmin(tx: Transaction, { role, email }: User): Promise<void> {
  if (role !== "admin" || (await tx.user.count({ where: { role } })) > 1) return;
  throw new DogearError({
    kind: "conflict",
    code: "last-admin",
    message: `${email} is the only admin.`,
    hint: "Make someone else an admin first.",
  });
}
