import { changeSettings, settingsSchema, spendView } from "@dogear/workspaces";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, "A month is written like 2026-03.");

export const settingsRouter = router({
  change: procedure("admin")
    .input(settingsSchema)
    .mutation(({ ctx, input }) => changeSettings(ctx.db, ctx.actor, input)),

  spend: procedure("admin")
    .input(z.object({ month: month.optional() }))
    .query(({ ctx, input }) => spendView(ctx.db, input.month)),
});
