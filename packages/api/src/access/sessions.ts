import { createHash } from "node:crypto";
import { type Database, isDatabaseAway } from "@dogear/db";
import { DogearError } from "@dogear/errors";
import { prismaAdapter } from "better-auth/adapters/prisma";
import { isAPIError } from "better-auth/api";
import { betterAuth } from "better-auth/minimal";
import { newSecret } from "../team/fields.ts";
import { PASSWORD_LENGTH, SESSION_DAYS } from "../team/limits.ts";
import { forgetTries } from "../team/password-tries.ts";

/** Cookie sessions. `signIn` and `signOut` resolve to the Set-Cookie lines to answer with. */
export interface Sessions {
  /** The id of the session that these cookies name, if they are ours and it is still good. */
  find(headers: Headers): Promise<string | undefined>;
  signIn(email: string, password: string): Promise<string[]>;
  signOut(headers: Headers): Promise<string[]>;
}

/**
 * better-auth is only ever called, never mounted: none of its own routes, sign-up among them, can be reached.
 * So origins are checked in guard-request.ts and tries counted in password-tries.ts.
 */
export async function openSessions(db: Database, publicUrl: string | undefined): Promise<Sessions> {
  const secret = await sharedSecret(db);
  const baseURL = new URL(publicUrl ?? "http://localhost").origin;
  const { api } = betterAuth({
    secret,
    baseURL,
    database: prismaAdapter(db.prisma, { provider: "postgresql" }),
    emailAndPassword: { enabled: true, disableSignUp: true, maxPasswordLength: PASSWORD_LENGTH.most },
    session: { expiresIn: SESSION_DAYS * 86_400, disableSessionRefresh: true },
    advanced: {
      // Cookies ignore ports, so two installations on one machine would sign each other's people out.
      cookiePrefix: `dogear-${createHash("sha256").update(secret).digest("hex").slice(0, 6)}`,
      useSecureCookies: baseURL.startsWith("https:"),
      // We have only the tables and columns that signing in with a password needs.
      database: { generateId: false, validateSchema: false },
    },
    logger: { disabled: true },
    telemetry: { enabled: false },
  });

  async function find(headers: Headers) {
    const found = await api.getSession({ headers }).catch((error: unknown) => {
      // Inside the library's own error, an outage would pass for a fault in Dogear.
      throw error instanceof Error && isDatabaseAway(error.cause) ? error.cause : error;
    });
    return found?.session.id;
  }
  return {
    find,

    async signIn(email, password) {
      const before = await db.prisma.account.findFirst({ where: { user: { email } } });
      const { headers, response } = await api
        .signInEmail({ body: { email, password }, returnHeaders: true })
        .catch((error: unknown) => {
          throw isAPIError(error) && error.statusCode < 500 ? wrongSignIn() : error;
        });
      // A reset that ran beside the slow check may have missed this session. The lock waits for it to end.
      const [after] = await db.prisma.$queryRaw<{ password: string }[]>`
        SELECT password FROM account WHERE person_id = ${response.user.id}::uuid FOR SHARE`;
      if (!after || after.password !== before?.password) {
        await db.prisma.session.deleteMany({ where: { token: response.token } });
        throw wrongSignIn();
      }
      await forgetTries(db.prisma, email);
      await db.prisma.session.deleteMany({ where: { userId: before.userId, expiresAt: { lt: new Date() } } });
      return headers.getSetCookie();
    },

    async signOut(headers) {
      // better-auth reports success even if it could not delete the session.
      const id = await find(headers);
      if (id) await db.prisma.session.deleteMany({ where: { id } });
      return (await api.signOut({ headers, returnHeaders: true })).headers.getSetCookie();
    },
  };
}

/** Whichever dashboard asks first makes it. */
async function sharedSecret({ prisma }: Database): Promise<string> {
  await prisma.cookieSecret.createMany({ data: { id: 1, value: newSecret() }, skipDuplicates: true });
  return (await prisma.cookieSecret.findUniqueOrThrow({ where: { id: 1 } })).value;
}

function wrongSignIn(): DogearError {
  return new DogearError({
    kind: "signed-out",
    code: "wrong-password",
    message: "That email address and password do not match.",
    hint: "Try again, or ask an admin for a reset link.",
  });
}
