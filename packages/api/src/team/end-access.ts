import { changeEndpoint } from "@dogear/state/webhooks";
import { type Changer, changeTeam } from "./change-team.ts";
import { revokeShareLinks } from "./share-links.ts";
import { revokeTokens } from "./tokens.ts";

/** How many of each were ended. `accessLinks` are invitations and password resets. */
export type EndedAccess = Record<"sessions" | "tokens" | "accessLinks" | "shareLinks" | "webhooks", number>;

/** A backup cannot know what was revoked after it, so once it is restored, only a password opens anything. */
export async function endAccess(by: Changer): Promise<EndedAccess> {
  const ended = await changeTeam(by.db, async (tx) => ({
    sessions: (await tx.session.deleteMany()).count,
    tokens: await revokeTokens(tx, by.actor, {}),
    accessLinks: (await tx.accessLink.deleteMany()).count,
    shareLinks: await revokeShareLinks(tx, by.actor, {}),
  }));
  const endpoints = await by.db.prisma.webhookEndpoint.findMany({ where: { enabled: true } });
  for (const { id } of endpoints) await changeEndpoint(by, id, { enabled: false });
  return { ...ended, webhooks: endpoints.length };
}
