import { inspect } from "node:util";
import { codeOf, DogearError, listBriefly, messageOf } from "@dogear/errors";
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

/** One failure that speaks for several, without saying the same cause over and over. */
function combineFailures(errors: readonly unknown[]): unknown {
  const [first] = errors;
  if (errors.length === 1) return first;
  const documents = errors.filter((error) => error instanceof DocumentFailed);
  const sameCause = documents.length === errors.length && new Set(documents.map(({ why }) => why)).size === 1;
  const { code, message } = failureOf(first);
  const combined = sameCause
    ? `${listBriefly(documents.map(({ label }) => label))} failed: ${documents[0]?.why}`
    : `${message} (${errors.length - 1} more failed as well.)`;
  return new StepFailed({ code, message: combined }, new AggregateError(errors));
}

/** Each item is awaited directly, and not through a queue, which would hide who awaits it from a stack trace. */
export async function each<Item, T>(
  items: readonly Item[],
  { concurrency }: { concurrency: number },
  work: (item: Item) => Promise<T>,
): Promise<T[]> {
  if (!(concurrency >= 1)) throw new RangeError(`A concurrency of ${concurrency} would do nothing.`);
  const waiting = [...items].entries();
  const results: T[] = [];
  const failures: { index: number; error: unknown }[] = [];
  async function lane(): Promise<void> {
    for (const [index, item] of waiting) {
      try {
        results[index] = await work(item);
      } catch (error) {
        failures.push({ index, error });
      }
    }
  }
  await Promise.all(Array.from({ length: Math.min(concurrency, items.length) }, lane));
  if (failures.length === 0) return results;
  throw combineFailures(failures.sort((a, b) => a.index - b.index).map(({ error }) => error));
}
