import type { AttemptOutcome, RunStatus } from "@dogear/db";
import { type EventDetail, type LogEntry, placeOfKey, toUsd } from "@dogear/state";
import type { DocumentNames, TimelineNames } from "../kinds/workspace-kind.ts";

/** A document that a run works on. `key` differs for each time that it is written. */
export interface Subject {
  key: string;
  documentId: string;
  label: string;
  title: string;
}

/** Times are milliseconds since 1970. An `id` that comes again replaces the earlier entry. */
export type TimelineEntry = { id: string; position: number; start: number; end: number; label: string } & (
  | { type: "event"; kind: EventKind; actor: string; reason: string | undefined }
  /** One `ofDocument` comes right after the step that saved that document. */
  | { type: "checkpoint"; number: number; milestone: string | undefined; ofDocument: boolean }
  | { type: "step"; key: string; subject: Subject | undefined }
  | {
      type: "attempt";
      key: string;
      subject: Subject | undefined;
      outcome: AttemptOutcome;
      error: string | null;
      retryAt: number | undefined;
      model: string | null;
      costUsd: number | null;
      simulated: boolean;
    }
);

export type EventKind = RunStatus | "opened" | "phase" | "takeover" | "note";

const STATUS_TEXT: Record<RunStatus, string> = {
  queued: "Resumed",
  running: "Began work",
  waiting: "Began to wait",
  paused: "Paused",
  failed: "Failed",
  cancelled: "Cancelled",
  completed: "Completed",
  superseded: "Set aside for a new run",
};

/** The log in the words of its kind of workspace. */
export function describeEntries(
  log: readonly LogEntry[],
  documents: DocumentNames,
  names: TimelineNames,
): TimelineEntry[] {
  function subjectOf(stepKey: string): Subject | undefined {
    const found = documentIn(stepKey);
    const name = found && (documents.get(found.documentId) ?? { label: "A lesson since removed", title: "" });
    return found && name && { ...found, ...name };
  }

  return log.flatMap((entry): TimelineEntry[] => {
    const { position } = entry;
    const at = entry.at.getTime();
    const moment = { position, start: at, end: at };
    switch (entry.type) {
      case "event":
        return [
          {
            type: "event",
            id: `e${position}`,
            ...moment,
            actor: entry.actor,
            ...describe(entry.detail, names),
          },
        ];
      case "checkpoint": {
        const { number, kind, label, name, pinned } = entry.checkpoint;
        // Its message has a row already.
        if (kind === "turn" && name === null) return [];
        const milestone = kind === "milestone" ? label : undefined;
        // A milestone that is reached again moves up, unless a person has claimed it.
        const id = milestone && !pinned && name === null ? `m-${milestone}` : `c${number}`;
        const text = name ?? (kind === "undo" ? "Before going back" : `Checkpoint ${number}`);
        return [
          {
            type: "checkpoint",
            id,
            ...moment,
            label: text,
            number,
            milestone,
            ofDocument: kind === "document",
          },
        ];
      }
      case "step": {
        const { key, durationMs } = entry;
        if (isBookkeeping(key)) return [];
        const step = { key, label: stepName(key, names), subject: subjectOf(key) };
        return [{ type: "step", id: `s${position}`, ...moment, start: at - durationMs, ...step }];
      }
      case "attempt": {
        const { key, outcome, error, retryAt, costMicros, target, activeAt } = entry.attempt;
        return [
          {
            ...{ type: "attempt", id: `a${position}`, ...moment, key, outcome, error },
            end: activeAt.getTime(),
            label: stepName(key, names),
            subject: subjectOf(key),
            retryAt: retryAt?.getTime(),
            model: target,
            costUsd: target === null ? 0 : costMicros && toUsd(costMicros),
            simulated: target === "demo",
          },
        ];
      }
      default:
        return entry satisfies never;
    }
  });
}

function describe(
  detail: EventDetail,
  names: TimelineNames,
): { kind: EventKind; label: string; reason: string | undefined } {
  switch (detail.type) {
    case "opened":
      return { kind: "opened", label: "Started", reason: undefined };
    case "status": {
      const handedOn = detail.from === "running" && detail.to === "queued";
      return {
        kind: detail.to,
        label: handedOn ? "Handed on" : STATUS_TEXT[detail.to],
        reason: detail.reason,
      };
    }
    case "phase":
      return { kind: "phase", label: names.phase(detail.to), reason: undefined };
    case "takeover":
      return { kind: "takeover", label: "Taken over", reason: `Nothing more was heard from ${detail.from}.` };
    case "answer":
      return {
        kind: "note",
        label: `${detail.approved ? "Approved" : "Declined"}: ${detail.question}`,
        reason: detail.comment || undefined,
      };
    case "sent":
      return {
        kind: "note",
        label: `Event sent: ${detail.name}`,
        reason: JSON.stringify(detail.data).slice(0, 500),
      };
    case "note":
      return { kind: "note", label: detail.text, reason: undefined };
  }
}

const DOCUMENT = /^\/document:([0-9a-f-]{36})@\d+/;

/** The document that a step is part of, or is itself. */
function documentIn(stepKey: string): { key: string; documentId: string } | undefined {
  const [key, documentId] = DOCUMENT.exec(stepKey) ?? [];
  return key && documentId ? { key, documentId } : undefined;
}

/**
 * A phase or a milestone already shows as its stage or its checkpoint, and the rest are the engine's own records.
 * A sleep has no step but its deadline, so that one stays.
 */
function isBookkeeping(stepKey: string): boolean {
  return /\/(?:(?:phase:|milestone:|@receive:)[^/]*(?:\/@deadline)?|@event:[^/]*\/@deadline|@note|@failure|@withdrawn|@wait|@unfit)$/.test(
    stepKey,
  );
}

const MARKS = { send: "Message", sleep: "Sleep", approval: "Question", event: "Event" };

function stepName(stepKey: string, names: TimelineNames): string {
  const last = stepKey.slice(stepKey.lastIndexOf("/") + 1);
  if (last.startsWith("@")) {
    const { mark, name } = placeOfKey(stepKey);
    return mark === "send" || mark === "sleep" || mark === "approval" || mark === "event"
      ? `${MARKS[mark]}: ${name}`
      : name;
  }
  return names.step(decodeURIComponent(last));
}
