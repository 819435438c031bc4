import { courseKind, requireCourse } from "@dogear/course";
import { requireWorkflow, workflowKind } from "@dogear/workflows/runs";
import { Kinds } from "@dogear/workspaces";
import { initTRPC } from "@trpc/server";
import { z } from "zod";
import type { Context } from "./context.ts";
import { errorFormatter, withStatus } from "./explain-error.ts";
import { mayActAs, onlyFor, type Role } from "./roles.ts";

// Pings keep a proxy from closing a quiet stream, and let a browser tell a quiet one from a dead one.
export const SSE = {
  ping: { enabled: true, intervalMs: 3000 },
  client: { reconnectAfterInactivityMs: 10_000 },
};

/** `role` is the least that may call a procedure. A test holds each one to it. */
const t = initTRPC.context<Context>().meta<{ role?: Role }>().create({ errorFormatter, sse: SSE });

export const kinds = new Kinds([courseKind, workflowKind]);

export const router = t.router;

const explained = t.procedure.use(async ({ ctx, next }) => {
  const result = await next();
  if (!result.ok) throw withStatus(result.error, ctx.db);
  return result;
});

/** The only way to make a procedure: each names the least role that may call it. */
export function procedure(role: Role) {
  return explained.meta({ role }).use(({ ctx, next }) => {
    if (!mayActAs(ctx.role, role)) throw onlyFor(role);
    return next();
  });
}

const named = z.object({ slug: z.string().max(200) });

/** A procedure about one course, named by its slug. Its context is also an `Editor`. */
export function courseProcedure(role: Role) {
  return procedure(role)
    .input(named)
    .use(async ({ ctx, input, next }) =>
      next({ ctx: { course: await requireCourse(ctx.db.prisma, input.slug) } }),
    );
}

/** A procedure about the run of a programmer's workflow, named by its slug. */
export function workflowProcedure(role: Role) {
  return procedure(role)
    .input(named)
    .use(async ({ ctx, input, next }) =>
      next({ ctx: { workflow: await requireWorkflow(ctx.db.prisma, input.slug) } }),
    );
}

/** A procedure about either, unless its caller means `only` one of them. Its context has the `workspace` and its `kind`. */
export function workspaceProcedure(role: Role) {
  return procedure(role)
    .input(named.extend({ only: z.enum(["course", "workflow"]).optional() }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: await kinds.require(ctx.db.prisma, input.slug, input.only) }),
    );
}
