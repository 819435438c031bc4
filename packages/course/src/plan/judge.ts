import { documentOfKey, type RevisionView } from "@dogear/state";
import { isByPerson, isSimulatedText, isUndone, isWritten } from "../course/documents.ts";
import { keyOf, type PlanChoices, type PlanItem, type Situation } from "./plan.ts";

export interface Judging extends Situation {
  choices: PlanChoices;
  realModel: boolean;
  /** Tasks of the unfinished run, by document. */
  pendingTasks: ReadonlyMap<string, { base: number; instruction?: string | undefined }>;
}

/** What is particular to one kind of document. The rules that follow from it are the same for all. */
export interface Findings extends Pick<PlanItem, "kind" | "id" | "title" | "documentId" | "head" | "today"> {
  /** Binding inputs that differ today, each with its reason. */
  changed: [input: string, reason: string][];
  /** Inputs that have not changed yet and would, if this plan were carried out. */
  following?: { reason: string; certain: boolean }[];
  movedFrom?: string | undefined;
  notes?: string[];
  unresolved?: string | undefined;
}

export function briefReason(input: string): string {
  return input === "language" ? "The course's language changed." : `The brief's ${input} changed.`;
}

export function judge(judging: Judging, findings: Findings): PlanItem {
  const { kind, id, title, documentId, head, today } = findings;
  const key = keyOf(findings);
  const named = judging.choices.rewrite.includes(key);
  const pending = judging.pendingTasks.get(documentId);
  // A rewrite that was confirmed and then interrupted is still wanted, and is not asked about again.
  const carried = pending?.base === (head?.position ?? 0) && judging.choices.drift !== "fresh";
  const item = {
    ...{ kind, id, key, title, documentId, head, today },
    notes: [],
    changed: [],
    drift: false,
    unresolved: false,
    instruction: named ? judging.choices.instruction : carried ? pending.instruction : undefined,
  };

  const hasDraft = carried || !head ? (judging.activity.get(documentId)?.hasDraft ?? false) : false;
  if (findings.unresolved && !isWritten(head)) {
    return { ...item, verdict: "new", reasons: [findings.unresolved], write: false, unresolved: true };
  }
  const spoiled = judging.damagedWork.find((work) => documentOfKey(work.key) === documentId);
  if (spoiled && !isWritten(head)) {
    return {
      ...item,
      verdict: "damaged",
      reasons: [`Its saved ${spoiled.type} is damaged, and is not used.`],
      write: true,
    };
  }
  if (!isWritten(head))
    return { ...item, ...unwritten(head, hasDraft && judging.choices.drift !== "fresh"), write: true };

  const wanted = named || judging.choices.drift === "fresh" || (carried && judging.choices.drift !== "keep");
  if (judging.damaged.has(documentId)) {
    const fallsBack = judging.damaged.get(documentId) !== undefined;
    const remedy = fallsBack
      ? "Its newest good copy is used instead."
      : "It has no good copy, and is written again.";
    return {
      ...item,
      verdict: "damaged",
      reasons: [`Its stored text is damaged. ${remedy}`],
      write: wanted || !fallsBack,
    };
  }

  const judged = judgeWritten(judging, findings, head);
  if (!wanted) return { ...item, ...judged };
  return {
    ...item,
    ...judged,
    verdict: hasDraft ? "partial" : judged.verdict,
    reasons: [...judged.reasons, "It is to be written again, as asked."],
    drift: judged.drift && !carried,
    write: true,
  };
}

function unwritten(head: RevisionView | undefined, hasDraft: boolean): Pick<PlanItem, "verdict" | "reasons"> {
  if (hasDraft) return { verdict: "partial", reasons: ["It is continued from its draft."] };
  if (!head || isUndone(head) || head.attributes.removed) return { verdict: "new", reasons: [] };
  return {
    verdict: "missing",
    reasons: [`${head.path} was ${head.presence === "blank" ? "emptied" : "deleted"}.`],
  };
}

function judgeWritten({ choices, realModel }: Judging, findings: Findings, head: RevisionView) {
  const { following = [], movedFrom, notes = [] } = findings;
  const changed = [...findings.changed];
  if (realModel && isSimulatedText(head) && head.provenance.notes.keptSimulated === undefined) {
    changed.push(["model", "The demo model wrote it, and a real model is now set."]);
  }

  const stale = changed.length + following.length > 0;
  const reasons = [...changed.map(([, reason]) => reason), ...following.map(({ reason }) => reason)];
  if (movedFrom) reasons.push(`It was number ${movedFrom}.`);
  const asked =
    (changed.length > 0 && choices.drift === "update") || following.some(({ certain }) => certain);
  const spared = isByPerson(head) || choices.drift === "keep" || choices.keep.includes(keyOf(findings));
  const unchanged = head.origin === "person" ? "edited" : "keep";
  return {
    verdict: stale ? "stale" : movedFrom ? "moved" : unchanged,
    reasons,
    notes,
    changed: changed.map(([input]) => input),
    drift: changed.length > 0,
    write: asked && !spared,
  } as const;
}

/** A document, or an entry that was never written, that today's curriculum has no place for. */
export function removedItem(
  facts: Pick<PlanItem, "kind" | "id" | "title" | "documentId" | "head">,
): PlanItem {
  const kept = isWritten(facts.head) ? " Its text stays in the history." : "";
  return {
    ...facts,
    key: `removed:${facts.documentId}`,
    verdict: "removed",
    reasons: [`It is no longer in the curriculum.${kept}`],
    notes: [],
    changed: [],
    drift: true,
    write: false,
    instruction: undefined,
    unresolved: false,
    today: { path: facts.head?.path ?? "", attributes: facts.head?.attributes ?? {}, inputs: {} },
  };
}
