import { combineFailures } from "./failures.ts";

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
