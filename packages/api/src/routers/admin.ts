import { requireRoom } from "@dogear/db";
import { auditFilterSchema, countAudit, exportAudit, readAudit } from "@dogear/state";
import { readFleet } from "@dogear/state/operations";
import { changeSettings, settingsSchema, spendView } from "@dogear/workspaces";
import { z } from "zod";
import { procedure, router } from "../trpc.ts";

const ENTRIES_PER_PAGE = 50;

const filtered = procedure("admin").input(auditFilterSchema);

export const auditRouter = router({
  list: filtered
    .input(z.object({ cursor: z.int().positive().nullish() }))
    .query(({ ctx, input }) =>
      readAudit(ctx.db.prisma, input, { before: input.cursor ?? undefined, limit: ENTRIES_PER_PAGE }),
    ),

  counts: filtered.query(({ ctx, input }) => countAudit(ctx.db.prisma, input)),

  csv: filtered.query(({ ctx, input }) => exportAudit(ctx.db.prisma, input)),
});

const month = z.string().regex(/^2\d{3}-(0[1-9]|1[0-2])$/, "A month is written like 2026-03.");

export const settingsRouter = router({
  change: procedure("admin")
    .input(settingsSchema)
    .mutation(({ ctx, input }) => changeSettings(ctx.db, ctx.actor, input)),

  spend: procedure("admin")
    .input(z.object({ month: month.optional() }))
    .query(({ ctx, input }) => spendView(ctx.db, input.month)),
});

export const workerRouter = router({
  list: procedure("admin").query(({ ctx }) => readFleet(ctx.db.prisma)),

  /** Fails with the cause and the next move while the database's disk is full, when every other query may succeed. */
  hasRoom: procedure("viewer").query(({ ctx }) => requireRoom(ctx.db).then(() => true)),
});
