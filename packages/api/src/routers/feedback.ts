import {
  askToSignOff,
  deleteComment,
  editComment,
  feedbackView,
  listTeam,
  listThreads,
  newThreadSchema,
  remarkSchema,
  reply,
  resolveThreads,
  signOff,
  signOffRequestSchema,
  startThread,
  withdrawRequest,
  withdrawSignOff,
} from "@dogear/course";
import { z } from "zod";
import { courseProcedure, procedure, router } from "../trpc.ts";

const anyone = courseProcedure("viewer");
const document = z.object({ documentId: z.uuid() });
const comment = z.object({ commentId: z.uuid() });

export const threadsRequest = document.partial();

/** Viewers take part. What is only for its author, or for someone who was asked, the use case checks. */
export const feedbackRouter = router({
  get: anyone.query(({ ctx }) => feedbackView(ctx.db, ctx.course)),

  threads: anyone
    .input(threadsRequest)
    .query(({ ctx, input }) => listThreads(ctx.db, ctx.course, input.documentId)),

  people: procedure("viewer").query(({ ctx }) => listTeam(ctx.db)),

  comment: anyone.input(newThreadSchema).mutation(({ ctx, input }) => startThread(ctx, input)),

  reply: anyone
    .input(remarkSchema.extend({ threadId: z.uuid() }))
    .mutation(({ ctx, input }) => reply(ctx, input)),

  editComment: anyone
    .input(remarkSchema.extend(comment.shape))
    .mutation(({ ctx, input }) => editComment(ctx, input)),

  deleteComment: anyone.input(comment).mutation(({ ctx, input }) => deleteComment(ctx, input.commentId)),

  resolve: anyone
    .input(z.object({ threadIds: z.array(z.uuid()).min(1).max(500), resolved: z.boolean() }))
    .mutation(({ ctx, input }) => resolveThreads(ctx, input.threadIds, input.resolved)),

  signOff: anyone
    .input(document.extend({ base: z.int32() }))
    .mutation(({ ctx, input }) => signOff(ctx, input)),

  withdrawSignOff: anyone
    .input(document)
    .mutation(({ ctx, input }) => withdrawSignOff(ctx, input.documentId)),

  ask: courseProcedure("editor")
    .input(signOffRequestSchema)
    .mutation(({ ctx, input }) => askToSignOff(ctx, input)),

  withdrawRequest: anyone
    .input(document.extend({ personId: z.uuid() }))
    .mutation(({ ctx, input }) => withdrawRequest(ctx, input)),
});
