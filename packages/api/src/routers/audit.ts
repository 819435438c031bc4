import { auditFilterSchema, countAudit, exportAudit, readAudit } from "@dogear/state";
import { z } from "zod";
import { pageDirection, procedure, router } from "../trpc.ts";

const ENTRIES_PER_PAGE = 50;

const filtered = procedure("admin").input(auditFilterSchema);

export const auditRouter = router({
  list: filtered
    .input(z.object({ cursor: z.int().positive().nullish(), direction: pageDirection }))
    .query(({ ctx, input }) =>
      readAudit(ctx.db.prisma, input, { before: input.cursor ?? undefined, limit: ENTRIES_PER_PAGE }),
    ),

  counts: filtered.query(({ ctx, input }) => countAudit(ctx.db.prisma, input)),

  csv: filtered.query(({ ctx, input }) => exportAudit(ctx.db.prisma, input)),
});
