import { MAX_FAILURES } from "@dogear/llm";
import { type DocumentActivity, isHeld, type RunView } from "@dogear/state";
import type { Names, PlanItem, PlannedDocumentKind, Verdict } from "../../kinds/kind.ts";
import { KINDS } from "../../kinds/table.ts";
import { transcriptOfLesson } from "../../kinds/transcript.ts";
import { generationOf, isByPerson, isSimulatedText, isWritten, writtenAt } from "../../model/documents.ts";
import { openSuggestions } from "../../model/suggestions.ts";
import type { Situation } from "../../plan/plan.ts";
import { isPanelStep } from "../../prompts/parts/panel.ts";

export type PieceState = "done" | "to-write" | "writing" | "retrying" | "draft" | "failed" | "unresolved";

/** A lesson, quiz or project, and where it stands. */
export interface PieceView extends Names {
  kind: PlanItem["kind"];
  id: string;
  /** What a course has one of it for. */
  per: PlannedDocumentKind["per"];
  title: string;
  documentId: string;
  /** Its file, by which other lessons link to it. */
  path: string | undefined;
  done: boolean;
  state: PieceState;
  verdict: Verdict;
  /** Why it failed, is being retried, is stale or is unresolved. */
  detail: string | undefined;
  retry: { attempt: number; of: number; at: Date } | undefined;
  /** It is being written, and the model is still reasoning. */
  thinking: boolean;
  /** Its draft is before the review panel, or was when the run stopped. */
  inReview: boolean;
  /** The document that records its review. */
  transcriptId: string | undefined;
  /** The model can be asked for edits of it: as a person instructs, and to bring it up to date. */
  revisable: boolean;
  updatable: boolean;
  /** The unfinished run has yet to suggest its changes. */
  beingRevised: boolean;
  /** Suggestions for it that are waiting for a decision. */
  suggestions: number;
  /** The unfinished run is for other lessons alone. */
  later: boolean;
  /** It has text to read, even if that is about to be replaced. */
  readable: boolean;
  /** It has none now, and the last that it had can be brought back. */
  hasOldText: boolean;
  byPerson: boolean;
  simulated: boolean;
  /** It was the best of its tries, and still failed the quality check. */
  flagged: boolean;
  /** Where in the log its text was written: the higher, the later. */
  writtenAt: number | undefined;
}

export function pieceView(
  { run, activity, course, broken }: Situation,
  item: PlanItem,
  hasOldText: boolean,
): PieceView {
  const { kind, id, key, label, caption, badge, title, documentId, head, verdict } = item;
  const readable = isWritten(head);
  const fault = item.carried ? undefined : broken.get(documentId);
  const done = readable && !item.carried && !fault;
  const doing = done || fault ? undefined : activity.get(documentId);
  const state = done ? "done" : item.unresolved ? "unresolved" : fault ? "failed" : stateOf(run, doing, head);
  const revisable = readable && kind === "lesson";
  const attempt = (doing?.failures ?? 0) + 1;
  const retryAt = state === "retrying" ? doing?.latest.retryAt : undefined;
  return {
    kind,
    id,
    key,
    label,
    caption,
    badge,
    per: KINDS[kind].per,
    title,
    documentId,
    path: head?.path,
    done,
    state,
    verdict,
    revisable,
    updatable: revisable && !item.awaitsReview && item.changed.some((input) => input !== "model"),
    beingRevised: item.suggestion !== undefined,
    suggestions: (readable && openSuggestions(course).get(documentId)?.length) || 0,
    later: item.later === true,
    readable,
    hasOldText,
    transcriptId: transcriptOfLesson(course, documentId)?.documentId,
    thinking: state === "writing" && doing?.thinking === true,
    inReview: doing !== undefined && isInReview(doing, head),
    detail:
      fault ??
      (state === "failed" || state === "retrying" ? (doing?.latest.error ?? undefined) : item.reasons[0]),
    retry: retryAt ? { attempt, of: Math.max(attempt, MAX_FAILURES), at: retryAt } : undefined,
    byPerson: readable && isByPerson(head),
    simulated: readable && isSimulatedText(head),
    flagged: readable && head.provenance.notes.flagged !== undefined,
    writtenAt: readable ? writtenAt(head) : undefined,
  };
}

function stateOf(
  run: RunView | undefined,
  activity: DocumentActivity | undefined,
  head: PlanItem["head"],
): PieceState {
  if (!run || !activity) return "to-write";
  const { outcome, round, startedAt } = activity.latest;
  if (outcome === "failed" && round === run.round) return "failed";
  if (isHeld(run) && outcome === "retried") return "retrying";
  if (isHeld(run) && (outcome === "open" || outcome === "cut")) return "writing";
  // Its call has finished and it has not been saved since, so it is being checked or saved now.
  const unsaved = outcome === "succeeded" && !(head && head.createdAt > startedAt);
  if (isHeld(run) && unsaved) return "writing";
  return activity.hasDraft || isInReview(activity, head) ? "draft" : "to-write";
}

function isInReview({ latest }: DocumentActivity, head: PlanItem["head"]): boolean {
  return isPanelStep(latest.key) && latest.key.includes(`@${generationOf(head)}/`);
}
