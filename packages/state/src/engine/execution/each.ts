import { listBriefly } from "@dogear/errors";
import { DocumentFailed, failureOf, StepFailed } from "../workflow/failures.ts";

/** Works on a few items at a time. One that fails does not stop the others, and all failures are thrown as one at the end. */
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
