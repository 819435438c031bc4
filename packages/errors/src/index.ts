/**
 * What sort of trouble an error is. The command line turns it into an exit code, and the API into a
 * status, so neither needs to know every error code.
 */
export type ErrorKind =
  | "failed"
  | "bad-input"
  | "not-found"
  | "drift"
  | "signed-out"
  | "forbidden"
  | "too-many-tries"
  | "conflict"
  | "already-running"
  | "needs-person";

export interface ErrorDetails {
  kind: ErrorKind;
  /** Stable and kebab-case: scripts may match on it. */
  code: string;
  /** The cause, in plain words, naming the file, course or setting at fault. */
  message: string;
  /** The next move. */
  hint: string;
  cause?: unknown;
}

/** An error meant for a person: shown as its message and hint, never with a stack trace. */
export class DogearError extends Error {
  override readonly name = "DogearError";
  readonly kind: ErrorKind;
  readonly code: string;
  readonly hint: string;

  constructor({ kind, code, message, hint, cause }: ErrorDetails) {
    super(message, { cause });
    this.kind = kind;
    this.code = code;
    this.hint = hint;
  }
}

export function badInput(code: string, message: string, hint: string): DogearError {
  return new DogearError({ kind: "bad-input", code, message, hint });
}

/** The part of a zod schema that is needed here, so that this package depends on nothing. */
interface Schema<T> {
  safeParse(value: unknown): { success: true; data: T } | { success: false };
}

/**
 * Undefined for a setting that is unset or blank. A bad value is never quoted back: it may be a key pasted on
 * the wrong line.
 */
export function readSetting<T>(
  env: Record<string, string | undefined>,
  name: string,
  schema: Schema<T>,
  hint: string,
): T | undefined {
  const text = env[name]?.trim();
  if (!text) return undefined;
  const parsed = schema.safeParse(text);
  if (parsed.success) return parsed.data;
  throw badInput("bad-setting", `${name} has a value that Dogear cannot use.`, hint);
}

export function messageOf(error: unknown): string {
  return error instanceof Error ? error.message : String(error);
}

/** The `code` of a system or driver error, such as ENOENT or a SQLSTATE. */
export function codeOf(error: unknown): string | undefined {
  const hasCode = typeof error === "object" && error !== null && "code" in error;
  return hasCode && typeof error.code === "string" ? error.code : undefined;
}

const NAMED_AT_MOST = 3;

export function listBriefly(names: readonly string[]): string {
  const rest = names.length - NAMED_AT_MOST;
  const shown = rest > 0 ? [...names.slice(0, NAMED_AT_MOST), `${rest} more`] : names;
  return new Intl.ListFormat("en-GB").format(shown);
}
