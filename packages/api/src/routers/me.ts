import { z } from "zod";
import { nameSchema, roleSchema } from "../team/fields.ts";
import { createToken, listTokens, revokeToken } from "../team/tokens.ts";
import { procedure, router } from "../trpc.ts";

const named = procedure("viewer").input(z.object({ name: nameSchema }));

export const meRouter = router({
  get: procedure("viewer").query(({ ctx }) => ({ ...ctx.person, role: ctx.role })),

  tokens: procedure("viewer").query(({ ctx }) => listTokens(ctx.db, ctx.person.email)),

  createToken: named
    .input(z.object({ role: roleSchema.optional() }))
    .mutation(({ ctx, input }) => createToken(ctx, ctx.person.email, input)),

  revokeToken: named.mutation(({ ctx, input }) => revokeToken(ctx, ctx.person.email, input.name)),
});
