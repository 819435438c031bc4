import { setTimeout as sleep } from "node:timers/promises";
import type { Fleet } from "./fleet.ts";
import { type Provider, senderOf } from "./provider.ts";
import type { Fault, FaultKind, Pause } from "./schedule.ts";
import type { ScratchDatabase } from "./scratch-database.ts";
import type { WorkerProcess } from "./worker-process.ts";

/** How long a fault waits for work to hit, before it strikes all the same. */
const PATIENCE_MS = 30_000;
/** Looking more often would strike each stream in its first moment, when it has little to lose. */
const LOOK_EVERY_MS = 500;
/** A thawed worker is left alone this long, so that what a freeze cost is not put down to a kill. */
const RESPITE_MS = 1500;

export interface Strike {
  kind: FaultKind;
  at: number;
  worker?: string;
  /** The streams that it interrupted, or the requests that it turned bad. */
  requestsHit: number;
}

/** Carries out faults. A freeze or an outage goes on while the next faults strike. */
export class Striker {
  readonly strikes: Strike[] = [];
  readonly #fleet: Fleet;
  readonly #database: ScratchDatabase;
  readonly #provider: Provider;
  readonly #stop: AbortController;
  readonly #lasting: Promise<void>[] = [];

  /** If a fault cannot be undone, `stop` is aborted with the error. */
  constructor(fleet: Fleet, database: ScratchDatabase, provider: Provider, stop: AbortController) {
    this.#fleet = fleet;
    this.#database = database;
    this.#provider = provider;
    this.#stop = stop;
  }

  async strike(fault: Fault): Promise<void> {
    await this.#pause(fault.pause);
    const { kind } = fault;
    switch (kind) {
      case "kill":
      case "terminate":
        return (await this.#victim(fault)).end(kind === "kill" ? "SIGKILL" : "SIGTERM");
      case "short-freeze":
      case "long-freeze": {
        const worker = await this.#victim(fault);
        worker.freeze();
        return this.#undoAfter(fault.forMs, () => worker.thaw());
      }
      case "stop-postgres": {
        await this.#aimAtDatabase(kind);
        const outage = await this.#database.stopImmediately();
        return this.#undoAfter(fault.forMs, () => this.#database.restart(outage));
      }
      case "kill-postgres": {
        await this.#aimAtDatabase(kind);
        const outage = await this.#database.kill();
        return this.#undoAfter(0, () => this.#database.awaitRecovery(outage, this.#stop.signal));
      }
      case "full-disk":
      case "full-log": {
        await this.#aimAtDatabase(kind);
        const { outage, makeRoom } = await this.#database.fillDisk({ panic: kind === "full-log" });
        return this.#undoAfter(fault.forMs, () =>
          makeRoom().then(() => this.#database.awaitRecovery(outage, this.#stop.signal)),
        );
      }
      case "drop-connections":
        await this.#aimAtDatabase(kind);
        return this.#database.dropConnectionsOf(this.#fleet.all.map(({ name }) => name));
      case "provider-error": {
        const strike = { kind, at: Date.now(), requestsHit: 0 };
        this.strikes.push(strike);
        return this.#provider.misbehave(fault.replies, () => strike.requestsHit++);
      }
    }
  }

  /** Resolves once every freeze and outage is over. */
  async settled(): Promise<void> {
    await Promise.all(this.#lasting);
  }

  async #pause({ ms, streamedTokens }: Pause): Promise<void> {
    const due = this.#provider.streamedTokens() + streamedTokens;
    await sleep(ms, undefined, this.#stop);
    await this.#waitFor((patient) => this.#provider.streamedTokens() >= due || !patient);
  }

  async #victim({ kind, victim }: Extract<Fault, { victim: number }>): Promise<WorkerProcess> {
    const worker = await this.#waitFor((patient) => {
      const rested = this.#fleet.ready.filter(({ thawedAt }) => Date.now() - thawedAt > RESPITE_MS);
      const busy = rested.filter((worker) => this.#streamsOf([worker]) > 0);
      const choices = busy.length > 0 || patient ? busy : rested;
      return choices[Math.floor(victim * choices.length)];
    });
    this.strikes.push({ kind, at: Date.now(), worker: worker.name, requestsHit: this.#streamsOf([worker]) });
    return worker;
  }

  async #aimAtDatabase(kind: FaultKind): Promise<void> {
    const streams = () => this.#streamsOf(this.#fleet.ready);
    await this.#waitFor((patient) => this.#database.isUp && (streams() > 0 || !patient));
    this.strikes.push({ kind, at: Date.now(), requestsHit: streams() });
  }

  #streamsOf(workers: WorkerProcess[]): number {
    const names = new Set(workers.map(({ name }) => name));
    return this.#provider.streams().filter((request) => names.has(senderOf(request))).length;
  }

  async #waitFor<T>(look: (patient: boolean) => T | undefined | false): Promise<T> {
    const since = Date.now();
    for (;;) {
      const found = look(Date.now() - since < PATIENCE_MS);
      if (found) return found;
      await sleep(LOOK_EVERY_MS, undefined, this.#stop);
    }
  }

  #undoAfter(ms: number, undo: () => void | Promise<void>): void {
    const lasting = sleep(ms, undefined, this.#stop)
      .catch(() => {})
      .then(undo);
    this.#lasting.push(lasting.catch((error: unknown) => this.#stop.abort(error)));
  }
}
