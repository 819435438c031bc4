import { requireCourse } from "@dogear/course";
import { explainDatabaseError } from "@dogear/db";
import { DogearError, type ErrorKind } from "@dogear/errors";
import { initTRPC, TRPCError } from "@trpc/server";
import { ZodError, z } from "zod";
import type { Context } from "./context.ts";

const STATUS: Record<ErrorKind, TRPCError["code"]> = {
  failed: "INTERNAL_SERVER_ERROR",
  "bad-input": "BAD_REQUEST",
  "not-found": "NOT_FOUND",
  drift: "PRECONDITION_FAILED",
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

const t = initTRPC.context<Context>().create({
  errorFormatter({ shape, error }) {
    const { message, ...why } = explain(error);
    return { ...shape, message, data: { code: shape.data.code, httpStatus: shape.data.httpStatus, ...why } };
  },
});

export const router = t.router;

export const procedure = t.procedure.use(async ({ ctx, next }) => {
  const result = await next();
  const cause = result.ok ? undefined : explainDatabaseError(result.error.cause, ctx.db.url);
  if (cause instanceof DogearError) throw new TRPCError({ code: STATUS[cause.kind], cause });
  return result;
});

/** A procedure about one course, named by its slug. Its context is also an `Editor`. */
export const courseProcedure = procedure
  .input(z.object({ slug: z.string().max(200) }))
  .use(async ({ ctx, input, next }) =>
    next({ ctx: { course: await requireCourse(ctx.db.prisma, input.slug) } }),
  );
