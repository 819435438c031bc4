import { quoteSeveral, resumeSeveral } from "@dogear/course";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const MOST_AT_ONCE = 100;
const slug = z.string().max(200);

export const severalRouter = router({
  quote: procedure("viewer")
    .input(z.object({ slugs: z.array(slug).max(MOST_AT_ONCE) }))
    .query(async ({ ctx, input }) => quoteSeveral(ctx.db, input.slugs, await ctx.model())),

  resume: procedure("editor")
    .input(z.object({ courses: z.array(z.object({ slug, token: z.string() })).max(MOST_AT_ONCE) }))
    .mutation(async ({ ctx, input }) =>
      resumeSeveral(ctx.db, input.courses, { actor: ctx.actor, model: await ctx.model() }),
    ),
});
