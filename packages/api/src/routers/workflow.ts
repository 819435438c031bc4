import {
  answerWorkflow,
  listWorkflows,
  quoteResume,
  readConversation,
  resumeWorkflow,
  runOf,
  workflowView,
} from "@dogear/workflows/runs";
import { z } from "zod";
import { procedure, router, workflowProcedure } from "../trpc.ts";

const RUNS_PER_PAGE = 25;

export const resumeSchema = z.object({
  budgetUsd: z.number().min(0).max(1_000_000).nullish(),
  fresh: z.boolean().optional(),
});

export const answerSchema = z.object({
  questionId: z.string().max(200),
  approved: z.boolean(),
  comment: z.string().max(10_000).optional(),
});

/** Pause, cancel, the timeline, checkpoints and cleanup are those of courses, in their own routers. */
export const workflowRouter = router({
  list: procedure("viewer")
    .input(z.object({ page: z.int().min(1).max(100_000).default(1) }).prefault({}))
    .query(async ({ ctx, input }) => {
      const all = (await listWorkflows(ctx.db.prisma)).reverse();
      const runs = [];
      for (const ref of all.slice((input.page - 1) * RUNS_PER_PAGE, input.page * RUNS_PER_PAGE)) {
        const { input: _input, result: _result, ...summary } = await workflowView(ctx.db.prisma, ref);
        runs.push(summary);
      }
      return { runs, total: all.length, perPage: RUNS_PER_PAGE };
    }),

  get: workflowProcedure("viewer").query(({ ctx }) => workflowView(ctx.db.prisma, ctx.workflow)),

  conversation: workflowProcedure("viewer").query(async ({ ctx }) => {
    const found = await readConversation(ctx.db.prisma, await runOf(ctx.db.prisma, ctx.workflow));
    return { agents: found?.agents ?? [], messages: found?.messages ?? [] };
  }),

  quote: workflowProcedure("viewer")
    .input(resumeSchema.pick({ fresh: true }))
    .query(({ ctx, input: { fresh } }) =>
      quoteResume(ctx.db.prisma, ctx.workflow, { fresh, mayRaiseBudget: ctx.role === "admin" }),
    ),

  resume: workflowProcedure("editor")
    .input(resumeSchema.extend({ token: z.string().optional() }))
    .mutation(({ ctx, input }) =>
      resumeWorkflow(ctx.db, ctx.workflow, ctx.actor, { ...input, mayRaiseBudget: ctx.role === "admin" }),
    ),

  answer: workflowProcedure("editor")
    .input(answerSchema)
    .mutation(({ ctx, input }) => answerWorkflow(ctx.db, ctx.workflow, ctx.actor, input.questionId, input)),
});
