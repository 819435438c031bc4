import { listDocuments } from "../../store/documents/read-documents.ts";
import type { RevisionView } from "../../store/documents/revision.ts";
import type { CheckpointView } from "../../store/log/checkpoints.ts";
import type { Reader } from "../../store/log/log.ts";
import { digest, sameBytes } from "../../store/values/digest.ts";
import { refuseDamaged } from "./require-checkpoint.ts";

export interface RestoreChange {
  now: RevisionView;
  /** Undefined if the document had not been written yet. */
  was: RevisionView | undefined;
  /** `kept` is a person's later edit, which the restore leaves as it is. */
  effect: "put-back" | "taken-away" | "kept";
}

/** What going back to a checkpoint would change. It throws if anything that this needs is damaged. */
export async function previewRestore(
  db: Reader,
  workspaceId: string,
  checkpoint: CheckpointView,
  { discardEdits }: { discardEdits: boolean },
): Promise<RestoreChange[]> {
  const then = new Map(
    (await listDocuments(db, workspaceId, checkpoint.position)).map((each) => [each.documentId, each]),
  );

  const heads = await listDocuments(db, workspaceId);

  function effectOn(now: RevisionView, was: RevisionView | undefined): RestoreChange["effect"] {
    const writtenSince = editedAt(now) > checkpoint.position;
    // Deleting or emptying leaves no words to keep, and is often the very thing to be taken back.
    if (writtenSince && now.presence === "written" && !discardEdits) return "kept";
    return was && was.presence !== "deleted" ? "put-back" : "taken-away";
  }
  const changes = heads.flatMap((now): RestoreChange[] => {
    const was = then.get(now.documentId);
    return isSame(now, was) ? [] : [{ now, was, effect: effectOn(now, was) }];
  });

  const putBack = changes.flatMap(({ was, effect }) => (was && effect === "put-back" ? [was] : []));
  await refuseDamaged(db, checkpoint.number, putBack);
  return changes;
}

/**
 * Where in the log a person last wrote what a revision holds, or 0. A model's revision that only adds to theirs says so
 * in its note `editedAt`.
 */
export function editedAt({ origin, copyOf, position, provenance }: RevisionView): number {
  return origin === "model" ? Number(provenance.notes.editedAt ?? 0) : (copyOf ?? position);
}

function isSame(now: RevisionView, was: RevisionView | undefined): boolean {
  if (!was) return now.presence === "deleted" && now.copyOf === 0;
  const facts = ({ kind, path, presence, attributes, provenance }: RevisionView) =>
    digest([kind, path, presence, attributes, provenance]);
  return sameBytes(now.sha256, was.sha256) && facts(now) === facts(was);
}
