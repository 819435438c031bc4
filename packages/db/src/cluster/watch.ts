import { setTimeout as sleep } from "node:timers/promises";
import { DogearError, messageOf } from "@dogear/errors";
import { type HomeOptions, isWanted, type Layout, layoutOf } from "./layout.ts";
import { findPostmaster, signalPostmaster } from "./postmaster.ts";
import { reviveIfWanted } from "./start.ts";

const LOOK_EVERY_MS = 500;
/** Each try at a server that cannot start, as on a full disk, replays its log and adds to its own. */
const RETRY_MS = 3000;

export interface WatchOptions extends HomeOptions {
  /** Hears that the server was started again, or why it cannot be. */
  warn?: (line: string) => void;
}

/**
 * Starts the private Postgres again whenever it dies, until the returned function is called. `dogear stop` is no
 * death. Any number of processes may watch at once, and watching keeps none of them alive.
 */
export function watchPrivatePostgres({ home, warn }: WatchOptions = {}): () => Promise<void> {
  const layout = layoutOf(home);
  const stopping = new AbortController();
  const rest = (ms: number) => sleep(ms, true, { ref: false, signal: stopping.signal }).catch(() => false);
  const port = findPostmaster(layout)?.port;
  let complaint = "";

  async function look(): Promise<number> {
    try {
      const revived = hasDied(layout) ? await reviveIfWanted(layout) : undefined;
      if (revived) warn?.(newsOf(layout, port !== undefined && revived.port !== port));
      complaint = "";
      return LOOK_EVERY_MS;
    } catch (error) {
      const words = error instanceof DogearError ? `${error.message} ${error.hint}` : messageOf(error);
      if (words !== complaint) warn?.(words);
      complaint = words;
      return RETRY_MS;
    }
  }

  const watching = (async () => {
    for (let ms = LOOK_EVERY_MS; await rest(ms); ) ms = await look();
  })();
  return () => {
    stopping.abort();
    return watching;
  };
}

function hasDied(layout: Layout): boolean {
  const postmaster = findPostmaster(layout);
  if (!isWanted(layout)) return false;
  // After a plain `kill` it lets nobody in, and waits for its clients to leave, which a worker never does.
  if (postmaster?.stopping) signalPostmaster(postmaster.pid, "SIGINT");
  return !postmaster;
}

function newsOf({ log }: Layout, moved: boolean): string {
  const news = `The private Postgres stopped unexpectedly, and has been started again. Its log is ${log}.`;
  return moved ? `${news} Another program has taken its port, so restart Dogear to reach it.` : news;
}
