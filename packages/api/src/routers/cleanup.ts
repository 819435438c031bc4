import {
  archiveCourse,
  cleanCourses,
  courseKeeping,
  deleteCourse,
  keepCourseState,
  previewCourseCleanup,
  storageView,
} from "@dogear/course";
import { MAX_RETENTION_DAYS } from "@dogear/state";
import { z } from "zod";
import { procedure, router, workspaceProcedure } from "../trpc.ts";

const cleaning = procedure("admin").input(
  z.object({
    slugs: z.array(z.string().max(200)).max(10_000).optional(),
    olderThanDays: z.number().min(0).max(MAX_RETENTION_DAYS).optional(),
    spareUnfinished: z.boolean().optional(),
  }),
);

export const cleanupRouter = router({
  storage: procedure("admin").query(({ ctx }) => storageView(ctx.db)),

  preview: cleaning.query(({ ctx, input }) => previewCourseCleanup(ctx.db, input)),

  clean: cleaning.mutation(({ ctx, input }) => cleanCourses(ctx.db, input, ctx.actor)),

  keeping: workspaceProcedure("viewer").query(({ ctx }) => courseKeeping(ctx.db, ctx.workspace)),

  keep: workspaceProcedure("editor")
    .input(z.object({ keep: z.boolean() }))
    .mutation(({ ctx, input }) => keepCourseState({ ...ctx, course: ctx.workspace }, input.keep)),

  archive: workspaceProcedure("admin")
    .input(z.object({ archived: z.boolean() }))
    .mutation(({ ctx, input }) => archiveCourse({ ...ctx, course: ctx.workspace }, input.archived)),

  delete: workspaceProcedure("admin")
    .input(z.object({ typedSlug: z.string().max(200) }))
    .mutation(({ ctx, input }) => deleteCourse({ ...ctx, course: ctx.workspace }, input.typedSlug)),
});
