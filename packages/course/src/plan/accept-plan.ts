import { counted } from "@dogear/basics";
import {
  addApproval,
  audit,
  copyRevision,
  deletedContent,
  digest,
  type Log,
  RevisionBatch,
} from "@dogear/state";
import type { PlanItem } from "../kinds/kind.ts";
import { followLessons, hasTranscripts } from "../kinds/transcript.ts";
import { generationOf, isWritten, writtenAt } from "../model/documents.ts";
import { basisNotes } from "../model/inputs.ts";
import { type Order, type Task, tasksOf } from "../model/order.ts";
import { isRenumbered } from "./make-plan.ts";
import type { Plan, Situation } from "./plan.ts";
import { relabelCards } from "./plan-blueprint.ts";
import { isSuggestionsAlone } from "./scope.ts";

type Work = { tasks: Task[] } & Pick<Order, "suggestions" | "later" | "draftsAt">;

/**
 * Carries out the part of a confirmed plan that costs nothing, and returns the rest as tasks. Renames,
 * removals and "keep it as it is" all become revisions, so that no plan brings them up again.
 */
export async function acceptPlan(log: Log, situation: Situation, plan: Plan): Promise<Work> {
  const suggestions = plan.items.flatMap(({ suggestion }) => suggestion ?? []);
  const { pending } = situation;
  if (isSuggestionsAlone(plan))
    return {
      tasks: [],
      suggestions,
      later: tasksOf(pending),
      draftsAt: pending?.draftsAt ?? pending?.position,
    };

  await approveCurriculum(log, situation);
  await relabelCards(log, situation.course);
  const tasks: Task[] = [];
  const later: Task[] = [];
  await RevisionBatch.within(log, async (batch) => {
    for (const item of plan.items) {
      if (item.write) tasks.push(await taskFor(batch, item));
      else if (item.later) later.push(...(await leaveForLater(batch, item)));
      else if (item.verdict === "removed") await remove(batch, log.actor, item);
      else await keep(batch, situation, item);
    }
  });
  if (hasTranscripts(situation.course)) await followLessons(log);
  return { tasks, suggestions, later };
}

async function approveCurriculum(log: Log, { course }: Situation): Promise<void> {
  const revision = course.curriculum.good?.revision;
  if (!revision) return;
  const { expectedLessons, ...attributes } = revision.attributes;
  const { position } =
    expectedLessons === undefined ? revision : await copyRevision(log, revision, { attributes });
  if (course.approval?.position === position) return;
  await addApproval(log, revision.documentId, position);
  await audit(log, "approved", `The curriculum, with ${counted(course.entries.length, "lesson")}.`);
}

async function taskFor(batch: RevisionBatch, item: PlanItem): Promise<Task> {
  const { kind, id, documentId, head, today, instruction, edit } = item;
  const { path } = today;
  let base = generationOf(head);
  if (head && isRenumbered(item)) {
    const attributes = { ...head.attributes, number: id };
    base = (await batch.copy(head, { path, attributes })).position;
  }
  return {
    kind,
    id,
    documentId,
    base,
    path,
    instruction,
    edit,
    card: today.inputs.card,
    anew: today.inputs.anew,
  };
}

/** It takes its new number with the others, and stays as stale or as unwritten as it is. */
async function leaveForLater(batch: RevisionBatch, item: PlanItem): Promise<Task[]> {
  const task = await taskFor(batch, item);
  return item.carried ? [task] : [];
}

async function remove(batch: RevisionBatch, author: string, { head }: PlanItem): Promise<void> {
  if (!head) return;
  await batch.add({
    ...head,
    attributes: { ...head.attributes, removed: "yes" },
    content: await deletedContent(),
    author,
    copyOf: writtenAt(head) || head.position,
  });
}

export async function keep(
  batch: RevisionBatch,
  { course, damaged }: Pick<Situation, "course" | "damaged">,
  item: PlanItem,
): Promise<void> {
  const { kind, head, verdict, changed } = item;
  const { path, attributes, inputs } = item.today;
  if (!isWritten(head)) return;

  const fallback = damaged.get(head.documentId);
  if (fallback) {
    await batch.copy(fallback, { kind, path, attributes });
  } else if (verdict === "stale" && !item.awaitsReview && !item.passedBy) {
    const keptSimulated = changed.includes("model") && { keptSimulated: "yes" };
    const given = item.sourceDrift && { given: item.sourceDrift.accepted };
    const notes = { ...head.provenance.notes, ...basisNotes(course), ...keptSimulated, ...given };
    await batch.copy(head, { path, attributes, provenance: { inputs, notes } });
  } else if (path !== head.path || digest(attributes) !== digest(head.attributes)) {
    await batch.copy(head, { path, attributes });
  }
}
