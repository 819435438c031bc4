import { setTimeout as sleep } from "node:timers/promises";
import { WorkerProcess, type WorkerSetting } from "./worker-process.ts";

const WORKERS = 3;

/** Keeps three workers running, as a process supervisor would. */
export class Fleet {
  /** Every process so far, dead or alive. */
  readonly all: WorkerProcess[] = [];
  readonly #supervising: Promise<void>[];
  readonly #killAll = () => {
    for (const worker of this.all) worker.end("SIGKILL");
  };
  #closed = false;

  constructor(setting: WorkerSetting, canStart: (isAnyLeft: boolean) => boolean) {
    // A frozen worker cannot notice that this process has gone.
    process.on("exit", this.#killAll);
    this.#supervising = Array.from({ length: WORKERS }, async () => {
      while (!this.#closed) {
        if (canStart(this.all.some(({ state }) => state !== "gone"))) {
          const worker = new WorkerProcess(`chaos-worker-${this.all.length + 1}`, setting);
          this.all.push(worker);
          await worker.exited;
        }
        await sleep(50);
      }
    });
  }

  get ready(): WorkerProcess[] {
    return this.all.filter(({ state }) => state === "ready");
  }

  async close(): Promise<void> {
    this.#closed = true;
    this.#killAll();
    await Promise.all(this.#supervising);
    process.off("exit", this.#killAll);
  }
}
