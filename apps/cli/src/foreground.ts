import { once } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { type Database, requireRoom } from "@dogear/db";
import { Executor } from "@dogear/state";
import { Keeper } from "@dogear/state/keeper";
import { EXIT, exitForStatus } from "./exit-codes.ts";
import { HOLDER } from "./open-course.ts";
import type { Output } from "./terminal/output.ts";
import { onStopSignal } from "./terminal/signals.ts";

/** Ctrl+C is answered within two seconds, even with the database away or its disk full. */
const PROMPT_PAUSE_MS = 1700;
/** A database that is only slow gets longer: leaving early would cost the ends of the drafts. */
const SLOW_PAUSE_MS = 30_000;

/**
 * For a command that runs a course or a workflow in this process. A stop signal ends it at once, except while it
 * may hold a lease: the run is then paused first.
 */
export class Foreground {
  /** The command that goes on from wherever this one is stopped. */
  readonly again: string;
  readonly #out: Output;
  readonly #stopping = new AbortController();
  #exitCode: number | undefined;
  #holding = false;

  constructor(out: Output, again: string) {
    this.again = again;
    this.#out = out;
    onStopSignal((exitCode) => {
      this.#exitCode = exitCode;
      if (this.#holding) return this.#stopping.abort();
      out.say(`Stopped. Nothing is lost. To go on: ${again}`);
      out.answer({ stopped: true });
      process.exit(exitCode);
    });
  }

  /** Aborted when the run is to be paused. */
  get signal(): AbortSignal {
    return this.#stopping.signal;
  }

  /** For all from taking a lease to reading how the run stands. Resolves to nothing if a pause ran out of time. */
  async hold<T>(db: Database, work: (executor: Executor) => Promise<T>): Promise<T | undefined> {
    const keeper = new Keeper(db, { warn: (line) => this.#warn(line) });
    const executor = new Executor({ db, holder: HOLDER, workflows: [], keeper });
    const over = new AbortController();
    this.#holding = true;
    try {
      const worked = work(executor).then((result) => executor.close().then(() => result));
      return await Promise.race([worked, this.#losePatience(db, over.signal)]);
    } finally {
      this.#holding = false;
      over.abort();
      keeper.close();
    }
  }

  /** Of a run that was held here, and has stopped at this status. */
  exitCodeFor(status: Parameters<typeof exitForStatus>[0]): number {
    return status === "completed" ? EXIT.done : (this.#exitCode ?? exitForStatus(status));
  }

  #warn(line: string): void {
    // A progress bar may be on this line. It is drawn again beneath.
    if (process.stderr.isTTY) process.stderr.write("\r\x1b[2K");
    this.#out.warn([line]);
  }

  async #losePatience(db: Database, signal: AbortSignal): Promise<undefined> {
    await once(this.signal, "abort", { signal });
    const slow = sleep(SLOW_PAUSE_MS, undefined, { ref: false });
    const away = Promise.all([db.pool.query("SELECT 1"), requireRoom(db)]).then(
      () => slow,
      () => undefined,
    );
    await sleep(PROMPT_PAUSE_MS, undefined, { signal });
    this.#out.alert("Still saving. Press Ctrl+C again to leave at once, which is safe.");
    await Promise.race([away, slow]);
  }
}
