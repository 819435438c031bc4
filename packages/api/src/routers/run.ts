import { modelForCourse, quoteCourse, requestSchema, startCourse } from "@dogear/course";
import { quoteSeveral, resumeSeveral, stopWorkspace } from "@dogear/workspaces";
import { z } from "zod";
import { authorityOf, type Role } from "../roles.ts";
import { courseProcedure, kinds, procedure, router, workspaceProcedure } from "../trpc.ts";
import { refuseUnknownKeys } from "../unknown-keys.ts";

/** A connection's name, "environment" or "demo". Left out, a course keeps its model, and a new one gets the default. */
export const choiceSchema = z.object({ model: z.string().max(200).optional() });

const request = choiceSchema.extend({ request: requestSchema.prefault({}) });

const confirmed = request.extend({ token: z.string() });
const spelling = confirmed.extend({ slug: z.string() });

/** A misspelt option here would buy more than was meant. */
function planProcedure(role: Role) {
  return courseProcedure(role).use(async ({ getRawInput, next }) => {
    refuseUnknownKeys(spelling, await getRawInput());
    return next();
  });
}

export const runRouter = router({
  /** The plan and its price. It changes nothing; `course.sync` first brings in what changed in a folder. */
  quote: planProcedure("viewer")
    .input(request)
    .query(async ({ ctx, input }) => {
      const model = await modelForCourse(ctx.db.prisma, ctx.course, ctx.menu(), input);
      return quoteCourse(ctx.db, ctx.course, model, input.request, authorityOf(ctx.role));
    }),

  /** Start, Resume, Approve and Start fresh. The token is from the quote for the same request. */
  start: planProcedure("editor")
    .input(confirmed)
    .mutation(async ({ ctx, input }) => {
      const start = {
        actor: ctx.actor,
        model: await modelForCourse(ctx.db.prisma, ctx.course, ctx.menu(), input),
        request: input.request,
        token: input.token,
        ...authorityOf(ctx.role),
      };
      return { kind: (await startCourse(ctx.db, ctx.course, start)).kind };
    }),

  pause: workspaceProcedure("editor").mutation(({ ctx }) =>
    stopWorkspace(ctx.db, ctx.workspace, "paused", ctx.actor),
  ),

  cancel: workspaceProcedure("editor").mutation(({ ctx }) =>
    stopWorkspace(ctx.db, ctx.workspace, "cancelled", ctx.actor),
  ),
});

const MOST_AT_ONCE = 100;
const slug = z.string().max(200);

export const severalRouter = router({
  quote: procedure("viewer")
    .input(z.object({ slugs: z.array(slug).max(MOST_AT_ONCE) }))
    .query(({ ctx, input }) => quoteSeveral(ctx.db, kinds, input.slugs, ctx.menu())),

  resume: procedure("editor")
    .input(z.object({ courses: z.array(z.object({ slug, token: z.string() })).max(MOST_AT_ONCE) }))
    .mutation(({ ctx, input }) =>
      resumeSeveral(ctx.db, kinds, input.courses, { actor: ctx.actor, menu: ctx.menu() }),
    ),
});
