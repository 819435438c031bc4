import { once } from "node:events";
import { buffer } from "node:stream/consumers";
import PostalMime, { type Email } from "postal-mime";
import { SMTPServer, type SMTPServerOptions } from "smtp-server";
import { z } from "zod";

const LOGIN = { username: "mailer@example.org", password: "p@ss/word" };

export interface ReceivedMail extends Email {
  /** Whom the server was told to deliver it to, whatever its headers say. */
  recipients: string[];
}

/** A real SMTP server on loopback, which asks for a password. It offers STARTTLS, with a certificate that nobody trusts. */
export async function startMailServer(options: SMTPServerOptions = {}) {
  const received: ReceivedMail[] = [];
  /** For the next mails, in order: a status to refuse one with, or "hang". */
  const troubles: (number | "hang")[] = [];
  const refusal = (responseCode: number, message: string) =>
    Object.assign(new Error(message), { responseCode });
  /** The Message-ID of every mail that it was sent, accepted or not. */
  const tries: (string | undefined)[] = [];
  const logins: (string | undefined)[] = [];

  const server = new SMTPServer({
    allowInsecureAuth: true,
    disableReverseLookup: true,
    closeTimeout: 1,
    logger: false,
    onAuth({ username, password }, _, done) {
      logins.push(username);
      if (username === LOGIN.username && password === LOGIN.password) done(null, { user: username });
      else done(refusal(535, "Wrong password"));
    },
    onRcptTo: ({ address }, _, done) =>
      done(address.startsWith("gone@") ? refusal(550, "No such mailbox") : null),
    async onData(stream, { envelope }, done) {
      const recipients = envelope.rcptTo.map(({ address }) => address);
      const mail = await PostalMime.parse(await buffer(stream));
      tries.push(mail.messageId);
      const trouble = troubles.shift();
      if (trouble === "hang") return;
      // As a filter does, it quotes what it disliked.
      if (trouble) return done(refusal(trouble, `Not now: ${/https?:\S+/.exec(mail.text ?? "")}`));
      received.push({ ...mail, recipients });
      done();
    },
    ...options,
  });
  // A client that hangs up is part of some tests.
  server.on("error", () => {});
  await once(server.listen(0, "127.0.0.1"), "listening");
  const { port } = z.object({ port: z.number() }).parse(server.server.address());
  return {
    url: `smtp://${encodeURIComponent(LOGIN.username)}:${encodeURIComponent(LOGIN.password)}@127.0.0.1:${port}`,
    received,
    troubles,
    tries,
    logins,
    close: () => new Promise<void>((resolve) => server.close(resolve)),
  };
}
