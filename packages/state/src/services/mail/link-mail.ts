import { seal, unseal } from "@dogear/db";
import type { Reader } from "../../store/log/log.ts";
import { ADD_MAIL_JOB } from "../../store/notices/add-notices.ts";
import { type Letter, letterSchema } from "./smtp.ts";

/** Whoever can write to the database cannot have it sent to someone else. */
const purposeOf = (recipient: string) => `a letter to ${recipient}`;

/** Owes the mail of a one-time link, in the transaction that makes the link. It holds the secret, so it rests encrypted. */
export async function mailLink(tx: Reader, linkId: string, recipient: string, letter: Letter): Promise<void> {
  await tx.$executeRaw`
    WITH m AS (
      INSERT INTO mail (recipient, link_id, sealed_letter)
      VALUES (${recipient}, ${linkId}::uuid, ${seal(JSON.stringify(letter), purposeOf(recipient))})
      RETURNING id, due_at
    )
    SELECT ${ADD_MAIL_JOB} FROM m`;
}

/** Undefined if this process has not the key. */
export function openLetter(sealed: string, recipient: string): Letter | undefined {
  const json = unseal(sealed, purposeOf(recipient));
  return json === undefined ? undefined : letterSchema.parse(JSON.parse(json));
}
