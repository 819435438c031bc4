import type { AccessLink, Database, Transaction } from "@dogear/db";
import { badInput, DogearError } from "@dogear/errors";
import { changeTeam } from "./change-team.ts";
import { digestOf } from "./fields.ts";
import { hashNewPassword, replacePassword } from "./passwords.ts";
import { insertPerson } from "./people.ts";

export interface LinkAnswers {
  secret: string;
  password: string;
  name?: string | undefined;
  /** Only a set-up link asks for it. The others are for one address. */
  email?: string | undefined;
}

export async function describeLink(db: Database, secret: string) {
  const { kind, email, name, role } = await requireLink(db.prisma, secret);
  return { kind, email, name, role };
}

/** Resolves to the address that now has this password. Of two uses at once, the second finds no link. */
export async function redeemLink(db: Database, answers: LinkAnswers): Promise<string> {
  // Anyone may call this, so only the holder of a link gets to spend time on hashing.
  await requireLink(db.prisma, answers.secret);
  const hash = await hashNewPassword(answers.password);
  return changeTeam(db, async (tx) => {
    const link = await requireLink(tx, answers.secret);
    const email = link.email ?? answers.email;
    if (!email) throw badInput("bad-request", "An email address is needed.", "Fill it in, and try again.");
    await tx.accessLink.delete({ where: { id: link.id } });

    const actor = `${email} in the dashboard`;
    if (link.kind === "reset")
      await replacePassword(tx, email, hash, { actor, detail: "Used a reset link." });
    else {
      const name = answers.name ?? (link.name || undefined);
      await insertPerson(tx, actor, { email, name, role: link.role ?? "admin" }, hash);
    }
    return email;
  });
}

async function requireLink(tx: Transaction, secret: string): Promise<AccessLink> {
  const link = await tx.accessLink.findUnique({ where: { sha256: digestOf(secret) } });
  if (link && link.expiresAt > new Date()) return link;
  throw new DogearError({
    kind: "not-found",
    code: "dead-link",
    message: "This link has been used, has expired or was replaced.",
    hint: "Sign in, or ask an admin for a new one.",
  });
}
