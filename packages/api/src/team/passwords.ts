import type { Transaction } from "@dogear/db";
import { badInput, type DogearError } from "@dogear/errors";
import { addAuditEntry } from "@dogear/state";
import { hashPassword, verifyPassword } from "better-auth/crypto";
import { type Changer, changeTeam, changeTeamAsAdmin, requirePerson } from "./change-team.ts";
import { PASSWORD_LENGTH } from "./limits.ts";
import { forgetTries } from "./password-tries.ts";

/** Slow on purpose, so it is called before a transaction and never in one. */
export async function hashNewPassword(password: string): Promise<string> {
  const { least, most } = PASSWORD_LENGTH;
  if (password.length >= least && password.length <= most) return hashPassword(password);
  throw badInput(
    "bad-password",
    `A password must be ${least} to ${most} characters long.`,
    "A few unrelated words make a good one.",
  );
}

/** Whoever knew the old password, or holds a link to reset it, is left with nothing. */
export async function replacePassword(
  tx: Transaction,
  email: string,
  hash: string,
  { keepSession, ...facts }: { actor: string; detail: string; keepSession?: string },
): Promise<void> {
  const { id: userId } = await requirePerson(tx, email);
  await tx.account.update({ where: { userId }, data: { password: hash, updatedAt: new Date() } });
  await tx.session.deleteMany({ where: { userId, ...(keepSession && { id: { not: keepSession } }) } });
  await tx.accessLink.deleteMany({ where: { email } });
  await forgetTries(tx, email);
  await addAuditEntry(tx, { ...facts, action: "reset-password", subject: email });
}

export async function setPassword(by: Changer, email: string, password: string): Promise<void> {
  const hash = await hashNewPassword(password);
  await changeTeamAsAdmin(by, (tx) =>
    replacePassword(tx, email, hash, { actor: by.actor, detail: "Set a new password." }),
  );
}

export async function changeOwnPassword(
  { db, actor, person }: Changer & { person: { id: string; email: string } },
  { current, password, sessionId }: { current: string; password: string; sessionId: string },
): Promise<void> {
  const hash = await hashNewPassword(password);
  const account = await db.prisma.account.findUnique({ where: { userId: person.id } });
  if (!account || !(await verifyPassword({ hash: account.password, password: current })))
    throw wrongPassword();
  await changeTeam(db, async (tx) => {
    // A reset that landed since the check above must not be undone with the password that it replaced.
    if ((await tx.account.count({ where: { id: account.id, password: account.password } })) === 0)
      throw wrongPassword();
    const detail = "Changed their own password.";
    await replacePassword(tx, person.email, hash, { actor, detail, keepSession: sessionId });
  });
}

function wrongPassword(): DogearError {
  return badInput(
    "wrong-password",
    "That is not your present password.",
    "Try again, or ask an admin for a reset link.",
  );
}
