import {
  addApproval,
  addRevision,
  audit,
  copyRevision,
  deletedContent,
  digest,
  type Log,
} from "@dogear/state";
import { generationOf, isWritten, writtenAt } from "../course/documents.ts";
import type { Task } from "../runs/order.ts";
import { basisNotes } from "./inputs.ts";
import { isRenumbered } from "./paths.ts";
import type { Plan, PlanItem, Situation } from "./plan.ts";

/**
 * Carries out the part of a confirmed plan that costs nothing, and returns the rest as tasks. Renames,
 * removals and "keep it as it is" all become revisions, so that no plan brings them up again.
 */
export async function acceptPlan(log: Log, situation: Situation, plan: Plan): Promise<Task[]> {
  await approveCurriculum(log, situation);
  const tasks: Task[] = [];
  for (const item of plan.items) {
    if (item.write) tasks.push(await taskFor(log, item));
    else if (item.verdict === "removed") await remove(log, item);
    else await keep(log, situation, item);
  }
  return tasks;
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

async function taskFor(log: Log, item: PlanItem): Promise<Task> {
  const { kind, id, documentId, head, today, instruction } = item;
  const { path } = today;
  let base = generationOf(head);
  if (head && isRenumbered(item)) {
    const attributes = { ...head.attributes, number: id };
    base = (await copyRevision(log, head, { path, attributes })).position;
  }
  return { kind, id, documentId, base, path, instruction };
}

async function remove(log: Log, { head }: PlanItem): Promise<void> {
  if (!head) return;
  await addRevision(log, {
    ...head,
    attributes: { ...head.attributes, removed: "yes" },
    content: await deletedContent(),
    author: log.actor,
    copyOf: writtenAt(head) || head.position,
  });
}

async function keep(log: Log, { course, damaged }: Situation, item: PlanItem): Promise<void> {
  const { kind, head, verdict, changed } = item;
  const { path, attributes, inputs } = item.today;
  if (!isWritten(head)) return;

  const fallback = damaged.get(head.documentId);
  if (fallback) {
    await copyRevision(log, fallback, { kind, path, attributes });
  } else if (verdict === "stale") {
    const keptSimulated = changed.includes("model") && { keptSimulated: "yes" };
    const notes = { ...head.provenance.notes, ...basisNotes(course), ...keptSimulated };
    await copyRevision(log, head, { path, attributes, provenance: { inputs, notes } });
  } else if (path !== head.path || digest(attributes) !== digest(head.attributes)) {
    await copyRevision(log, head, { path, attributes });
  }
}
