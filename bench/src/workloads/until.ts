import { setTimeout as sleep } from "node:timers/promises";

/** Polls until there is something. Nothing is timed by it: times come from the provider's log or the database. */
export async function until<T>(
  look: () => T | Promise<T>,
  everyMs = 50,
): Promise<NonNullable<Exclude<T, false>>> {
  for (;;) {
    const found = await look();
    if (found) return found as NonNullable<Exclude<T, false>>;
    await sleep(everyMs);
  }
}
