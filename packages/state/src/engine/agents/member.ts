import { AsyncLocalStorage } from "node:async_hooks";
import { DogearError } from "@dogear/errors";
import { placeOfKey } from "../../store/values/keys.ts";
import { abandoned, deferred, oneAtATime } from "../../store/values/promises.ts";
import type { Runtime } from "../steps/runtime.ts";
import type { AgentIdentity } from "../workflow/agent.ts";
import { Notebook } from "./notebook.ts";
import type { Room } from "./room.ts";

/** Waiting for other agents, and for nothing else: only they can end it. */
export type Need =
  { message: true; from: string | undefined } | { message: false; agents: readonly Member[] };

export const INSIDE_STEP = "inside-step";

const insideStep = new AsyncLocalStorage<{ runtime: Runtime; key: string; step: { spoiled: unknown } }>();

/** An agent while it runs. The host of a room is one too. */
export class Member {
  readonly room: Room;
  readonly self: AgentIdentity;
  readonly children: Member[] = [];
  readonly needs = new Set<Need>();
  /** Its `ctx` calls that have not returned. With none, it is in its own code. */
  pending = 0;
  /** All the `ctx` calls that it has made. */
  begun = 0;
  ended = false;
  /** Of the last letter that it sent. */
  lastRank = 0;
  readonly #result = deferred<unknown>();
  #notebook: Notebook | undefined;
  /** Messages go out in the order in which they were sent, also when the sender did not await each. */
  readonly inOrder = oneAtATime();

  constructor(room: Room, self: AgentIdentity) {
    this.room = room;
    this.self = self;
  }

  get result(): Promise<unknown> {
    return this.#result.promise;
  }

  /** A workflow that has only steps has none, and writes no notes. */
  get notebook(): Notebook | undefined {
    return this.#notebook;
  }

  openNotebook(): Notebook {
    const { runtime, key } = this.room;
    this.#notebook ??= new Notebook(runtime, runtime.recorded.of(key, this.self.id));
    return this.#notebook;
  }

  end(result: unknown): void {
    this.ended = true;
    this.#result.resolve(result);
    this.room.stir();
  }

  /** Wraps each of its `ctx` calls. Once its room has failed, no branch begins another. */
  async during<T>(call: () => Promise<T>): Promise<T> {
    if (this.room.closed) {
      // A failed run waits for its steps in flight, so none of those may be left waiting for this.
      this.refuseInsideStep("A ctx call was made");
      return abandoned();
    }
    this.begun++;
    this.pending++;
    this.room.stir();
    try {
      return await call();
    } finally {
      this.pending--;
    }
  }

  /** The same, for a call that a replay must see, and that so cannot be part of a step's work. */
  async outsideSteps<T>(what: string, call: () => Promise<T>): Promise<T> {
    this.refuseInsideStep(`ctx.${what} was called`);
    return this.room.runtime.signal.aborted ? abandoned() : this.during(call);
  }

  /**
   * A step is busy until its work returns, so a wait inside it, such as for budget, could never park the run. The
   * work may catch this, as SDKs do for a tool, so the step and the room are failed from outside it.
   */
  refuseInsideStep(what: string): void {
    // A step's work may itself start a run, whose calls are inside no step of their own.
    const around = insideStep.getStore();
    if (around?.runtime !== this.room.runtime) return;
    const error = new DogearError({
      kind: "failed",
      code: INSIDE_STEP,
      message: `${what} inside the step "${placeOfKey(around.key).name}", where a resume would skip it.`,
      hint: "Move it out of the step. To group steps and messages under one name, use ctx.call.",
    });
    around.step.spoiled ??= error;
    void this.room.fail(error);
    throw error;
  }

  /** Whatever `work` awaits or calls back is known to be inside this step. */
  runWork<T>(key: string, step: { spoiled: unknown }, work: () => T): T {
    return insideStep.run({ runtime: this.room.runtime, key, step }, work);
  }

  async need<T>(need: Need, until: Promise<T>): Promise<T> {
    this.needs.add(need);
    this.room.watch();
    try {
      return await until;
    } finally {
      this.needs.delete(need);
    }
  }
}
