import { watchCourse } from "@dogear/course";
import { feedOf } from "@dogear/state";
import { watchWorkflow } from "@dogear/workflows/runs";
import { overviewQuerySchema, watchAgents, watchOverview, watchTimeline } from "@dogear/workspaces";
import { z } from "zod";
import type { Context } from "../context.ts";
import { courseProcedure, kinds, procedure, router, workflowProcedure, workspaceProcedure } from "../trpc.ts";

/** A caller in this process may give no signal. */
const until = (ctx: Context, signal = new AbortController().signal) => ctx.watchAccess(signal);

/** The first update of each stream stands alone, so reconnecting is all that it takes to catch up. */
export const liveRouter = router({
  course: courseProcedure("viewer").subscription(async ({ ctx, signal }) =>
    watchCourse(feedOf(ctx.db), ctx.course, await ctx.model(), until(ctx, signal)),
  ),

  workflow: workflowProcedure("viewer").subscription(({ ctx, signal }) =>
    watchWorkflow(feedOf(ctx.db), ctx.workflow, until(ctx, signal)),
  ),

  /** A workflow's, or that of the review panel on one lesson of a course. */
  conversation: workspaceProcedure("viewer")
    .input(z.object({ documentId: z.guid().optional() }))
    .subscription(({ ctx, input: { documentId }, signal }) =>
      watchAgents(feedOf(ctx.db), ctx.kind, ctx.workspace, documentId, until(ctx, signal)),
    ),

  overview: procedure("viewer")
    .input(overviewQuerySchema.prefault({}))
    .subscription(async ({ ctx, input, signal }) =>
      watchOverview(feedOf(ctx.db), kinds, await ctx.model(), input, until(ctx, signal)),
    ),

  timeline: workspaceProcedure("viewer")
    .input(z.object({ run: z.int32().min(1).optional() }))
    .subscription(({ ctx, input, signal }) =>
      watchTimeline(feedOf(ctx.db), ctx.kind, ctx.workspace, input.run, until(ctx, signal)),
    ),
});
