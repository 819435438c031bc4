import { inspectCall, inspectPlainStep } from "@dogear/course";
import { readConversation, runOf } from "@dogear/workflows/runs";
import { z } from "zod";
import { router, workspaceProcedure } from "../trpc.ts";

const entry = z.object({ position: z.int32() });

/** The inspector. The timeline itself is `live.timeline`. */
export const timelineRouter = router({
  attempt: workspaceProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) => inspectCall(ctx.db, ctx.workspace, input.position)),

  step: workspaceProcedure("viewer")
    .input(entry)
    .query(({ ctx, input }) =>
      inspectPlainStep(ctx.db, ctx.workspace, input.position, async (position) => {
        if (!ctx.isWorkflow) return undefined;
        const kept = await readConversation(ctx.db.prisma, await runOf(ctx.db.prisma, ctx.workspace));
        return kept?.messages.find((message) => message.position === position);
      }),
    ),
});
