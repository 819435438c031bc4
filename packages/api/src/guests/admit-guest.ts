import type { CourseRef } from "@dogear/course";
import type { Database } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { digestOf } from "../team/fields.ts";
import { GUEST_COMMENTS, GUEST_PAGES } from "../team/limits.ts";
import { minutesToWait } from "../team/password-tries.ts";
import { stateOf } from "../team/share-links.ts";

/** What a working link gives its holder. */
export interface Admission {
  course: CourseRef;
  linkId: string;
  expiresAt: Date;
  /** Whether the link has threads to show. */
  allowsComments: boolean;
  archived: boolean;
}

const ASK = "Ask whoever sent it to you for a new one.";
const DEAD = {
  unknown: ["This link does not work.", `Check that all of it was copied. If so: ${ASK.toLowerCase()}`],
  expired: ["This link has expired.", ASK],
  revoked: ["This link has been withdrawn.", ASK],
} as const;

/** Nothing is cached, so a link that is revoked fails at its very next request, on every dashboard. */
export async function admitGuest({ prisma }: Database, token: string): Promise<Admission> {
  const link = await prisma.shareLink.findUnique({
    where: { sha256: digestOf(token) },
    include: { workspace: { select: { id: true, slug: true, archivedAt: true } } },
  });
  const state = link ? stateOf(link) : "unknown";
  if (link?.workspace && state === "working") {
    const { archivedAt, ...course } = link.workspace;
    const { id: linkId, expiresAt, allowsComments } = link;
    return { course, linkId, expiresAt, allowsComments, archived: archivedAt !== null };
  }
  const [message, hint] = DEAD[state === "working" ? "unknown" : state];
  throw new DogearError({ kind: "signed-out", code: "dead-link", message, hint });
}

export async function noteOpened({ prisma }: Database, { linkId }: Admission): Promise<void> {
  await prisma.shareLink.updateMany({ where: { id: linkId }, data: { lastOpenedAt: new Date() } });
}

export async function admitPage(db: Database, { linkId }: Admission): Promise<void> {
  if ((await minutesToWait(db, `pages through ${linkId}`, GUEST_PAGES)) === undefined) return;
  throw new DogearError({
    kind: "too-many-tries",
    code: "too-many-pages",
    message: "Too many pages have been opened through this link just now.",
    hint: "Try again in a minute.",
  });
}

/** Counts a comment before it is made, in one statement, so that comments sent at once cannot all be the first. */
export async function admitComment({ prisma }: Database, link: Admission): Promise<void> {
  if (!link.allowsComments || link.archived) {
    throw new DogearError({
      kind: "forbidden",
      code: "comments-closed",
      message: "This link takes no comments.",
      hint: "Send yours to whoever gave you the link.",
    });
  }
  const { most, minutes } = GUEST_COMMENTS;
  const [row] = await prisma.$queryRaw<{ count: number }[]>`
    UPDATE share_link SET
      recent_comments = CASE WHEN counted_since < lapse THEN 1 ELSE recent_comments + 1 END,
      counted_since = CASE WHEN counted_since < lapse THEN now() ELSE counted_since END
    FROM (SELECT now() - make_interval(mins => ${minutes}::int) AS lapse) AS period
    WHERE id = ${link.linkId}::uuid RETURNING recent_comments AS count`;
  if (row && row.count <= most) return;
  throw new DogearError({
    kind: "too-many-tries",
    code: "too-many-comments",
    message: "Too many comments have come through this link just now.",
    hint: `Send yours again in ${minutes} minutes.`,
  });
}
