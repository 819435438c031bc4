import { mailSettings, readUndelivered } from "@dogear/state/mail";
import { z } from "zod";
import { linkSettings } from "../env.ts";
import { emailSchema, nameSchema, roleSchema } from "../team/fields.ts";
import { invite, issueResetLink, withdrawInvitation } from "../team/issue-link.ts";
import { changeRole, listTeam, removePerson } from "../team/people.ts";
import { createToken, listTokens, revokeToken } from "../team/tokens.ts";
import { procedure, router } from "../trpc.ts";

const one = procedure("admin").input(z.object({ email: emailSchema }));
const withRole = one.input(z.object({ role: roleSchema }));

export const teamRouter = router({
  list: procedure("admin").query(({ ctx }) => listTeam(ctx.db)),

  /** Where links should point, if not at the address in the maker's own browser. */
  address: procedure("editor").query(() => linkSettings()),

  mail: procedure("admin").query(async ({ ctx }) => ({
    available: mailSettings() !== undefined,
    ...(await readUndelivered(ctx.db.prisma)),
  })),

  invite: withRole.mutation(({ ctx, input }) => invite(ctx, input)),

  withdraw: one.mutation(({ ctx, input }) => withdrawInvitation(ctx, input.email)),

  resetLink: one.mutation(({ ctx, input }) => issueResetLink(ctx, input.email)),

  changeRole: withRole.mutation(({ ctx, input }) => changeRole(ctx, input.email, input.role)),

  remove: one.mutation(({ ctx, input }) => removePerson(ctx, input.email)),

  tokens: one.query(({ ctx, input }) => listTokens(ctx.db, input.email)),

  revokeToken: one
    .input(z.object({ name: nameSchema }))
    .mutation(({ ctx, input }) => revokeToken(ctx, input.email, input.name)),
});

const named = procedure("viewer").input(z.object({ name: nameSchema }));

export const meRouter = router({
  get: procedure("viewer").query(({ ctx }) => ({ ...ctx.person, role: ctx.role })),

  tokens: procedure("viewer").query(({ ctx }) => listTokens(ctx.db, ctx.person.email)),

  createToken: named
    .input(z.object({ role: roleSchema.optional() }))
    .mutation(({ ctx, input }) => createToken(ctx, ctx.person.email, input)),

  revokeToken: named.mutation(({ ctx, input }) => revokeToken(ctx, ctx.person.email, input.name)),
});
