import pLimit from "p-limit";
import type { StepIdentity } from "../attempts/attempt.ts";
import { readContent } from "../documents/read-documents.ts";
import { addMilestone } from "../log/checkpoints.ts";
import type { Log } from "../log/log.ts";
import { AWAITING_ANSWER, movePhase, standingOf } from "../runs/move-run.ts";
import { digest } from "../storage/digest.ts";
import { storableText } from "../storage/storable-text.ts";
import { combineFailures } from "./failures.ts";
import { runStep } from "./run-step.ts";
import { runTransaction } from "./run-transaction.ts";
import type { Runtime } from "./runtime.ts";
import type { RunContext } from "./workflow.ts";
import { writeDocument } from "./write-document.ts";

const ROOT: StepIdentity = { key: "", fingerprint: "", documentId: null };

/** The `ctx` of a workflow, or of a document inside it. Nested scopes give nested keys. */
export function createContext(runtime: Runtime, scope: StepIdentity = ROOT): RunContext {
  const { writer, branches, run } = runtime;

  function identify(name: string, inputs: unknown): StepIdentity {
    const key = `${scope.key}/${storableText(name).replace(/[%/]/g, encodeURIComponent)}`;
    if (runtime.keys.has(key))
      throw new Error(`The step key "${key}" was used twice. Give each step its own.`);
    runtime.keys.add(key);
    return { key, fingerprint: digest([scope.fingerprint, inputs]), documentId: scope.documentId };
  }

  async function transaction<T>(key: string, inputs: unknown, work: (log: Log) => Promise<T>): Promise<T> {
    return runTransaction(runtime, identify(key, inputs), work);
  }

  return {
    workspaceId: run.workspaceId,

    async enter(phase) {
      if (!runtime.phases.includes(phase)) throw new Error(`${run.workflow} has no phase "${phase}".`);
      // A run opened by a restore has its own phase, so it does not inherit this step.
      await transaction(`phase:${phase}`, run.id, (log) => movePhase(log, run.id, phase, runtime.phases));
    },

    transaction,

    milestone: (label) =>
      transaction(`milestone:${label}`, null, async (log) =>
        addMilestone(log, await standingOf(log, run.id), label),
      ),

    waitForPerson: (message) => branches.busy(() => branches.block({ code: AWAITING_ANSWER, message })),

    step: async (key, inputs, work) => runStep(runtime, identify(key, inputs), work),

    async each(items, { concurrency }, work) {
      const limit = pLimit(concurrency);
      const results = await Promise.allSettled(items.map((item) => limit(work, item)));
      const errors = results.flatMap((result) => (result.status === "rejected" ? [result.reason] : []));
      if (errors.length > 0) throw combineFailures(errors);
      return results.flatMap((result) => (result.status === "fulfilled" ? [result.value] : []));
    },

    async document(spec, write) {
      const step = { ...identify(`document:${spec.id}@${spec.base}`, spec.inputs), documentId: spec.id };
      return writeDocument(runtime, step, spec, () => write(createContext(runtime, step)));
    },

    read: (revision) => branches.busy(() => writer.read((db) => readContent(db, revision))),

    query: (read) => branches.busy(() => writer.read(read)),
  };
}
