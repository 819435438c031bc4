import {
  assignFiles,
  BRIEF_SECTIONS,
  type CourseFile,
  createCourse,
  requireCourse,
  reviewFiles,
  uploadInto,
} from "@dogear/course";
import { z } from "zod";
import { courseProcedure, procedure, router } from "../trpc.ts";

const path = z.string().max(4096);

const briefSchema = z.object({
  title: z.string().trim().min(1).max(300),
  language: z.string().trim().max(100).optional(),
  sections: z.partialRecord(z.enum(BRIEF_SECTIONS), z.string().max(200_000)),
});
export type BriefForm = z.input<typeof briefSchema>;

const json = z.string().transform((text, context): unknown => {
  try {
    return JSON.parse(text);
  } catch {
    context.addIssue("This is not JSON.");
    return z.NEVER;
  }
});

const filesField = z
  .array(z.file())
  .transform(
    (files): Promise<CourseFile[]> =>
      Promise.all(
        files.map(async (file) => ({ path: file.name, bytes: new Uint8Array(await file.arrayBuffer()) })),
      ),
  );

/**
 * A form with any of: `slug` (the course to add to), `name`, `brief` (a `BriefForm` as JSON), and files under
 * `folder` (a course folder or its zip) and `material`. A file's name is its path inside the upload.
 */
const upload = z
  .instanceof(FormData)
  .transform((form): unknown => ({
    ...Object.fromEntries(form),
    folder: form.getAll("folder"),
    material: form.getAll("material"),
  }))
  .pipe(
    z.object({
      slug: z.string().max(200).optional(),
      name: z.string().trim().max(300).optional(),
      brief: json.pipe(briefSchema).optional(),
      folder: filesField,
      material: filesField,
    }),
  );

export const filesRouter = router({
  /** Makes a new course or, given a slug, adds to that one. */
  upload: procedure("editor")
    .input(upload)
    .mutation(async ({ ctx, input: { slug, ...files } }) =>
      slug === undefined
        ? createCourse(ctx.db, ctx.actor, files)
        : uploadInto(ctx.db, await requireCourse(ctx.db.prisma, slug), ctx.actor, files),
    ),

  review: courseProcedure("viewer").query(({ ctx }) => reviewFiles(ctx.db, ctx.course)),

  /** `lessons` maps a path to a lesson's id, or to null for "not a lesson". */
  assign: courseProcedure("editor")
    .input(
      z.object({
        brief: path.optional(),
        curriculum: path.optional(),
        lessons: z.record(path, z.string().nullable()).optional(),
      }),
    )
    .mutation(({ ctx, input }) => assignFiles(ctx, input)),
});
