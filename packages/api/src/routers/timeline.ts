import { inspectCall, inspectPlainStep } from "@dogear/workspaces";
import { z } from "zod";
import { router, workspaceProcedure } from "../trpc.ts";

const entry = z.object({ position: z.int32() });

/** The inspector. The timeline itself is `live.timeline`. */
export const timelineRouter = router({
  attempt: workspaceProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectCall(ctx.db, ctx.kind, ctx.workspace, input.position)),

  step: workspaceProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectPlainStep(ctx.db, ctx.kind, ctx.workspace, input.position)),
});
