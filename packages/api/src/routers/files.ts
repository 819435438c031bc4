import {
  addWebPage,
  assignFiles,
  chooseMaterial,
  createCourse,
  fetchAgain,
  listTooLarge,
  listWithheld,
  materialView,
  purgeWithheld,
  readAgain,
  requireCourse,
  restoreFile,
  reviewFiles,
  sourcePart,
  sourceView,
  uploadInto,
} from "@dogear/course";
import { BRIEF_SECTIONS } from "@dogear/formats/brief";
import { LIMITS } from "@dogear/formats/limits";
import { z } from "zod";
import { SpooledForm } from "../spool-form.ts";
import { courseProcedure, procedure, router } from "../trpc.ts";

const path = z.string().max(4096);

const briefSchema = z.strictObject({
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

const KINDS = ["folder", "material"] as const;

const fieldsSchema = z.strictObject({
  slug: z.string().max(200).optional(),
  name: z.string().trim().max(300).optional(),
  brief: json.pipe(briefSchema).optional(),
  replace: json.pipe(z.array(path).max(LIMITS.files)).optional(),
  tooLarge: json
    .pipe(
      z
        .array(z.strictObject({ kind: z.enum(KINDS), path, size: z.number().gt(LIMITS.fileBytes) }))
        .max(LIMITS.files),
    )
    .default([]),
  folder: z.never("Send files under this name, not text.").optional(),
  material: z.never("Send files under this name, not text.").optional(),
});

/**
 * A form with any of: `slug` (the course to add to), `name`, `brief` (a `BriefForm` as JSON), and files
 * under `folder` (a course folder or its zip) and `material`. A file's name is its path inside the upload.
 * As JSON, `tooLarge` lists the files that were not worth sending, and `replace` the material to be replaced.
 */
const upload = z
  .custom<FormData>()
  .pipe(z.instanceof(SpooledForm))
  .transform((form) => {
    const { tooLarge, ...fields } = fieldsSchema.parse(Object.fromEntries(form));
    z.array(z.enum(KINDS, 'Send files under "folder" or "material".')).parse(form.fileFields);
    const filesOf = (kind: (typeof KINDS)[number]) => [
      ...form.filesUnder(kind),
      ...tooLarge.filter((file) => file.kind === kind),
    ];
    return { ...fields, folder: filesOf("folder"), material: filesOf("material") };
  });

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

  /** Brings back an earlier version of material, or of another file that has no editor. */
  restore: courseProcedure("editor")
    .input(z.object({ documentId: z.uuid(), base: z.int().nonnegative(), position: z.int().positive() }))
    .mutation(({ ctx, input }) => restoreFile(ctx, input, input.position)),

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

export const sourceRequest = z.object({ path });
export const readAgainRequest = z.object({ paths: z.array(path).max(LIMITS.files).optional() });
export const pageRequest = z.object({ address: z.string().max(4096) });
export const choiceRequest = z.object({
  files: z.array(z.object({ path, send: z.boolean() })).max(LIMITS.files),
});

/** What was read of a course's files, which of them a model is sent, and which are kept out of the course altogether. */
export const materialRouter = router({
  list: courseProcedure("viewer").query(({ ctx }) => materialView(ctx.db, ctx.course)),

  source: courseProcedure("viewer")
    .input(sourceRequest)
    .query(({ ctx, input }) => sourceView(ctx.db, ctx.course, input.path)),

  part: courseProcedure("viewer")
    .input(z.object({ path, part: z.int().positive().optional(), section: path.optional() }))
    .query(({ ctx, input }) => sourcePart(ctx.db, ctx.course, input)),

  readAgain: courseProcedure("editor")
    .input(readAgainRequest)
    .mutation(({ ctx, input }) => readAgain(ctx, input.paths)),

  addPage: courseProcedure("editor")
    .input(pageRequest)
    .mutation(({ ctx, input }) => addWebPage(ctx, input.address)),

  fetchAgain: courseProcedure("editor")
    .input(sourceRequest)
    .mutation(({ ctx, input }) => fetchAgain(ctx, input.path)),

  choose: courseProcedure("editor")
    .input(choiceRequest)
    .mutation(({ ctx, input }) => chooseMaterial(ctx, input.files)),

  tooLarge: courseProcedure("viewer").query(({ ctx }) => listTooLarge(ctx.db.prisma, ctx.course.id)),

  withheld: procedure("admin").query(({ ctx }) => listWithheld(ctx.db)),

  purge: procedure("admin")
    .input(z.object({ files: z.array(z.object({ slug: z.string().max(200), path })) }))
    .mutation(({ ctx, input }) => purgeWithheld(ctx.db, input.files, ctx.actor)),
});
