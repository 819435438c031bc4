import { failureOf, isConnectionLost } from "./failure.ts";
import { isDiskFull } from "./full-disk.ts";

const transactionEnded = new Set([
  "25P03", // idle_in_transaction_session_timeout
  "25P04", // transaction_timeout
  "40001", // serialization_failure
  "40P01", // deadlock_detected
]);

const PRISMA_TRANSACTION_ERROR = "P2028";

/**
 * Whether the same work may succeed if it is simply sent again, as it may once a full disk has room. A connection
 * can be lost after its commit landed, so what is sent again must be idempotent.
 */
export function isDatabaseAway(error: unknown): boolean {
  const failure = failureOf(error);
  if (!failure) return false;
  if (isDiskFull(error)) return true;
  const { code = "", message } = failure;
  // The same code covers a transaction used after its callback returned, which no retry mends.
  if (code === PRISMA_TRANSACTION_ERROR) return !message.includes("on a committed transaction");
  return code === "database-unreachable" || transactionEnded.has(code) || isConnectionLost(failure);
}
