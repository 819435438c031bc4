import { quoteSeveral, resumeSeveral } from "@dogear/workspaces";
import { z } from "zod";
import { kinds, procedure, router } from "../trpc.ts";

const MOST_AT_ONCE = 100;
const slug = z.string().max(200);

export const severalRouter = router({
  quote: procedure("viewer")
    .input(z.object({ slugs: z.array(slug).max(MOST_AT_ONCE) }))
    .query(({ ctx, input }) => quoteSeveral(ctx.db, kinds, input.slugs, ctx.menu())),

  resume: procedure("editor")
    .input(z.object({ courses: z.array(z.object({ slug, token: z.string() })).max(MOST_AT_ONCE) }))
    .mutation(({ ctx, input }) =>
      resumeSeveral(ctx.db, kinds, input.courses, { actor: ctx.actor, menu: ctx.menu() }),
    ),
});
