import { deferred } from "@dogear/state";
import type { Output } from "../terminal/output.ts";
import { onStopSignal } from "../terminal/signals.ts";
import { command } from "../terminal/words.ts";

/** A stop signal ends the command at once, except while it may hold a lease: the run is then paused first. */
export class Interruption {
  readonly #signalled = deferred<number>();
  exitCode: number | undefined;
  holding = false;

  constructor(out: Output, name: string) {
    onStopSignal((exitCode) => {
      this.exitCode = exitCode;
      if (this.holding) return this.#signalled.resolve(exitCode);
      out.say(`Stopped. Nothing is lost. To go on: ${command("generate", name)}`);
      out.answer({ stopped: true });
      process.exit(exitCode);
    });
  }

  get signalled(): Promise<number> {
    return this.#signalled.promise;
  }
}
