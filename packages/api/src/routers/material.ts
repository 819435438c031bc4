import { chooseMaterial, listTooLarge, listWithheld, purgeWithheld } from "@dogear/course";
import { LIMITS } from "@dogear/formats/limits";
import { z } from "zod";
import { courseProcedure, procedure, router } from "../trpc.ts";

const path = z.string().max(4096);

/** Which of a course's files a model is sent, and which are kept out of the course altogether. */
export const materialRouter = router({
  choose: courseProcedure("editor")
    .input(z.object({ files: z.array(z.object({ path, send: z.boolean() })).max(LIMITS.files) }))
    .mutation(({ ctx, input }) => chooseMaterial(ctx, input.files)),

  tooLarge: courseProcedure("viewer").query(({ ctx }) => listTooLarge(ctx.db.prisma, ctx.course.id)),

  withheld: procedure("admin").query(({ ctx }) => listWithheld(ctx.db)),

  purge: procedure("admin")
    .input(z.object({ files: z.array(z.object({ slug: z.string().max(200), path })) }))
    .mutation(({ ctx, input }) => purgeWithheld(ctx.db, input.files, ctx.actor)),
});
