import { randomBytes } from "node:crypto";
import { seal, unseal, type WebhookEndpoint } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";

/** How every secret begins, and so every stored one that release 0.1.0 left in clear. */
const PREFIX = "whsec_";

export const NO_KEY =
  "A worker cannot decrypt this endpoint's secret, so the delivery waits. Give every dashboard and worker the same DOGEAR_SECRET, or give the endpoint a new secret.";

/** Whoever can write to the database cannot have messages for another address signed with it. */
const purposeOf = (url: string) => `the secret of the webhook at ${url}`;

export function newSecret(url: string): { secret: string; sealed: string } {
  const secret = PREFIX + randomBytes(32).toString("base64");
  return { secret, sealed: seal(secret, purposeOf(url)) };
}

/** Undefined if this process has not the key. */
export function openSecret({ url, secret }: Pick<WebhookEndpoint, "url" | "secret">): string | undefined {
  return secret.startsWith(PREFIX) ? secret : unseal(secret, purposeOf(url));
}

/** No migration can do this, because the key is not in the database. Of two workers at once, the first one's stands. */
export async function sealClearSecrets(db: Reader): Promise<void> {
  const clear = await db.webhookEndpoint.findMany({ where: { secret: { startsWith: PREFIX } } });
  for (const { id, url, secret } of clear)
    await db.webhookEndpoint.updateMany({
      where: { id, secret },
      data: { secret: seal(secret, purposeOf(url)) },
    });
}
