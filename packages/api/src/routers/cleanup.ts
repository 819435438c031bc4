import { MAX_RETENTION_DAYS } from "@dogear/state";
import {
  archiveWorkspace,
  cleanUp,
  deleteForGood,
  keepState,
  planCleanup,
  readKeeping,
  storageView,
} from "@dogear/workspaces";
import { z } from "zod";
import { kinds, procedure, router, workspaceProcedure } from "../trpc.ts";

const cleaning = procedure("admin").input(
  z.object({
    slugs: z.array(z.string().max(200)).max(10_000).optional(),
    olderThanDays: z.number().min(0).max(MAX_RETENTION_DAYS).optional(),
    spareUnfinished: z.boolean().optional(),
  }),
);

export const cleanupRouter = router({
  storage: procedure("admin").query(({ ctx }) => storageView(ctx.db, kinds)),

  preview: cleaning.query(({ ctx, input }) => planCleanup(ctx.db, kinds, input)),

  clean: cleaning.mutation(({ ctx, input }) => cleanUp(ctx.db, kinds, input, ctx.actor)),

  keeping: workspaceProcedure("viewer").query(({ ctx }) => readKeeping(ctx.db, kinds, ctx.workspace)),

  keep: workspaceProcedure("editor")
    .input(z.object({ keep: z.boolean() }))
    .mutation(({ ctx, input }) => keepState(ctx.db, ctx.workspace, ctx.actor, input.keep)),

  archive: workspaceProcedure("admin")
    .input(z.object({ archived: z.boolean() }))
    .mutation(({ ctx, input }) => archiveWorkspace(ctx.db, ctx.workspace, ctx.actor, input.archived)),

  delete: workspaceProcedure("admin")
    .input(z.object({ typedSlug: z.string().max(200) }))
    .mutation(({ ctx, input }) => deleteForGood(ctx.db, ctx.workspace, ctx.actor, input.typedSlug)),
});
