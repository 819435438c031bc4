import type { Database } from "@dogear/db";
import {
  type CheckpointView,
  describeBudgetAfterRestore,
  draftedSince,
  isFinal,
  isHeld,
  latestRun,
  previewRestore,
  type Reader,
  type RestoreChange,
  type RunView,
  requireCheckpoint,
  restoreCheckpoint,
} from "@dogear/state";
import { withFoldersInStep } from "../../files/linked/sync-folders.ts";
import { labelOf, type Nouns, nounsOf } from "../../kinds/table.ts";
import { isInternal } from "../../model/documents.ts";
import type { CourseRef } from "../../model/load-course.ts";
import { orderOf, restoredOrder } from "../../model/order.ts";

export interface RestoreSummary {
  number: number;
  label: string;
  phase: string;
  createdAt: Date;
  changes: (Nouns & { path: string; kind: string; effect: RestoreChange["effect"] })[];
}

function summarise(
  { number, label, name, phase, createdAt }: CheckpointView,
  changes: RestoreChange[],
): RestoreSummary {
  const files = changes
    .filter(
      ({ now, was }) => !isInternal(now) && [now, was].some((each) => each && each.presence !== "deleted"),
    )
    .map(({ now, was, effect }) => ({
      path: effect === "put-back" && was ? was.path : now.path,
      kind: now.kind,
      ...nounsOf(now),
      effect,
    }));
  return { number, label: name ?? label, phase, createdAt, changes: files };
}

export interface RestoreOptions {
  /** Also take back what people have edited since. Their text stays in each document's history. */
  discardEdits: boolean;
}

export async function previewCourseRestore(
  db: Database,
  course: CourseRef,
  number: number,
  options: RestoreOptions,
) {
  const checkpoint = await requireCheckpoint(db.prisma, course.id, number);
  const run = await latestRun(db.prisma, course.id);
  const changes = await previewRestore(db.prisma, course.id, checkpoint, options);
  return {
    ...summarise(checkpoint, changes),
    stopsRun: run !== undefined && isHeld(run),
    budgetNote: await describeBudgetAfterRestore(db.prisma, course.id, checkpoint),
    draftsNote: run && (await describeLostDrafts(db.prisma, run, checkpoint, changes)),
  };
}

/** Text that was paid for and is in no file yet, so the list of changes does not show it. */
async function describeLostDrafts(
  db: Reader,
  run: RunView,
  { position }: CheckpointView,
  changes: RestoreChange[],
) {
  if (isFinal(run.status)) return undefined;
  const drafted = await draftedSince(db, run.id, position);
  for (const { now } of changes) drafted.delete(now.documentId);
  if (drafted.size === 0) return undefined;
  const labels = (orderOf(run).tasks ?? []).filter(({ documentId }) => drafted.has(documentId)).map(labelOf);
  const which = drafted.size === 1 ? "one unfinished draft" : `${drafted.size} unfinished drafts`;
  const named = labels.length === drafted.size ? ` (${labels.join(", ")})` : "";
  return `What was written since in ${which}${named} is dropped, and a resume pays for it again.`;
}

/** Goes back to a checkpoint. Restoring the checkpoint `undo` takes that back. */
export function restoreCourse(
  db: Database,
  course: CourseRef,
  actor: string,
  number: number,
  options: RestoreOptions,
) {
  return withFoldersInStep({ db, course, actor }, async () => {
    const writer = { workspaceId: course.id, actor };
    const restoring = {
      discardEdits: options.discardEdits,
      inputAt: restoredOrder,
      sharesPath: ({ kind }: { kind: string }) => kind === "figure",
    };
    const { checkpoint, changes, undo } = await restoreCheckpoint(db, writer, number, restoring);
    return { ...summarise(checkpoint, changes), undo };
  });
}
