import type { Database, Transaction } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { addAuditEntry } from "@dogear/state";
import { mayActAs, type Role } from "../roles.ts";
import { type Changer, changeTeam, requirePerson } from "./change-team.ts";
import { digestOf, newSecret } from "./fields.ts";

export function listTokens({ prisma }: Database, email: string) {
  return prisma.apiToken.findMany({
    where: { user: { email } },
    select: { name: true, role: true, createdAt: true, lastUsedAt: true },
    orderBy: { name: "asc" },
  });
}

/** The token is in this answer and nowhere else. Its role is its owner's, unless a lower one is asked for. */
export function createToken(
  { db, actor }: Changer,
  email: string,
  { name, role: wanted }: { name: string; role?: Role | undefined },
): Promise<{ token: string; name: string; role: Role }> {
  return changeTeam(db, async (tx) => {
    const owner = await requirePerson(tx, email);
    const role = wanted ?? owner.role;
    if (!mayActAs(owner.role, role)) {
      const message = `A token cannot do more than its owner, whose role is ${owner.role}.`;
      throw badInput("role-too-high", message, "Choose that role or a lower one.");
    }
    if ((await tx.apiToken.count({ where: { userId: owner.id, name } })) > 0) {
      throw new DogearError({
        kind: "conflict",
        code: "token-name-taken",
        message: `${email} already has a token called “${name}”.`,
        hint: "Choose another name, or revoke that token first.",
      });
    }
    const token = `dogear_${newSecret()}`;
    await tx.apiToken.create({ data: { userId: owner.id, name, role, sha256: digestOf(token) } });
    await addAuditEntry(tx, {
      actor,
      action: "created-token",
      subject: email,
      detail: `${name}, as ${role}.`,
    });
    return { token, name, role };
  });
}

export async function revokeToken({ db, actor }: Changer, email: string, name: string): Promise<void> {
  await changeTeam(db, (tx) => revokeTokens(tx, actor, { name, user: { email } }));
}

/** To be called under the team's lock. Resolves to how many there were. */
export async function revokeTokens(
  tx: Transaction,
  actor: string,
  where: { name?: string; user?: { email: string } },
): Promise<number> {
  const tokens = await tx.apiToken.findMany({ where, include: { user: true } });
  await tx.apiToken.deleteMany({ where });
  for (const { name, user } of tokens)
    await addAuditEntry(tx, { actor, action: "revoked-token", subject: user.email, detail: name });
  return tokens.length;
}
