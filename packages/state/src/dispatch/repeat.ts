import { setTimeout as sleep } from "node:timers/promises";

/**
 * Does `work` now, and again `restMs` after each time has ended. A failure, such as the database being away,
 * only means trying again. The returned function stops it, and resolves once any work under way has ended.
 */
export function repeat(
  restMs: number | (() => number),
  work: () => Promise<unknown>,
  onError: (error: unknown) => void = () => {},
): () => Promise<void> {
  const stopping = new AbortController();
  const repeating = (async () => {
    while (!stopping.signal.aborted) {
      await work().catch(onError);
      await sleep(typeof restMs === "number" ? restMs : restMs(), undefined, stopping).catch(() => {});
    }
  })();
  return () => {
    stopping.abort();
    return repeating;
  };
}
