import type { StepIdentity } from "../attempts/attempt.ts";
import { addRevision } from "../documents/add-revision.ts";
import { currentRevision } from "../documents/read-documents.ts";
import { type RevisionView, textContent } from "../documents/revision.ts";
import { addCheckpoint } from "../log/checkpoints.ts";
import { standingOf } from "../runs/move-run.ts";
import { commitStepWith } from "./commit-step.ts";
import { DocumentFailed } from "./failures.ts";
import { finish } from "./run-step.ts";
import type { Runtime } from "./runtime.ts";
import type { DocumentSpec, Written } from "./workflow.ts";

/** A document is itself a step: its revision, checkpoint and timeline entry commit together. */
export async function writeDocument(
  runtime: Runtime,
  step: StepIdentity,
  spec: DocumentSpec,
  write: () => Promise<Written>,
): Promise<RevisionView> {
  const { writer, branches, run } = runtime;
  const readCurrent = () => branches.busy(() => writer.read((db) => currentRevision(db, spec.id)));
  const writtenSincePlan = (revision: RevisionView | undefined) =>
    revision !== undefined && revision.position > spec.base && revision.presence === "written";

  const before = await readCurrent();
  if (before && (writtenSincePlan(before) || runtime.saved.outputOf(step))) return before;

  const startedAt = performance.now();
  const {
    text,
    author,
    notes = {},
  } = await write().catch((error: unknown) => {
    throw new DocumentFailed(spec.label, error);
  });

  await branches.busy(async () => {
    const content = await textContent(text);
    const finished = await finish(runtime, step, undefined, startedAt);
    await commitStepWith(writer, "document", finished.step, async (log) => {
      // A person who wrote it in the meantime wins. What the model wrote goes into the history.
      const shadowed = writtenSincePlan(await currentRevision(log.tx, spec.id));
      const { id: documentId, kind, path, attributes, inputs } = spec;
      const made = { origin: "model", author, provenance: { inputs, notes } } as const;
      await addRevision(log, { documentId, kind, path, attributes, content, shadowed, ...made });
      await addCheckpoint(log, await standingOf(log, run.id), "document", spec.label);
    });
  });

  const after = await readCurrent();
  if (!after) throw new Error(`${spec.label} was committed, and is not there.`);
  return after;
}
