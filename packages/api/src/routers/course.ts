import {
  courseView,
  createSampleCourse,
  dismissFindings,
  factsView,
  listCourses,
  publishingView,
  renameCourse,
  savePublishing,
  syncFolders,
  validateCourse,
} from "@dogear/course";
import { prepareExport } from "@dogear/export";
import { publishingSchema } from "@dogear/formats/publishing";
import { z } from "zod";
import { exportRequest } from "../download-export.ts";
import { courseProcedure, procedure, router } from "../trpc.ts";

const COURSES_PER_PAGE = 25;

export const dismissalSchema = z.object({
  ids: z.array(z.string().max(100)).min(1).max(100),
  /** False takes a dismissal back. */
  dismissed: z.boolean().default(true),
});

const image = z
  .base64()
  .transform((text) => Buffer.from(text, "base64"))
  .optional();

export const courseRouter = router({
  list: procedure("viewer")
    .input(z.object({ page: z.int().min(1).max(100_000).default(1) }).prefault({}))
    .query(async ({ ctx, input }) => {
      const page = { skip: (input.page - 1) * COURSES_PER_PAGE, take: COURSES_PER_PAGE };
      return { ...(await listCourses(ctx.db, await ctx.model(), page)), perPage: COURSES_PER_PAGE };
    }),

  get: courseProcedure("viewer").query(async ({ ctx }) => courseView(ctx.db, ctx.course, await ctx.model())),

  validate: courseProcedure("viewer").query(({ ctx }) => validateCourse(ctx.db, ctx.course)),

  findings: courseProcedure("viewer").query(({ ctx }) => factsView(ctx.db, ctx.course)),

  dismissFindings: courseProcedure("editor")
    .input(dismissalSchema)
    .mutation(({ ctx, input }) => dismissFindings(ctx, input.ids, input.dismissed)),

  /** What to know before downloading an export, which is a plain HTTP route. */
  reviewExport: courseProcedure("viewer")
    .input(exportRequest)
    .query(async ({ ctx, input }) => (await prepareExport(ctx.db, ctx.course, input)).review),

  publishing: courseProcedure("viewer").query(({ ctx }) => publishingView(ctx.db, ctx.course)),

  /** `base` is the revision of the publishing details that the person was looking at. */
  savePublishing: courseProcedure("editor")
    .input(
      z.object({
        base: z.int32().min(0),
        publishing: publishingSchema,
        images: z.object({ cover: image, logo: image }).optional(),
      }),
    )
    .mutation(({ ctx, input }) => savePublishing(ctx, input)),

  rename: courseProcedure("editor")
    .input(z.object({ title: z.string().max(2000) }))
    .mutation(({ ctx, input }) => renameCourse(ctx, input.title)),

  createSample: procedure("editor").mutation(({ ctx }) => createSampleCourse(ctx.db, ctx.actor)),

  /** Reads the linked folders in, and copies results out. Resolves to warnings, such as a folder out of reach. */
  sync: courseProcedure("editor").mutation(({ ctx }) => syncFolders(ctx.db, ctx.course, ctx.actor)),
});
