import type { AttemptOutcome, Database, RunStatus } from "@dogear/db";
import { type EventDetail, readTimeline, type TimelineEntry, toUsd } from "@dogear/state";
import { type CourseRef, loadCourse } from "../course/load-course.ts";
import { documentLabels } from "./labels.ts";

export type TimelineRow = { key: string; at: Date; text: string } & (
  | { type: "event"; actor: string; status: RunStatus | undefined; reason: string | undefined }
  | { type: "checkpoint"; number: number; milestone: boolean }
  | {
      type: "call";
      outcome: AttemptOutcome;
      error: string | null;
      model: string | null;
      seconds: number;
      tokens: Record<string, number>;
      costUsd: number | null;
      estimated: boolean;
      requestId: string | null;
    }
);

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

const PHASE_TEXT: Record<string, string> = {
  sources: "Organising the sources",
  brief: "Completing the brief",
  curriculum: "Settling the curriculum",
  lessons: "Writing the lessons",
  assessments: "Writing the quizzes and the project",
  verify: "Checking that nothing is missing",
};

/** What happened to a course, newest first, in a course creator's words. */
export async function courseTimeline(
  db: Database,
  ref: CourseRef,
  page: { before?: number | undefined; limit: number },
) {
  const { entries, next } = await readTimeline(db.prisma, ref.id, page);
  const labels = documentLabels(await loadCourse(db.prisma, ref));
  return { rows: entries.map((entry) => rowOf(entry, labels)), next };
}

function rowOf(entry: TimelineEntry, labels: ReadonlyMap<string, string>): TimelineRow {
  const { at, position } = entry;
  switch (entry.type) {
    case "event": {
      const { actor, detail } = entry;
      const move = detail.type === "status" ? detail : undefined;
      return {
        type: "event",
        key: `e${position}`,
        at,
        actor,
        text: eventText(detail),
        status: move?.to,
        reason: move?.reason,
      };
    }
    case "checkpoint": {
      const { number, label, name, kind } = entry.checkpoint;
      const text = kind === "document" ? `${label} saved` : label;
      return {
        type: "checkpoint",
        key: `c${number}`,
        at,
        number,
        text: name ?? text,
        milestone: kind !== "document",
      };
    }
    case "attempt": {
      const { outcome, error, target, usage, costMicros, estimated, requestId, activeAt, documentId, key } =
        entry.attempt;
      const what = documentId
        ? (labels.get(documentId) ?? "A lesson that has since changed")
        : "Condensing the sources";
      const rewrite = /\/rewrite:(\d+)$/.exec(key)?.[1];
      return {
        ...{ type: "call", key: `a${position}`, at, outcome, error, estimated, requestId },
        text: rewrite ? `${what}, rewrite ${rewrite}` : what,
        model: target,
        seconds: (activeAt.getTime() - at.getTime()) / 1000,
        tokens: usage,
        costUsd: costMicros && toUsd(costMicros),
      };
    }
  }
}

function eventText(detail: EventDetail): string {
  switch (detail.type) {
    case "opened":
      return "Started";
    case "status":
      return detail.from === "running" && detail.to === "queued" ? "Handed on" : STATUS_TEXT[detail.to];
    case "phase":
      return PHASE_TEXT[detail.to] ?? detail.to;
    case "takeover":
      return `Took over from ${detail.from}`;
    case "note":
      return detail.text;
  }
}
