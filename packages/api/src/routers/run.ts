import { quoteCourse, requestSchema, startCourse, stopCourse } from "@dogear/course";
import { z } from "zod";
import { authorityOf } from "../roles.ts";
import { courseProcedure, router, workspaceProcedure } from "../trpc.ts";

const request = z.object({ request: requestSchema.prefault({}) });

export const runRouter = router({
  /** The plan and its price. It changes nothing; `course.sync` first brings in what changed in a folder. */
  quote: courseProcedure("viewer")
    .input(request)
    .query(async ({ ctx, input }) =>
      quoteCourse(ctx.db, ctx.course, await ctx.model(), input.request, authorityOf(ctx.role)),
    ),

  /** Start, Resume, Approve and Start fresh. The token is from the quote for the same request. */
  start: courseProcedure("editor")
    .input(request.extend({ token: z.string() }))
    .mutation(async ({ ctx, input }) => {
      const start = {
        actor: ctx.actor,
        model: await ctx.model(),
        request: input.request,
        token: input.token,
        ...authorityOf(ctx.role),
      };
      return { kind: (await startCourse(ctx.db, ctx.course, start)).kind };
    }),

  pause: workspaceProcedure("editor").mutation(({ ctx }) =>
    stopCourse(ctx.db, ctx.workspace, "paused", ctx.actor),
  ),

  cancel: workspaceProcedure("editor").mutation(({ ctx }) =>
    stopCourse(ctx.db, ctx.workspace, "cancelled", ctx.actor),
  ),
});
