import { overviewQuerySchema, watchCourse, watchOverview, watchTimeline } from "@dogear/course";
import { feedOf } from "@dogear/state";
import { z } from "zod";
import type { Context } from "../context.ts";
import { courseProcedure, procedure, router } from "../trpc.ts";

/** A caller in this process may give no signal. */
const until = (ctx: Context, signal = new AbortController().signal) => ctx.watchAccess(signal);

/** The first update of each stream stands alone, so reconnecting is all that it takes to catch up. */
export const liveRouter = router({
  course: courseProcedure("viewer").subscription(async ({ ctx, signal }) =>
    watchCourse(feedOf(ctx.db), ctx.course, await ctx.model(), until(ctx, signal)),
  ),

  overview: procedure("viewer")
    .input(overviewQuerySchema.prefault({}))
    .subscription(async ({ ctx, input, signal }) =>
      watchOverview(feedOf(ctx.db), await ctx.model(), input, until(ctx, signal)),
    ),

  timeline: courseProcedure("viewer")
    .input(z.object({ run: z.int32().min(1).optional() }))
    .subscription(({ ctx, input, signal }) =>
      watchTimeline(feedOf(ctx.db), ctx.course, input.run, until(ctx, signal)),
    ),
});
