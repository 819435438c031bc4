import { dirname, isAbsolute, relative } from "node:path";
import { fileURLToPath } from "node:url";

/** The folder of Dogear's bundle. */
const OWN_FOLDER = dirname(fileURLToPath(import.meta.url));
const FRAME = /^\s+at (?:async )?(?:.*? \()?(.+):(\d+):\d+\)?$/gm;

/**
 * The line of a programmer's own code that an error, or its first cause, came from, as `flow.ts:12`. The
 * loader keeps a file's lines as they are, and not its columns.
 */
export function thrownAt(error: unknown, seen = new Set<unknown>()): string | undefined {
  if (!(error instanceof Error) || seen.has(error)) return undefined;
  seen.add(error);
  const deeper = thrownAt(error instanceof AggregateError ? error.errors[0] : error.cause, seen);
  if (deeper) return deeper;
  for (const [, place = "", line] of (error.stack ?? "").matchAll(FRAME)) {
    const file = place.startsWith("file:///") ? fileURLToPath(place) : place;
    if (!isAbsolute(file) || dirname(file) === OWN_FOLDER || /[\\/]node_modules[\\/]/.test(file)) continue;
    const near = relative(process.cwd(), file);
    return `${near.startsWith("..") ? file : near}:${line}`;
  }
  return undefined;
}
