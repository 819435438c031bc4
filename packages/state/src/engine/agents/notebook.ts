import { isDeepStrictEqual } from "node:util";
import { sharedStart } from "@dogear/basics";
import type { Activity, Note } from "../../services/conversations/records.ts";
import { changesBetween, snapshotOf } from "../../services/conversations/variables.ts";
import type { AttemptSpec } from "../../store/attempts/attempt.ts";
import { NOTE } from "../../store/values/keys.ts";
import { oneAtATime } from "../../store/values/promises.ts";
import { storableText } from "../../store/values/storable-text.ts";
import type { AgentRecord } from "../steps/recorded.ts";
import { commitPlainStep } from "../steps/run-step.ts";
import type { Runtime } from "../steps/runtime.ts";
import type { StepContext } from "../workflow/workflow.ts";

/** A shared opening shorter than this is kept, so that an ordinary prompt reads whole. */
const WORTH_ABRIDGING = 2000;

/** What an agent leaves for people to inspect: where it stands, its variables, and its prompts. */
export class Notebook {
  readonly #runtime: Runtime;
  readonly #record: AgentRecord;
  readonly #holders = new Map<string, object>();
  readonly #inOrder = oneAtATime();
  #lastPrompt: Record<string, string> = {};

  constructor(runtime: Runtime, record: AgentRecord) {
    this.#runtime = runtime;
    this.#record = record;
  }

  /** A later holder of the same names, such as the next round's, takes the earlier one's place. */
  hold(variables: object): void {
    const names = JSON.stringify(Object.keys(variables));
    this.#holders.delete(names);
    this.#holders.set(names, variables);
  }

  /** Commits a note on what `key` names, unless the last one says the same. */
  async write(key: string, activity: Activity, { onlyChanges = false } = {}): Promise<void> {
    const record = this.#record;
    const variables = snapshotOf(this.#holders.values());
    const note: Note = { activity, changes: changesBetween(record.variables, variables) };
    const standing = { key: key + NOTE, activity };
    if (note.changes.length === 0 && (onlyChanges || isDeepStrictEqual(standing, record.lastNote))) return;

    record.variables = variables;
    record.lastNote = standing;
    // Each builds on the one before, so none may replace another, or overtake it.
    const step = { key: standing.key, fingerprint: String(++record.notes), documentId: null };
    await this.#runtime.branches.busy(() => this.#inOrder(() => commitPlainStep(this.#runtime, step, note)));
  }

  /** Each prompt of a conversation repeats the turns before it. Kept whole, they would grow as its square. */
  abridging(step: StepContext): StepContext {
    return {
      signal: step.signal,
      attempt: step.attempt,
      past: step.past,
      charge: (amount) => step.charge(amount),
      begin: (spec) => step.begin(this.#abridge(spec)),
      dropDrafts: (ids) => step.dropDrafts(ids),
      holdRun: (reason) => step.holdRun(reason),
    };
  }

  #abridge(spec: AttemptSpec): AttemptSpec {
    if (!spec.prompt) return spec;
    const parts = Object.entries(spec.prompt).map(([name, text]) => {
      const shared = sharedStart(this.#lastPrompt[name] ?? "", text);
      const gap = `[The first ${shared} characters are as in this agent's last prompt.]\n`;
      return [name, shared < WORTH_ABRIDGING ? text : gap + storableText(text.slice(shared))];
    });
    this.#lastPrompt = spec.prompt;
    return { ...spec, prompt: Object.fromEntries(parts) };
  }
}
