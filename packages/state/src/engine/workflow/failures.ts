import { inspect } from "node:util";
import { codeOf, DogearError, messageOf } from "@dogear/errors";
import type { Failure } from "../../store/attempts/attempt.ts";

/** A step that failed for good. A replay in the same round throws it again, without doing the work. */
export class StepFailed extends Error {
  override readonly name = "StepFailed";
  readonly code: string;

  constructor({ code, message }: Failure, cause?: unknown) {
    super(message, { cause });
    this.code = code;
  }
}

/** By name, so that it holds across two copies of this package. */
const NON_RETRYABLE = Symbol.for("dogear.non-retryable");

/** Thrown from a step's work, it fails the step at once, whatever tries are left. */
export class NonRetryableError extends Error {
  override readonly name: string = "NonRetryableError";

  get [NON_RETRYABLE](): true {
    return true;
  }
}

/** A mistake in the code is not mended by trying again either. */
export function isNonRetryable(error: unknown): boolean {
  if (error instanceof DogearError) return error.code === "bad-argument";
  return error instanceof Error && NON_RETRYABLE in error;
}

export function failureOf(error: unknown): Failure {
  return { code: codeOf(error) ?? "error", message: wordsOf(error) };
}

/** Some libraries throw a plain object. */
function wordsOf(error: unknown): string {
  if (error instanceof DogearError) return `${error.message} ${error.hint}`;
  if (typeof error !== "object" || error === null) return String(error);
  return "message" in error && typeof error.message === "string" ? error.message : inspect(error);
}

export function notJson(what: string, cause: unknown): DogearError {
  // Sorting a value's keys copies it, and so hides a circle from JSON.
  const why =
    cause instanceof RangeError && /call stack/.test(cause.message)
      ? "It contains itself"
      : messageOf(cause).split("\n")[0];
  return new DogearError({
    kind: "failed",
    code: "not-json",
    message: `${what} cannot be saved as JSON. ${why}.`,
    hint: "Use only plain objects, arrays, text, numbers, booleans and null. Then resume.",
    cause,
  });
}

export function asJson<T>(what: string, convert: () => T): T {
  try {
    return convert();
  } catch (error) {
    throw notJson(what, error);
  }
}

/** Says which document a failure belongs to. */
export class DocumentFailed extends StepFailed {
  readonly label: string;
  readonly why: string;

  constructor(label: string, error: unknown) {
    const { code, message } = failureOf(error);
    super({ code, message: `${label} failed: ${message}` }, error);
    this.label = label;
    this.why = message;
  }
}
