import { inspectCall, inspectPlainStep } from "@dogear/course";
import { z } from "zod";
import { courseProcedure, router } from "../trpc.ts";

const entry = z.object({ position: z.int32() });

/** The inspector. The timeline itself is `live.timeline`. */
export const timelineRouter = router({
  attempt: courseProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectCall(ctx.db, ctx.course, input.position)),

  step: courseProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectPlainStep(ctx.db, ctx.course, input.position)),
});
