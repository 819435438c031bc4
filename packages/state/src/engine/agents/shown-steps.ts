import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { WITHDRAWN } from "../../store/values/keys.ts";
import { commitPlainStep } from "../steps/run-step.ts";
import type { Runtime } from "../steps/runtime.ts";

/**
 * The spawns and sends of a room that people can see. One that today's code has not made is withdrawn. If the code
 * makes it later after all, it is committed again, at its new place in the conversation.
 */
export class ShownSteps {
  readonly #runtime: Runtime;
  /** What earlier leases left on show, and this one has not come to: fingerprints, by key. */
  readonly #unclaimed: Map<string, string>;

  constructor(runtime: Runtime, room: string) {
    this.#runtime = runtime;
    this.#unclaimed = runtime.recorded.shownIn(room);
  }

  get hasUnclaimed(): boolean {
    return this.#unclaimed.size > 0;
  }

  /** Says whether this very spawn or send is on show. If not, it has to be committed. */
  claim({ key, fingerprint }: StepIdentity): boolean {
    const shown = this.#unclaimed.get(key) === fingerprint;
    this.#unclaimed.delete(key);
    return shown;
  }

  /** For when the replay has gone as far as it can. */
  async withdrawUnclaimed(): Promise<void> {
    const runtime = this.#runtime;
    const steps = [...this.#unclaimed].map(([key, fingerprint]) => ({ key: key + WITHDRAWN, fingerprint }));
    this.#unclaimed.clear();
    // All are queued at once, so that none can land after the send that takes its key again.
    await runtime.branches.busy(() =>
      Promise.all(steps.map((step) => commitPlainStep(runtime, { ...step, documentId: null }, null))),
    );
  }
}
