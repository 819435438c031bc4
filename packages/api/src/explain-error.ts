import { type Database, explainDatabaseError, isDatabaseAway } from "@dogear/db";
import { DogearError, type ErrorKind } from "@dogear/errors";
import { createLogger, type Logger } from "@dogear/log";
import { type TRPCDefaultErrorShape, TRPCError } from "@trpc/server";
import { ZodError, z } from "zod";

const STATUS: Record<ErrorKind, TRPCError["code"]> = {
  failed: "INTERNAL_SERVER_ERROR",
  "bad-input": "BAD_REQUEST",
  "not-found": "NOT_FOUND",
  drift: "PRECONDITION_FAILED",
  "signed-out": "UNAUTHORIZED",
  forbidden: "FORBIDDEN",
  "too-many-tries": "TOO_MANY_REQUESTS",
  conflict: "CONFLICT",
  "already-running": "CONFLICT",
  "needs-person": "PRECONDITION_FAILED",
};

/** Every error reaches the browser as a cause and a next move, and never with a stack trace. */
export function explain({ cause, code }: TRPCError): { reason: string; message: string; hint: string } {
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

export function errorFormatter({ shape, error }: { shape: TRPCDefaultErrorShape; error: TRPCError }) {
  const { message, ...why } = explain(error);
  return { ...shape, message, data: { code: shape.data.code, httpStatus: shape.data.httpStatus, ...why } };
}

/** Gives an error that is meant for a person the HTTP status of its kind. */
export function withStatus(error: unknown, db: Database): TRPCError {
  const cause = explainDatabaseError(error instanceof TRPCError ? error.cause : error, db.url);
  if (cause instanceof DogearError) return new TRPCError({ code: STATUS[cause.kind], cause });
  if (error instanceof TRPCError) return error;
  return new TRPCError({ code: cause instanceof ZodError ? "BAD_REQUEST" : "INTERNAL_SERVER_ERROR", cause });
}

let log: Logger | undefined;

export function logIfUnexpected({ error, path }: { error: TRPCError; path: string | undefined }): void {
  if (error.code !== "INTERNAL_SERVER_ERROR" || error.cause instanceof DogearError) return;
  if (isDatabaseAway(error.cause)) return;
  log ??= createLogger("dashboard");
  log.error({ err: error.cause, path }, "A request failed.");
}
