import {
  answerWorkflow,
  conversationOf,
  loadedWorkflows,
  pageOfWorkflows,
  quoteResume,
  resumeWorkflow,
  sendingSchema,
  sendToWorkflow,
  startingSchema,
  startLoaded,
  workflowView,
} from "@dogear/workflows/runs";
import { z } from "zod";
import { authorityOf } from "../roles.ts";
import { procedure, router, workflowProcedure } from "../trpc.ts";

export const resumeSchema = z.object({
  budgetUsd: z.number().min(0).max(1_000_000).nullish(),
  fresh: z.boolean().optional(),
});

export const answerSchema = z.object({
  questionId: z.string().max(200),
  approved: z.boolean(),
  comment: z.string().max(10_000).optional(),
});

/** Pause, cancel, the timeline, checkpoints and cleanup are shared with courses, and have their own routers. */
export const workflowRouter = router({
  list: procedure("viewer")
    .input(z.object({ page: z.int().min(1).max(100_000).default(1) }).prefault({}))
    .query(({ ctx, input }) => pageOfWorkflows(ctx.db.prisma, input.page)),

  loaded: procedure("viewer").query(({ ctx }) => loadedWorkflows(ctx.db.prisma)),

  start: procedure("editor")
    .input(startingSchema.extend({ workflow: z.string().max(200) }))
    .mutation(({ ctx, input }) =>
      startLoaded(ctx.db, input.workflow, input, {
        actor: ctx.actor,
        menu: ctx.menu(),
        ...authorityOf(ctx.role),
      }),
    ),

  send: workflowProcedure("editor")
    .input(sendingSchema)
    .mutation(({ ctx, input }) => sendToWorkflow(ctx.db, ctx.workflow, ctx.actor, input)),

  get: workflowProcedure("viewer").query(({ ctx }) => workflowView(ctx.db.prisma, ctx.workflow)),

  conversation: workflowProcedure("viewer").query(({ ctx }) => conversationOf(ctx.db.prisma, ctx.workflow)),

  quote: workflowProcedure("viewer")
    .input(resumeSchema.pick({ fresh: true }))
    .query(({ ctx, input: { fresh } }) =>
      quoteResume(ctx.db.prisma, ctx.workflow, { fresh, ...authorityOf(ctx.role) }),
    ),

  resume: workflowProcedure("editor")
    .input(resumeSchema.extend({ token: z.string().optional() }))
    .mutation(({ ctx, input }) =>
      resumeWorkflow(ctx.db, ctx.workflow, ctx.actor, { ...input, ...authorityOf(ctx.role) }),
    ),

  answer: workflowProcedure("editor")
    .input(answerSchema)
    .mutation(({ ctx, input }) => answerWorkflow(ctx.db, ctx.workflow, ctx.actor, input.questionId, input)),
});
