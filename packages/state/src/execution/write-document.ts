import type { StepIdentity } from "../attempts/attempt.ts";
import { addRevision } from "../documents/add-revision.ts";
import { currentRevision } from "../documents/read-documents.ts";
import { type RevisionRef, textContent } from "../documents/revision.ts";
import { addCheckpoint, addMilestone } from "../log/checkpoints.ts";
import type { Reader } from "../log/log.ts";
import { standingOf } from "../runs/move-run.ts";
import { DocumentFailed } from "./failures.ts";
import { commitWithEffects, runTransaction } from "./run-transaction.ts";
import type { Runtime } from "./runtime.ts";
import type { DocumentSpec, Written } from "./workflow.ts";

/** A document is itself a step: its revision, checkpoint and timeline entry commit together. */
export async function writeDocument(
  runtime: Runtime,
  step: StepIdentity,
  spec: DocumentSpec,
  write: () => Promise<Written>,
): Promise<RevisionRef> {
  const { writer, branches, run } = runtime;
  const saved = runtime.saved.outputOf<RevisionRef>(step);
  if (saved) return saved.value;

  const already = await branches.busy(() => writer.read((db) => writtenSincePlan(db, spec)));
  if (already) return runTransaction(runtime, step, async () => already);

  const startedAt = performance.now();
  const {
    text,
    author,
    notes = {},
  } = await write().catch((error: unknown) => {
    throw new DocumentFailed(spec.label, error);
  });

  return branches.busy(async () => {
    const { id: documentId, kind, path, attributes, inputs } = spec;
    const revision = { documentId, kind, path, attributes, author, provenance: { inputs, notes } };
    const content = await textContent(text);
    return commitWithEffects(runtime, "document", step, startedAt, async (log) => {
      // A person who wrote it in the meantime wins. What the model wrote goes into the history.
      const theirs = await writtenSincePlan(log.tx, spec);
      const ours = await addRevision(log, {
        ...revision,
        content,
        origin: "model",
        shadowed: theirs !== undefined,
      });
      const standing = await standingOf(log, run.id);
      await addCheckpoint(log, standing, "document", spec.label);
      if (spec.milestone) await addMilestone(log, standing, spec.milestone, { announced: false });
      return theirs ?? ours;
    });
  });
}

async function writtenSincePlan(db: Reader, { id, base }: DocumentSpec): Promise<RevisionRef | undefined> {
  const current = await currentRevision(db, id);
  const written = current && current.position > base && current.presence === "written";
  return written ? { documentId: id, position: current.position } : undefined;
}
