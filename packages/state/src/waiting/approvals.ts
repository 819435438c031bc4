import { setTimeout as sleep } from "node:timers/promises";
import { abandoned } from "../execution/abandoned.ts";
import { runStep } from "../execution/run-step.ts";
import type { Runtime } from "../execution/runtime.ts";
import { identify, type Scope } from "../execution/scope.ts";
import { AWAITING_ANSWER } from "../runs/move-run.ts";
import { type Answer, readAnswers } from "./answers.ts";
import { questionId } from "./questions.ts";

const POLL_MS = 500;

/** The questions that one execution has put to people. */
export class Approvals {
  /** Unanswered, as far as this execution has seen. */
  readonly open = new Set<string>();
  #answers = new Map<string, Answer>();
  #reading: Promise<void> | undefined;

  /** An answer is to these very words: if they change, the question is asked again. */
  async ask(scope: Scope, name: string, question: string, details: string): Promise<Answer> {
    const { runtime, member } = scope;
    const step = identify(scope, name, [question, details], "approval");
    const id = questionId(step);
    await runStep(runtime, step, () => ({ question, details }));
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
