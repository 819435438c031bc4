import type { Database, Transaction, User } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { addAuditEntry, handOverRunNotices } from "@dogear/state";
import type { Role } from "../roles.ts";
import { type Changer, changeTeamAsAdmin, requirePerson } from "./change-team.ts";
import { hashNewPassword } from "./passwords.ts";
import { revokeShareLinks, stillWorking } from "./share-links.ts";

export interface Newcomer {
  email: string;
  name?: string | undefined;
  role: Role;
}

export async function listTeam({ prisma }: Database) {
  const [people, links] = await Promise.all([
    prisma.user.findMany({
      select: {
        id: true,
        email: true,
        name: true,
        role: true,
        _count: { select: { tokens: true, shareLinks: { where: stillWorking() } } },
      },
      orderBy: { email: "asc" },
    }),
    prisma.accessLink.findMany({ orderBy: { email: "asc" } }),
  ]);
  return {
    people: people.map(({ _count, ...person }) => ({
      ...person,
      tokens: _count.tokens,
      shareLinks: _count.shareLinks,
      /** Those that they made, which work only while they are an admin. */
      links: links
        .filter((link) => link.issuerId === person.id && isOpen(link))
        .map(({ kind, email }) => ({ kind, email })),
    })),
    invitations: links.flatMap(({ kind, email, role, expiresAt }) =>
      kind === "invitation" && email && role
        ? { email, role, expiresAt, expired: !isOpen({ expiresAt }) }
        : [],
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
    if (role === "viewer") await endEditing(tx, by, person);
    await tx.user.update({ where: { email }, data: { role, updatedAt: new Date() } });
    const detail = `From ${person.role} to ${role}.${await endLinksOf(tx, person)}`;
    await addAuditEntry(tx, { actor: by.actor, action: "changed-role", subject: email, detail });
  });
}

/** Their sessions and their tokens go with them, and the links they made stop working. What they wrote stays. */
export function removePerson(by: Changer, email: string): Promise<void> {
  return changeTeamAsAdmin(by, async (tx) => {
    const person = await requirePerson(tx, email);
    await refuseIfLastAdmin(tx, person);
    const ended = await endLinksOf(tx, person);
    await endEditing(tx, by, person);
    await tx.user.delete({ where: { email } });
    await tx.accessLink.deleteMany({ where: { email } });
    await addAuditEntry(tx, {
      actor: by.actor,
      action: "removed",
      subject: email,
      detail: `Was ${person.role}.${ended}`,
    });
  });
}

async function endEditing(tx: Transaction, { actor }: Changer, { id }: User): Promise<void> {
  await handOverRunNotices(tx, id);
  await revokeShareLinks(tx, actor, { makerId: id });
}

function isOpen({ expiresAt }: { expiresAt: Date }): boolean {
  return expiresAt > new Date();
}

/**
 * Otherwise an admin could keep a link in hand, and use it to get the role back. An invitation stays in the list,
 * expired, for another admin to renew. Resolves to what the audit log should add.
 */
async function endLinksOf(tx: Transaction, { id }: User): Promise<string> {
  const where = { issuerId: id };
  const open = (await tx.accessLink.findMany({ where, orderBy: { email: "asc" } })).filter(isOpen);
  await tx.accessLink.updateMany({ where, data: { issuerId: null, expiresAt: new Date(0) } });
  if (open.length === 0) return "";
  return ` The links that they made stopped working: ${open.map(({ email }) => email).join(", ")}.`;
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
