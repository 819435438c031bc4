import { addApproval, addRevision, audit, copyRevision, deletedContent, type Log } from "@dogear/state";

import type { Task } from "../runs/order.ts";
import { basisNotes } from "./inputs.ts";
import type { Plan, PlanItem, Situation } from "./plan.ts";

/**
 * Carries out the part of a confirmed plan that costs nothing, and returns the rest as tasks. Renames,
 * removals and "keep it as it is" all become revisions, so that no plan brings them up again.
 */
export async function acceptPlan(log: Log, situation: Situation, plan: Plan): Promise<Task[]> {
  await approveCurriculum(log, situation);
  for (const item of plan.items) if (!item.write) await settle(log, situation, item);

  return plan.items
    .filter((item) => item.write)
    .map(({ kind, id, documentId, head, today, instruction }) => ({
      ...{ kind, id, documentId, instruction },
      base: head?.position ?? 0,
      path: today.path,
    }));
}

async function approveCurriculum(log: Log, { course }: Situation): Promise<void> {
  const revision = course.curriculum.good?.revision;
  if (!revision) return;
  const { expectedLessons, ...attributes } = revision.attributes;
  const { position } =
    expectedLessons === undefined ? revision : await copyRevision(log, revision, { attributes });
  if (course.approval?.position === position) return;
  await addApproval(log, revision.documentId, position);
  await audit(log, "approved", `The curriculum, with ${course.entries.length} lessons.`);
}

async function settle(log: Log, { course, damaged }: Situation, { head, verdict, today, changed }: PlanItem) {
  if (!head) return;
  if (verdict === "removed") {
    const attributes = { ...head.attributes, removed: "yes" };
    const by = { origin: "person", author: log.actor, copyOf: head.position } as const;
    await addRevision(log, { ...head, ...by, attributes, content: await deletedContent() });
    return;
  }

  const { path, attributes, inputs } = today;
  const fallback = damaged.get(head.documentId);
  if (fallback) {
    await copyRevision(log, fallback, { path, attributes });
  } else if (verdict === "stale") {
    const keptSimulated = changed.includes("model") && { keptSimulated: "yes" };
    const notes = { ...head.provenance.notes, ...basisNotes(course), ...keptSimulated };
    await copyRevision(log, head, { path, attributes, provenance: { inputs, notes } });
  } else if (verdict === "moved") {
    await copyRevision(log, head, { path, attributes });
  }
}
