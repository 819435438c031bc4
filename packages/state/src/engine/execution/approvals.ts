import { setTimeout as sleep } from "node:timers/promises";
import { AWAITING_ANSWER } from "../../store/moves/move-run.ts";
import { type Asked, questionId, readAsked } from "../../store/moves/questions.ts";
import { type Answer, readAnswers } from "../../store/runs/answers.ts";
import { APPROVAL, DEADLINE } from "../../store/values/keys.ts";
import { abandoned } from "../../store/values/promises.ts";
import { identify, type Scope } from "../agents/scope.ts";
import { commitPlainStep, runStep } from "../steps/run-step.ts";
import type { Runtime } from "../steps/runtime.ts";

const POLL_MS = 500;

/** The questions that one execution has put to people. */
export class Approvals {
  /** Unanswered, as far as this execution has seen. */
  readonly open = new Set<string>();
  #answers = new Map<string, Answer>();
  #reading: Promise<void> | undefined;
  /** Asked under an earlier lease, and not yet under this one. */
  #earlier: { runtime: Runtime; asked: Map<string, Asked> } | undefined;

  async load(runtime: Runtime): Promise<void> {
    await this.#read(runtime);
    this.#earlier = { runtime, asked: await runtime.writer.read((db) => readAsked(db, runtime.run.id)) };
  }

  /** For a run that has gone as far as it can: what it has not asked again, its code no longer asks. */
  async withdrawUnasked(): Promise<void> {
    if (!this.#earlier) return;
    const { runtime, asked } = this.#earlier;
    for (const [
      key,
      {
        fingerprint,
        question: { id, question, details },
      },
    ] of asked) {
      if (this.#answers.has(id)) continue;
      await commitPlainStep(
        runtime,
        { key, fingerprint, documentId: null },
        { question, details, withdrawn: true },
      );
    }
  }

  /** An answer is to these very words: if they change, the question is asked again. */
  async ask(scope: Scope, name: string, question: string, details: string): Promise<Answer> {
    const { runtime, member } = scope;
    const step = identify(scope, name, [question, details], "approval");
    const id = questionId(step);
    const last = this.#earlier?.asked.get(step.key);
    this.#earlier?.asked.delete(step.key);
    // People are shown the last record under a key, and changed code may have come back to an earlier one.
    if (runtime.saved.has(step) && last?.fingerprint !== step.fingerprint)
      await runtime.branches.busy(() => commitPlainStep(runtime, step, { question, details }));
    else await runStep(runtime, step, () => ({ question, details }));
    if (!this.#answers.has(id)) await runtime.branches.busy(() => this.#read(runtime));
    const given = this.#answers.get(id);
    if (given) return given;

    await member.notebook?.write(step.key, { type: "asking", question });
    this.open.add(id);
    const answer = await runtime.branches.wait(
      { code: AWAITING_ANSWER, message: question },
      this.#poll(runtime, id),
    );
    this.open.delete(id);
    return answer;
  }

  /** For an answer that comes while other branches keep the run here. */
  async #poll(runtime: Runtime, id: string): Promise<Answer> {
    for (;;) {
      await sleep(POLL_MS, undefined, { signal: runtime.signal }).catch(abandoned);
      await this.#read(runtime);
      // Once the run is parking, its last transaction looks for the answer instead.
      if (runtime.signal.aborted) return abandoned();
      const answer = this.#answers.get(id);
      if (answer) return answer;
    }
  }

  #read({ writer, run }: Runtime): Promise<void> {
    this.#reading ??= writer
      .read((db) => readAnswers(db, run))
      .then((answers) => {
        this.#answers = answers;
      })
      .finally(() => {
        this.#reading = undefined;
      });
    return this.#reading;
  }
}

/** A replay must be promise callbacks alone, so what a finished sleep or an answered question needs is read first. */
export async function readAhead(runtime: Runtime, approvals: Approvals): Promise<void> {
  let [asked, timed] = [false, false];
  for (const { key } of runtime.saved.steps()) {
    asked ||= key.includes(APPROVAL);
    timed ||= key.endsWith(DEADLINE);
  }
  if (asked) await approvals.load(runtime);
  if (timed) await runtime.clock.read();
}
