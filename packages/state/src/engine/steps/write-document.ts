import type { StepIdentity } from "../../store/attempts/attempt.ts";
import { addRevision, type NewRevision, revisionWrites } from "../../store/documents/add-revision.ts";
import { currentRevision } from "../../store/documents/read-documents.ts";
import { type RevisionRef, textContent } from "../../store/documents/revision.ts";
import { announceCheckpoint } from "../../store/log/announce.ts";
import { checkpointWrite, milestoneWrites, nextCheckpoint } from "../../store/log/checkpoints.ts";
import type { Reader } from "../../store/log/log.ts";
import { standingOf } from "../../store/moves/move-run.ts";
import { DocumentFailed } from "../workflow/failures.ts";
import type { Companion, DocumentSpec, Written } from "../workflow/workflow.ts";
import { commitWithEffects, runTransaction } from "./run-transaction.ts";
import type { Runtime } from "./runtime.ts";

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
    origin = "model",
    notes = {},
    companions = [],
  } = await write().catch((error: unknown) => {
    throw new DocumentFailed(spec.label, error);
  });

  return branches.busy(async () => {
    const { id: documentId, kind, path, attributes, inputs } = spec;
    const revision = { documentId, kind, path, attributes, author, provenance: { inputs, notes } };
    const content = await textContent(text);
    const others = await Promise.all(companions.map(revisionOf));
    return commitWithEffects(runtime, "document", step, startedAt, async (log, alongside) => {
      // A person who wrote it in the meantime wins. What the model wrote goes into the history.
      const theirs = await writtenSincePlan(log.tx, spec);
      const position = log.nextPosition();
      const shadowed = theirs !== undefined;
      alongside.push(...revisionWrites(log, position, { ...revision, content, origin, shadowed }));
      for (const other of others) await addRevision(log, other);

      const standing = await standingOf(log, run.id);
      const checkpoint = nextCheckpoint(log, standing, "document", spec.label);
      alongside.push(checkpointWrite(log, checkpoint));
      await announceCheckpoint(log, run.id, checkpoint);
      if (spec.milestone)
        alongside.push(...milestoneWrites(log, nextCheckpoint(log, standing, "milestone", spec.milestone)));
      return theirs ?? { documentId, position };
    });
  });
}

async function revisionOf({ id, text, notes = {}, ...rest }: Companion): Promise<NewRevision> {
  const content = await textContent(text);
  return { ...rest, documentId: id, content, origin: "model", provenance: { inputs: {}, notes } };
}

async function writtenSincePlan(db: Reader, { id, base }: DocumentSpec): Promise<RevisionRef | undefined> {
  const current = await currentRevision(db, id);
  const written = current && current.position > base && current.presence === "written";
  return written ? { documentId: id, position: current.position } : undefined;
}
