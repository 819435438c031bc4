import pLimit from "p-limit";
import type { StepIdentity } from "../attempts/attempt.ts";
import { readContent } from "../documents/read-documents.ts";
import { movePhase } from "../runs/move-run.ts";
import { digest } from "../storage/digest.ts";
import { storableText } from "../storage/storable-text.ts";
import { commitStepWith } from "./commit-step.ts";
import { combineFailures } from "./failures.ts";
import { finish, runStep } from "./run-step.ts";
import type { Runtime } from "./runtime.ts";
import type { RunContext, StepContext } from "./workflow.ts";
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

  return {
    workspaceId: run.workspaceId,

    async enter(phase) {
      if (!runtime.phases.includes(phase)) throw new Error(`${run.workflow} has no phase "${phase}".`);
      const step = identify(`phase:${phase}`, null);
      if (runtime.saved.outputOf(step)) return;
      await branches.busy(async () => {
        const finished = await finish(runtime, step, undefined, performance.now());
        await commitStepWith(writer, "phase", finished.step, (log) =>
          movePhase(log, run.id, phase, runtime.phases),
        );
      });
    },

    async step<T>(key: string, inputs: unknown, work: (step: StepContext) => T | Promise<T>) {
      // The checksum and the fingerprint vouch that this is what the same work returned.
      return (await runStep(runtime, identify(key, inputs), work)) as T;
    },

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
  };
}
