import { deferred } from "@dogear/state";

/** After this the server is tried with several calls again, since it may have been given more room. */
const SINGLE_FILE_MS = 30 * 60_000;

/** llama.cpp serves several calls from one context, and fails them all when it is full. Calls then go one at a time. */
export class Lane {
  #singleFileUntil = 0;
  #last: Promise<unknown> = Promise.resolve();

  narrow(): void {
    this.#singleFileUntil = Date.now() + SINGLE_FILE_MS;
  }

  /** Resolves when this call may go. Its turn ends when the signal is aborted, which the caller must see to. */
  async enter(ended: AbortSignal): Promise<void> {
    if (Date.now() > this.#singleFileUntil) return;
    const { promise: left, resolve } = deferred();
    ended.addEventListener("abort", () => resolve());
    const ahead = this.#last;
    this.#last = ahead.then(() => left);
    await Promise.race([ahead, left]);
  }
}
