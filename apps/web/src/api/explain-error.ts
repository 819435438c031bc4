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
  const isGuest = globalThis.location?.pathname === "/shared";
  return {
    reason: "unreachable",
    message: isGuest ? "The course could not be reached." : "Dogear could not be reached.",
    hint: isGuest
      ? "Check your connection and try again. If that does not help, tell whoever sent you the link."
      : "Check that it is running (`npx dogear start`), and that this is the address it printed.",
    notFound: false,
  };
}
