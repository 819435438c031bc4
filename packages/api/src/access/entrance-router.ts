import { mailSettings } from "@dogear/state/mail";
import { initTRPC } from "@trpc/server";
import { z } from "zod";
import { errorFormatter, withStatus } from "../explain-error.ts";
import { hasAdmin } from "../team/change-team.ts";
import { emailSchema, nameSchema } from "../team/fields.ts";
import { askForReset } from "../team/issue-link.ts";
import { countTry } from "../team/password-tries.ts";
import { changeOwnPassword } from "../team/passwords.ts";
import { describeLink, redeemLink } from "../team/redeem-link.ts";
import type { Dashboard } from "./dashboard.ts";
import { callerBySession, signedOut } from "./identify.ts";

export interface EntranceContext {
  dashboard: Dashboard;
  headers: Headers;
  /** The address at the other end of the connection. */
  peer: string;
  setCookies(lines: string[]): void;
}

const t = initTRPC.context<EntranceContext>().create({ errorFormatter });

const anyone = t.procedure
  .use(async ({ ctx, next }) => {
    const result = await next();
    if (!result.ok) throw withStatus(result.error, ctx.dashboard.services.db);
    return result;
  })
  .use(async ({ ctx: { dashboard }, next }) => {
    return next({ ctx: { db: dashboard.services.db, sessions: await dashboard.sessions() } });
  });

const password = z.string().max(1000);
const link = z.object({ secret: z.string().max(200) });

/** All that can be called without being signed in, and all that touches a password or a cookie. */
export const entranceRouter = t.router({
  needsSetup: anyone.query(async ({ ctx }) => !(await hasAdmin(ctx.db.prisma))),

  signIn: anyone.input(z.object({ email: emailSchema, password })).mutation(async ({ ctx, input }) => {
    await countTry(ctx.db, input.email, ctx.peer);
    ctx.setCookies(await ctx.sessions.signIn(input.email, input.password));
  }),

  signOut: anyone.mutation(async ({ ctx }) => ctx.setCookies(await ctx.sessions.signOut(ctx.headers))),

  sendsMail: anyone.query(() => mailSettings() !== undefined),

  askForReset: anyone
    .input(z.object({ email: emailSchema }))
    .mutation(({ ctx, input }) => askForReset(ctx.db, input.email, ctx.peer)),

  describeLink: anyone.input(link).query(({ ctx, input }) => describeLink(ctx.db, input.secret)),

  redeemLink: anyone
    .input(link.extend({ password, name: nameSchema.optional(), email: emailSchema.optional() }).strict())
    .mutation(async ({ ctx, input }) =>
      ctx.setCookies(await ctx.sessions.signIn(await redeemLink(ctx.db, input), input.password)),
    ),

  changePassword: anyone.input(z.object({ current: password, password })).mutation(async ({ ctx, input }) => {
    const caller = await callerBySession(ctx.db, ctx.sessions, ctx.headers);
    if (!caller) throw signedOut();
    await countTry(ctx.db, caller.person.email, ctx.peer);
    await changeOwnPassword({ db: ctx.db, ...caller }, { ...input, sessionId: caller.credentialId });
  }),
});

export type EntranceRouter = typeof entranceRouter;
