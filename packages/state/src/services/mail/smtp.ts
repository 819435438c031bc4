import { connect } from "node:net";
import { messageOf } from "@dogear/errors";
import { z } from "zod";
import type { MailSettings } from "../../env.ts";
import { type Answer, type SendOptions, withinTime } from "../sending/outbox.ts";

/** Plain text, so that nothing in a name or a comment can be markup. */
export const letterSchema = z.object({
  subject: z.string(),
  text: z.string(),
  /** The page on which its reader can turn such mail off. */
  unsubscribe: z.string().optional(),
});
export type Letter = z.infer<typeof letterSchema>;

const ERROR_LENGTH = 300;
const refusedRecipient = z.object({ command: z.literal("RCPT TO"), responseCode: z.number().min(500) });

/** One try, on a connection of its own. Never throws. */
export function sendLetter(
  { server, from, origin }: MailSettings,
  { messageId, recipient }: { messageId: string; recipient: string },
  { subject, text, unsubscribe }: Letter,
  options: SendOptions,
): Promise<Answer> {
  async function send(signal: AbortSignal): Promise<Answer> {
    const { createTransport } = await import("nodemailer");
    const { host, port, tls, auth } = server;
    const transport = createTransport({
      host,
      port,
      auth,
      secure: tls === "from-the-start",
      requireTLS: tls === "required",
      ignoreTLS: tls === "off",
      // The library has no signal of its own.
      getSocket(_, done) {
        const connection = connect({ host, port, signal }).once("error", done);
        connection.once("connect", () => done(null, { connection }));
      },
    });
    await transport.sendMail({
      from,
      to: { name: "", address: recipient },
      subject,
      text,
      // The same at every try, so that a mailbox can drop a repeat.
      messageId: `<${messageId}@${new URL(origin).hostname}>`,
      headers: {
        "Auto-Submitted": "auto-generated",
        ...(unsubscribe && { "List-Unsubscribe": `<${unsubscribe}>` }),
      },
    });
    return { error: null };
  }
  return withinTime(options, send, (error) => ({
    // A filter's refusal may quote the link that it disliked, and this is stored.
    error: messageOf(error)
      .replace(/#[\w-]+/g, "#…")
      .replace(/\s+/g, " ")
      .slice(0, ERROR_LENGTH),
    final: refusedRecipient.safeParse(error).success,
  }));
}
