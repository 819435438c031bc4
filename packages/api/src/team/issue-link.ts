import { setTimeout as sleep } from "node:timers/promises";
import { type Database, type LinkKind, seal, type Transaction } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { addAuditEntry } from "@dogear/state";
import { mailLink, mailSettings } from "@dogear/state/mail";
import type { Role } from "../roles.ts";
import { type Changer, changeTeam, changeTeamAsAdmin, hasAdmin, requirePerson } from "./change-team.ts";
import { digestOf, newSecret } from "./fields.ts";
import { LINK_HOURS } from "./limits.ts";
import { letterOfLink } from "./link-letters.ts";
import { countResetRequest } from "./password-tries.ts";
import { type Newcomer, refuseIfOnTeam } from "./people.ts";

export interface IssuedLink {
  /** The secret is in the fragment, which a browser sends to no proxy and no log. */
  path: string;
  expiresAt: Date;
  /** A worker will also mail it to its address. */
  mailed: boolean;
}

/** Far longer than making a link takes, so that the time of an answer does not say whether one was made. */
const RESET_ANSWER_MS = 400;

/** Undefined once there is an admin. Links from earlier starts stay good, as other dashboards printed them. */
export function issueSetupLink(db: Database): Promise<IssuedLink | undefined> {
  return changeTeam(db, async (tx) => ((await hasAdmin(tx)) ? undefined : issue(tx, { kind: "setup" })));
}

export function invite(by: Changer, { email, name, role }: Newcomer): Promise<IssuedLink> {
  return changeTeamAsAdmin(by, async (tx) => {
    await refuseIfOnTeam(tx, email);
    await tx.accessLink.deleteMany({ where: { email } });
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

/** It ends the person's earlier links. The old password works until it is used. */
export function issueResetLink(by: Changer, email: string): Promise<IssuedLink> {
  return changeTeamAsAdmin(by, async (tx) => {
    const { name } = await requirePerson(tx, email);
    await tx.accessLink.deleteMany({ where: { email } });
    const detail = "Made a reset link.";
    await addAuditEntry(tx, { actor: by.actor, action: "reset-password", subject: email, detail });
    return issue(tx, { kind: "reset", email, name, issuerId: by.person?.id });
  });
}

/**
 * For anyone at the sign-in page, so it ends no link that still works. The answer and the limits are the same whether or
 * not the address has an account.
 */
export async function askForReset(db: Database, email: string, peer: string): Promise<void> {
  if (!mailSettings()) {
    const hint = "Ask an admin for a reset link.";
    throw new DogearError({
      kind: "needs-person",
      code: "no-mail",
      message: "This Dogear sends no mail.",
      hint,
    });
  }
  await countResetRequest(db, email, peer);
  const answerTime = sleep(RESET_ANSWER_MS);
  await changeTeam(db, async (tx) => {
    const person = await tx.user.findUnique({ where: { email } });
    // Where no key can be kept this throws, which it must do for a stranger too.
    seal("", "nothing");
    if (!person) return;
    await tx.accessLink.deleteMany({ where: { email, expiresAt: { lte: new Date() } } });
    const [actor, detail] = ["someone at the sign-in page", "Asked for a reset link by mail."];
    await addAuditEntry(tx, { actor, action: "reset-password", subject: email, detail });
    await issue(tx, { kind: "reset", email, name: person.name });
  });
  await answerTime;
}

interface LinkFacts {
  kind: LinkKind;
  email?: string;
  name?: string | undefined;
  role?: Role;
  issuerId?: string | undefined;
}

async function issue(tx: Transaction, facts: LinkFacts): Promise<IssuedLink> {
  const secret = newSecret();
  const expiresAt = new Date(Date.now() + LINK_HOURS[facts.kind] * 3_600_000);
  const data = { ...facts, expiresAt, sha256: digestOf(secret) };
  const link = await tx.accessLink.create({ data, include: { issuer: true } });
  const path = `/${facts.kind}#${secret}`;
  const mail = mailSettings();
  if (!mail || !link.email) return { path, expiresAt, mailed: false };
  await mailLink(tx, link.id, link.email, letterOfLink(link, mail.origin + path, link.issuer));
  return { path, expiresAt, mailed: true };
}
