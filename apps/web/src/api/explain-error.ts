import type { AppRouter } from "@dogear/api";
import { isTRPCClientError } from "@trpc/client";

export interface Explanation {
  /** The API's stable code, such as "already-running", or "unreachable" if the API gave no answer. */
  reason: string;
  message: string;
  hint: string;
  notFound: boolean;
}

export function explainError(error: unknown): Explanation {
  if (!isTRPCClientError<AppRouter>(error)) {
    const message = error instanceof Error ? error.message : "Something went wrong.";
    return { reason: "unexpected", message, hint: "Try again.", notFound: false };
  }
  if (error.data) {
    const { reason, hint, code } = error.data;
    return { reason, hint, message: error.message, notFound: code === "NOT_FOUND" };
  }
  return {
    reason: "unreachable",
    message: "Dogear could not be reached.",
    hint: "Check that it is running (`npx dogear start`), and that this is the address it printed.",
    notFound: false,
  };
}
