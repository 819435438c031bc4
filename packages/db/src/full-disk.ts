import type { DogearError } from "@dogear/errors";
import type pg from "pg";
import { DISK_FULL, diskFull, isOutOfRoom, LOOPBACK, layoutOf, readIfPresent } from "./cluster/layout.ts";
import { failureOf, isConnectionLost } from "./failure.ts";

const TRUST_MS = 1000;

// A function's rows go to a temporary file once they outgrow work_mem. That asks the disk for half a megabyte,
// needs no privilege, and leaves nothing in any table or in the log.
const ASK_FOR_ROOM = `
  SELECT set_config('work_mem', '64kB', true);
  SELECT count(*) FROM unnest(array_fill(repeat('x', 8000), '{64}'))`;

/** Whether Postgres refused a write for lack of room. It gives up altogether if that write was to its log. */
export function isDiskFull(error: unknown): boolean {
  const { code, message = "", severity } = failureOf(error) ?? {};
  if (code === "53100" || code === DISK_FULL) return true;
  // Postgres has no code of its own for a quota, nor for a new connection that cannot save its cache of the catalogue.
  return (
    severity !== undefined &&
    /: (Disk quota exceeded|No space left on device)$|^could not write init file$/.test(message)
  );
}

/** The error for a person, if a full disk is behind this one. A private Postgres that died of it cannot say so itself. */
export function explainFullDisk(error: unknown, url: string, place: string): DogearError | undefined {
  const failure = failureOf(error);
  if (!failure || !(isDiskFull(error) || isConnectionLost(failure))) return undefined;
  const own = privateClusterAt(url);
  if (isDiskFull(error)) return diskFull(own ? `it holds ${own.home}` : `Postgres at ${place}`, error);
  return own?.isOutOfRoom ? diskFull(`it holds ${own.home}`, error) : undefined;
}

function privateClusterAt(url: string) {
  try {
    const layout = layoutOf();
    if (new URL(url).host !== `${LOOPBACK}:${readIfPresent(layout.port)?.trim()}`) return undefined;
    return { home: layout.home, isOutOfRoom: isOutOfRoom(layout) };
  } catch {
    // A home that this user cannot read holds no database of theirs.
    return undefined;
  }
}

const lastAsked = new WeakMap<pg.Pool, { answer: Promise<void>; answeredAt: number }>();

/**
 * Rejects if the database's disk is full. A write that succeeds does not show that it is not, since a small one
 * fits in a page that the table already has. Postgres is asked at most once a second.
 */
export function requireRoom({ pool }: { pool: pg.Pool }): Promise<void> {
  const last = lastAsked.get(pool);
  if (last && performance.now() - last.answeredAt < TRUST_MS) return last.answer;
  const answer = pool.query(ASK_FOR_ROOM).then(
    () => {},
    (error: unknown) => {
      // Any other trouble, such as a limit on temporary files, is for the caller's own statement to find.
      if (isDiskFull(error)) throw error;
    },
  );
  lastAsked.set(pool, { answer, answeredAt: Number.POSITIVE_INFINITY });
  const note = () => lastAsked.set(pool, { answer, answeredAt: performance.now() });
  answer.then(note, note);
  return answer;
}
