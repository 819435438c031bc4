import { codeOf } from "@dogear/errors";

const LONGEST_MESSAGE = 500;
const DEEPEST_CAUSE = 3;

interface Described {
  type: string;
  code?: string | undefined;
  message?: string;
  stack?: string[];
  cause?: Described | undefined;
}

/** Only these fields, because the others hold what the error was about: a request's headers, a failing row. */
export function describeError(error: unknown, depth = 0): Described {
  if (!(error instanceof Error)) return { type: typeof error };
  const { name, message, stack = "", cause } = error;
  return {
    type: name,
    code: codeOf(error),
    message: withoutData(error).slice(0, LONGEST_MESSAGE),
    stack: stack.replace(message, "").match(/(?<=^ +at ).+/gm) ?? [],
    cause: cause instanceof Error && depth < DEEPEST_CAUSE ? describeError(cause, depth + 1) : undefined,
  };
}

/** Prisma prints a call's arguments above its complaint, Postgres the row after its own, and V8 the JSON it choked on. */
function withoutData({ name, message }: Error): string {
  const complaint = name.startsWith("PrismaClient") ? (message.trim().split("\n").at(-1) ?? "") : message;
  return complaint.replace(/Failing row contains.*|^Unexpected token .*(?= is not valid JSON$)/s, "[hidden]");
}
