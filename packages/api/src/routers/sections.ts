import { coverageView, moveSections, movingSchema } from "@dogear/course";
import { courseProcedure, router } from "../trpc.ts";

/** Which lessons the sections of a course's material reach. */
export const sectionsRouter = router({
  coverage: courseProcedure("viewer").query(({ ctx }) => coverageView(ctx.db, ctx.course)),

  move: courseProcedure("editor")
    .input(movingSchema)
    .mutation(async ({ ctx, input }) => ({ warnings: await moveSections(ctx, input) })),
});
