import { requireCourse } from "@dogear/course";
import { explainDatabaseError } from "@dogear/db";
import { DogearError, type ErrorKind } from "@dogear/errors";
import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError, z } from "zod";
import type { Context } from "./context.ts";
import { mayActAs, type Role } from "./roles.ts";

const STATUS: Record<ErrorKind, TRPCError["code"]> = {
  failed: "INTERNAL_SERVER_ERROR",
  "bad-input": "BAD_REQUEST",
  "not-found": "NOT_FOUND",
  drift: "PRECONDITION_FAILED",
  forbidden: "FORBIDDEN",
  conflict: "CONFLICT",
  "already-running": "CONFLICT",
  "needs-person": "PRECONDITION_FAILED",
};

/** Every error reaches the browser as a cause and a next move, and never with a stack trace. */
function explain({ cause, code }: TRPCError): { reason: string; message: string; hint: string } {
  if (cause instanceof DogearError) return { reason: cause.code, message: cause.message, hint: cause.hint };
  if (cause instanceof ZodError)
    return { reason: "bad-request", message: z.prettifyError(cause), hint: "Correct that, and try again." };
  if (code !== "INTERNAL_SERVER_ERROR")
    return { reason: "bad-request", message: "The request was not understood.", hint: "Reload the page." };
  return {
    reason: "unexpected",
    message: "Something went wrong in Dogear.",
    hint: "Try again. The dashboard's log has the details.",
  };
}

const t = initTRPC
  .context<Context>()
  .meta<{ role: Role }>()
  .create({
    errorFormatter({ shape, error }) {
      const { message, ...why } = explain(error);
      return {
        ...shape,
        message,
        data: { code: shape.data.code, httpStatus: shape.data.httpStatus, ...why },
      };
    },
  });

export const router = t.router;

const explained = t.procedure.use(async ({ ctx, next }) => {
  const result = await next();
  const cause = result.ok ? undefined : explainDatabaseError(result.error.cause, ctx.db.url);
  if (cause instanceof DogearError) throw new TRPCError({ code: STATUS[cause.kind], cause });
  return result;
});

/** The only way to make a procedure: each names the least role that may call it. */
export function procedure(role: Role) {
  return explained.meta({ role }).use(({ ctx, next }) => {
    if (mayActAs(ctx.role, role)) return next();
    const message = `Only ${role === "admin" ? "an admin" : "an editor or an admin"} can do that.`;
    throw new DogearError({
      kind: "forbidden",
      code: "forbidden",
      message,
      hint: "Ask an admin to change your role.",
    });
  });
}

/** A procedure about one course, named by its slug. Its context is also an `Editor`. */
export function courseProcedure(role: Role) {
  return procedure(role)
    .input(z.object({ slug: z.string().max(200) }))
    .use(async ({ ctx, input, next }) =>
      next({ ctx: { course: await requireCourse(ctx.db.prisma, input.slug) } }),
    );
}
