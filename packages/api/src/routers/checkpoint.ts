import {
  courseCheckpoints,
  forkCourse,
  markCourseCheckpoint,
  previewCourseRestore,
  restoreCourse,
} from "@dogear/course";
import { z } from "zod";
import { courseProcedure, router } from "../trpc.ts";

const one = courseProcedure("editor").input(z.object({ number: z.int32().positive() }));
const restoring = one.input(z.object({ discardEdits: z.boolean().default(false) }));
const name = z.string().trim().max(200);

export const checkpointRouter = router({
  list: courseProcedure("viewer").query(({ ctx }) => courseCheckpoints(ctx.db, ctx.course)),

  mark: one
    .input(z.object({ name: name.nullish(), pinned: z.boolean().optional() }))
    .mutation(({ ctx, input }) => markCourseCheckpoint(ctx.db, ctx.course, input.number, input)),

  preview: restoring.query(({ ctx, input }) => previewCourseRestore(ctx.db, ctx.course, input.number, input)),

  restore: restoring.mutation(({ ctx, input }) =>
    restoreCourse(ctx.db, ctx.course, ctx.actor, input.number, input),
  ),

  fork: one
    .input(z.object({ name: name.min(1) }))
    .mutation(({ ctx, input }) => forkCourse(ctx.db, ctx.course, ctx.actor, input.number, input.name)),
});
