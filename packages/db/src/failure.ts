import { z } from "zod";

/** What went wrong underneath, in the same terms whether pg reported it or Prisma did. */
export interface Failure {
  /** A SQLSTATE, a system code such as ECONNREFUSED, or one of Prisma's. */
  code?: string;
  message: string;
  severity?: string;
  syscall?: string;
}

const text = z.string().optional().catch(undefined);
const plainError = z.object({ code: text, message: z.string(), severity: text, syscall: text });
const adapterError = z.object({
  name: z.literal("DriverAdapterError"),
  cause: z.object({ kind: z.string(), originalCode: text, originalMessage: text, severity: text }),
});
const prismaError = z.object({ meta: z.object({ driverAdapterError: adapterError }) });

/** The adapter keeps a SQLSTATE, but replaces a socket's code with a name of its own. */
const socketCodes: Record<string, string> = {
  DatabaseNotReachable: "ECONNREFUSED",
  ConnectionClosed: "ECONNRESET",
  SocketTimeout: "ETIMEDOUT",
};

/**
 * Looks through Prisma's wrappers only. Following every `cause` would take a model provider's refused
 * connection for the database's.
 */
export function failureOf(error: unknown): Failure | undefined {
  const wrapped = prismaError.safeParse(error).data?.meta.driverAdapterError;
  const cause = (wrapped ?? adapterError.safeParse(error).data)?.cause;
  if (!cause) return plainError.safeParse(error).data;
  return {
    code: cause.originalCode ?? socketCodes[cause.kind],
    message: cause.originalMessage ?? cause.kind,
    severity: cause.severity,
  };
}

const socketFailures = new Set([
  "EADDRNOTAVAIL",
  "EAI_AGAIN",
  "ECONNABORTED",
  "ECONNREFUSED",
  "ECONNRESET",
  "EHOSTDOWN",
  "EHOSTUNREACH",
  "ENETDOWN",
  "ENETUNREACH",
  "ENOTFOUND",
  "EPIPE",
  "ETIMEDOUT",
]);

const serverGone = new Set([
  "53300", // too_many_connections
  "57P01", // admin_shutdown
  "57P02", // crash_shutdown
  "57P03", // cannot_connect_now
  "57P05", // idle_session_timeout
]);

/** pg gives these no code. */
const driverMessages = new Set([
  "Client has encountered a connection error and is not queryable",
  "Connection terminated due to connection timeout",
  "Connection terminated unexpectedly",
  "Query read timeout",
  "timeout exceeded when trying to connect",
  "timeout expired",
]);

/** PgBouncer reports all of its own troubles under this one code. */
const PROTOCOL_VIOLATION = "08P01";

export function isLoginRefused({ code, message }: Failure): boolean {
  if (code === PROTOCOL_VIOLATION) return /authentication failed|no such user/i.test(message);
  return code === "28P01" || code === "28000" || message.startsWith("SASL: ");
}

export function isDatabaseMissing({ code, message }: Failure): boolean {
  if (code === PROTOCOL_VIOLATION) return /no such database|database ".*" does not exist/.test(message);
  return code === "3D000";
}

export function isConnectionLost(failure: Failure): boolean {
  const { code = "", message, severity, syscall } = failure;
  // From Postgres itself, and not fatal, this is a query with the wrong number of parameters.
  if (code === PROTOCOL_VIOLATION) {
    return severity === "FATAL" && !isLoginRefused(failure) && !isDatabaseMissing(failure);
  }
  // A stopped server leaves no Unix socket behind.
  if (code === "ENOENT") return syscall === "connect" || message.includes("connect ENOENT");
  return (
    code.startsWith("08") || socketFailures.has(code) || serverGone.has(code) || driverMessages.has(message)
  );
}
