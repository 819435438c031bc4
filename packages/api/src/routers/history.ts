import { previewCourseRestore } from "@dogear/course";
import { markCheckpoint } from "@dogear/state";
import { inspectCall, inspectPlainStep, readOpening } from "@dogear/workspaces";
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

const entry = z.object({ position: z.int32() });

/** A timeline's first rows, and its inspector. The whole of it is `live.timeline`. */
export const timelineRouter = router({
  opening: workspaceProcedure("viewer")
    .input(z.object({ run: z.int32().min(1).optional() }))
    .query(({ ctx, input }) => readOpening(ctx.db, ctx.kind, ctx.workspace, input.run)),

  attempt: workspaceProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectCall(ctx.db, ctx.kind, ctx.workspace, input.position)),

  step: workspaceProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectPlainStep(ctx.db, ctx.kind, ctx.workspace, input.position)),
});
