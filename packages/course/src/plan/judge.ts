import type { DamagedWork, RevisionView } from "@dogear/state";
import type { Facts, Findings, PlanItem } from "../kinds/kind.ts";
import { KINDS, keyOf } from "../kinds/table.ts";
import {
  generationOf,
  isByPerson,
  isSimulatedText,
  isUndone,
  isWritten,
  writtenAt,
} from "../model/documents.ts";
import type { PlanChoices, Task } from "../model/order.ts";
import { writingOf } from "./load-situation.ts";
import type { Situation } from "./plan.ts";

export interface Judging extends Situation {
  choices: PlanChoices;
  realModel: boolean;
  /** Tasks of the unfinished run, by document. */
  pendingTasks: ReadonlyMap<string, Task>;
  /** Documents with a draft that a resume would continue. */
  drafts: ReadonlySet<string>;
  /** Documents with a draft that has been paid for, whether or not it can be continued. */
  begun: ReadonlySet<string>;
  /** Documents with a damaged step or draft, and which it is. */
  spoiled: ReadonlyMap<string | undefined, DamagedWork["type"]>;
}

export const WRITTEN_AGAIN = "It is to be written again, as asked.";

type Ruling = Pick<PlanItem, "verdict" | "reasons" | "write"> & Partial<PlanItem>;

/** Where the unfinished run and a person's choices leave one document. */
interface Standing {
  /** Its task was confirmed and then interrupted, so it is not asked about again. */
  carried: boolean;
  /** It is to be written, whatever state it is in. */
  wanted: boolean;
  /** A person chose to keep it as it is. */
  kept: boolean;
  hasDraft: boolean;
  turns: number;
  instruction: string | undefined;
}

export function judge(judging: Judging, findings: Findings): PlanItem {
  const { kind, id, title, documentId, head, today } = findings;
  const standing = standingOf(judging, findings);
  const ruling = isWritten(head)
    ? judgeWritten(judging, findings, standing, head)
    : judgeUnwritten(judging, findings, standing);
  return {
    kind,
    id,
    ...KINDS[kind].names(findings),
    title,
    documentId,
    head,
    today,
    notes: [],
    changed: [],
    drift: false,
    unresolved: false,
    carried: standing.carried,
    instruction: standing.instruction,
    turns: standing.turns,
    losesDraft: standing.carried && judging.begun.has(documentId) && !(standing.hasDraft && ruling.write),
    ...ruling,
  };
}

function standingOf({ choices, pendingTasks, drafts, turns: saved }: Judging, findings: Findings): Standing {
  const { documentId, head } = findings;
  const shifted = Boolean(findings.movedFrom || findings.reworded);
  const fresh = choices.drift === "fresh";
  const named = choices.rewrite.includes(keyOf(findings));
  const kept = choices.drift === "keep" || choices.keep.includes(keyOf(findings));

  const task = fresh ? undefined : pendingTasks.get(documentId);
  const carried = task && writtenAt(head) <= task.base ? task : undefined;
  const instruction = named ? choices.instruction : carried?.instruction;
  // A draft is found by its generation, which a renumbering raises, and by its instruction.
  const sameStep = carried?.base === generationOf(head) && carried.instruction === instruction && !shifted;
  const sameWriting = !fresh && !shifted && carried?.instruction === instruction;
  const turns = (sameWriting && saved?.get(writingOf(documentId, generationOf(head)))) || 0;
  return {
    carried: carried !== undefined,
    wanted: named || fresh || (carried !== undefined && !kept),
    kept,
    hasDraft: turns > 0 || (sameStep && drafts.has(documentId)),
    turns,
    instruction,
  };
}

function judgeUnwritten({ spoiled }: Judging, findings: Findings, { hasDraft, turns }: Standing): Ruling {
  const { documentId, head, unresolved } = findings;
  if (unresolved) return { verdict: "new", reasons: [unresolved], write: false, unresolved: true };

  const damage = spoiled.get(documentId);
  if (damage) return toWrite("damaged", `Its saved ${damage} is damaged, and is not used.`);
  if (turns > 0) return toWrite("partial", `Its draft is saved, and its review as far as turn ${turns}.`);
  if (hasDraft) return toWrite("partial", "It is continued from its draft.");
  if (!head || isUndone(head)) return toWrite("new");
  if (head.attributes.removed) return { ...toWrite("new"), notes: ["It was removed earlier."] };
  return toWrite("missing", `${head.path} was ${head.presence === "blank" ? "emptied" : "deleted"}.`);
}

function toWrite(verdict: PlanItem["verdict"], ...reasons: string[]): Ruling {
  return { verdict, reasons, write: true };
}

function judgeWritten(judging: Judging, findings: Findings, standing: Standing, head: RevisionView): Ruling {
  if (judging.damaged.has(head.documentId)) {
    const fallsBack = judging.damaged.get(head.documentId) !== undefined;
    const remedy = fallsBack
      ? "Its newest good copy is used instead."
      : "It has no good copy, and is written again.";
    const reasons = [`Its stored text is damaged. ${remedy}`];
    return { verdict: "damaged", reasons, write: standing.wanted || !fallsBack };
  }

  const ruling = judgeInputs(judging, findings, standing, head);
  if (!standing.wanted) return ruling;
  return {
    ...ruling,
    verdict: standing.hasDraft ? "partial" : ruling.verdict,
    reasons: [...ruling.reasons, WRITTEN_AGAIN],
    drift: ruling.drift && !standing.carried,
    write: true,
  };
}

function judgeInputs(
  { choices, realModel }: Judging,
  findings: Findings,
  { kept }: Standing,
  head: RevisionView,
): Ruling & Pick<PlanItem, "drift"> {
  const { following = [], movedFrom, notes = [] } = findings;
  const changed = [...findings.changed];
  if (realModel && isSimulatedText(head) && head.provenance.notes.keptSimulated === undefined) {
    changed.push(["model", "The demo model wrote it, and a real model is now set."]);
  }

  const drift = changed.length > 0;
  const reasons = [...changed.map(([, reason]) => reason), ...following.map(({ reason }) => reason)];
  let verdict: PlanItem["verdict"] = head.origin === "person" ? "edited" : "keep";
  if (movedFrom) verdict = "moved";
  if (reasons.length > 0) verdict = "stale";
  if (movedFrom) reasons.push(`It was number ${movedFrom}.`);

  const due = (drift && choices.drift === "update") || following.some(({ certain }) => certain);
  const write = due && !kept && !isByPerson(head);
  return { verdict, reasons, notes, changed: changed.map(([input]) => input), drift, write };
}

/** A document, or an entry that was never written, that today's curriculum has no place for. */
export function removedItem(facts: Facts): PlanItem {
  const kept = isWritten(facts.head) ? " Its text stays in the history." : "";
  return {
    ...facts,
    ...KINDS[facts.kind].names(facts),
    key: `removed:${facts.documentId}`,
    verdict: "removed",
    reasons: [`It is no longer in the curriculum.${kept}`],
    notes: [],
    changed: [],
    drift: true,
    write: false,
    carried: false,
    instruction: undefined,
    turns: 0,
    losesDraft: false,
    unresolved: false,
    today: { path: facts.head?.path ?? "", attributes: facts.head?.attributes ?? {}, inputs: {} },
  };
}
