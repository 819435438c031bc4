import { previewCourseRestore } from "@dogear/course";
import { markCheckpoint } from "@dogear/state";
import { z } from "zod";
import { router, workspaceProcedure } from "../trpc.ts";

const one = workspaceProcedure("editor").input(z.object({ number: z.int32().positive() }));
const restoring = one.input(z.object({ discardEdits: z.boolean().default(false) }));
const name = z.string().trim().max(200);

export const checkpointRouter = router({
  list: workspaceProcedure("viewer").query(async ({ ctx }) => ctx.kind.checkpoints(ctx.db, ctx.workspace)),

  mark: one
    .input(z.object({ name: name.nullish(), pinned: z.boolean().optional() }))
    .mutation(({ ctx, input }) => markCheckpoint(ctx.db.prisma, ctx.workspace.id, input.number, input)),

  preview: restoring.query(({ ctx, input }) =>
    previewCourseRestore(ctx.db, ctx.workspace, input.number, input),
  ),

  restore: restoring.mutation(async ({ ctx, input }) => ({
    changes: [],
    ...(await ctx.kind.restore(ctx.db, ctx.workspace, ctx.actor, input.number, input)),
  })),

  fork: one
    .input(z.object({ name: name.min(1) }))
    .mutation(({ ctx, input }) => ctx.kind.fork(ctx.db, ctx.workspace, ctx.actor, input.number, input.name)),
});
