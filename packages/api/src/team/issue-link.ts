import type { Database, LinkKind, Transaction } from "@dogear/db";
import { addAuditEntry } from "@dogear/state";
import type { Role } from "../roles.ts";
import { type Changer, changeTeam, changeTeamAsAdmin, hasAdmin, requirePerson } from "./change-team.ts";
import { digestOf, newSecret } from "./fields.ts";
import { LINK_HOURS } from "./limits.ts";
import { type Newcomer, refuseIfOnTeam } from "./people.ts";

export interface IssuedLink {
  /** The secret is in the fragment, which a browser sends to no proxy and no log. */
  path: string;
  expiresAt: Date;
}

/** Undefined once there is an admin. Links from earlier starts stay good, as other dashboards printed them. */
export function issueSetupLink(db: Database): Promise<IssuedLink | undefined> {
  return changeTeam(db, async (tx) => ((await hasAdmin(tx)) ? undefined : issue(tx, { kind: "setup" })));
}

export function invite(by: Changer, { email, name, role }: Newcomer): Promise<IssuedLink> {
  return changeTeamAsAdmin(by, async (tx) => {
    await refuseIfOnTeam(tx, email);
    await addAuditEntry(tx, { actor: by.actor, action: "invited", subject: email, detail: `As ${role}.` });
    return issue(tx, { kind: "invitation", email, name, role, issuerId: by.person?.id });
  });
}

export function withdrawInvitation(by: Changer, email: string): Promise<void> {
  return changeTeamAsAdmin(by, async (tx) => {
    const { count } = await tx.accessLink.deleteMany({ where: { kind: "invitation", email } });
    const detail = "Withdrew the invitation.";
    if (count > 0) await addAuditEntry(tx, { actor: by.actor, action: "removed", subject: email, detail });
  });
}

/** The old password works until the link is used. */
export function issueResetLink(by: Changer, email: string): Promise<IssuedLink> {
  return changeTeamAsAdmin(by, async (tx) => {
    const { name } = await requirePerson(tx, email);
    const detail = "Made a reset link.";
    await addAuditEntry(tx, { actor: by.actor, action: "reset-password", subject: email, detail });
    return issue(tx, { kind: "reset", email, name, issuerId: by.person?.id });
  });
}

interface LinkFacts {
  kind: LinkKind;
  email?: string;
  name?: string | undefined;
  role?: Role;
  issuerId?: string | undefined;
}

/** An address has one link at a time: the newest. */
async function issue(tx: Transaction, facts: LinkFacts): Promise<IssuedLink> {
  if (facts.email) await tx.accessLink.deleteMany({ where: { email: facts.email } });
  const secret = newSecret();
  const expiresAt = new Date(Date.now() + LINK_HOURS[facts.kind] * 3_600_000);
  await tx.accessLink.create({ data: { ...facts, expiresAt, sha256: digestOf(secret) } });
  return { path: `/${facts.kind}#${secret}`, expiresAt };
}
