import type { CourseRef } from "@dogear/course";
import type { Database, Transaction } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { addAuditEntry } from "@dogear/state";
import { z } from "zod";
import { mayActAs, onlyFor } from "../roles.ts";
import { changeTeam } from "./change-team.ts";
import { digestOf, nameSchema, newSecret } from "./fields.ts";
import { SHARE_DAYS } from "./limits.ts";

export const sharingSchema = z.object({
  label: nameSchema,
  days: z.int().min(1).max(SHARE_DAYS.most).default(SHARE_DAYS.usual),
  allowsComments: z.boolean().default(false),
});

interface Sharer {
  db: Database;
  actor: string;
  person: { id: string };
  course: CourseRef;
}

export function stateOf({
  expiresAt,
  revokedAt,
}: {
  expiresAt: Date;
  revokedAt: Date | null;
}): "working" | "expired" | "revoked" {
  if (revokedAt) return "revoked";
  return expiresAt > new Date() ? "working" : "expired";
}

/** The same as a filter. */
export function stillWorking() {
  return { revokedAt: null, expiresAt: { gt: new Date() } };
}

/** The token is in this answer and nowhere else. It is the path's fragment, which a browser sends to no proxy and no log. */
export function createShareLink(
  { db, actor, person, course }: Sharer,
  { label, days, allowsComments }: z.infer<typeof sharingSchema>,
): Promise<{ id: string; path: string; expiresAt: Date }> {
  return changeTeam(db, async (tx) => {
    // Under the lock, so that someone who is being removed cannot leave with a link that nothing revokes.
    const maker = await tx.user.findUnique({ where: { id: person.id } });
    if (!maker || !mayActAs(maker.role, "editor")) throw onlyFor("editor");
    const token = newSecret();
    const expiresAt = new Date(Date.now() + days * 86_400_000);
    const facts = { workspaceId: course.id, makerId: maker.id, label, allowsComments, expiresAt };
    const { id } = await tx.shareLink.create({ data: { ...facts, sha256: digestOf(token) } });
    const may = allowsComments ? "read and comment" : "read";
    const detail = `A link for ${label}, to ${may} for ${days === 1 ? "a day" : `${days} days`}.`;
    await addAuditEntry(tx, { actor, action: "shared", subject: course.slug, detail });
    return { id, path: `/shared#${token}`, expiresAt };
  });
}

/** Those that work come first, and then the newest. */
export async function listShareLinks({ prisma }: Database, course: CourseRef) {
  const links = await prisma.shareLink.findMany({
    where: { workspaceId: course.id },
    include: { maker: { select: { name: true } } },
    orderBy: { createdAt: "desc" },
  });
  return links
    .map((link) => ({
      id: link.id,
      label: link.label,
      allowsComments: link.allowsComments,
      maker: link.maker?.name ?? null,
      state: stateOf(link),
      endsAt: link.revokedAt ?? link.expiresAt,
      lastOpenedAt: link.lastOpenedAt,
    }))
    .sort((a, b) => Number(b.state === "working") - Number(a.state === "working"));
}

/** One that has ended already is left as it is. The comments that came through it stay. */
export function revokeShareLink({ db, actor, course }: Sharer, id: string): Promise<void> {
  const where = { id, workspaceId: course.id };
  return changeTeam(db, async (tx) => {
    if ((await tx.shareLink.count({ where })) > 0) return void (await revokeShareLinks(tx, actor, where));
    throw new DogearError({
      kind: "not-found",
      code: "share-link-not-found",
      message: `${course.slug} has no such link.`,
      hint: "Open Share again to see its links.",
    });
  });
}

/** To be called under the team's lock. Resolves to how many were still working. */
export async function revokeShareLinks(
  tx: Transaction,
  actor: string,
  which: { id?: string; makerId?: string },
): Promise<number> {
  const where = { ...which, ...stillWorking() };
  const links = await tx.shareLink.findMany({ where, include: { workspace: { select: { slug: true } } } });
  await tx.shareLink.updateMany({ where, data: { revokedAt: new Date() } });
  for (const { label, workspace } of links) {
    const detail = `The link for ${label}.`;
    await addAuditEntry(tx, { actor, action: "revoked-link", subject: workspace.slug, detail });
  }
  return links.length;
}
