import { Bookmark, Dot, Flag } from "lucide-react";
import type { TimelineRow } from "@/api/types.ts";
import { nameCheckpoint } from "@/checkpoints/describe-checkpoint.ts";
import { STATUSES } from "@/course/status.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { RowFrame } from "./row-frame.tsx";

export function EventRow({ row }: { row: Exclude<TimelineRow, { type: "call" }> }) {
  if (row.type === "checkpoint") {
    return (
      <RowFrame at={row.at} icon={row.milestone ? Flag : Bookmark} tone="neutral">
        <span className={row.milestone ? undefined : "text-muted"}>{nameCheckpoint(row.text)}</span>{" "}
        <span className="whitespace-nowrap text-muted text-xs">· checkpoint {row.number}</span>
      </RowFrame>
    );
  }
  const look = row.status && STATUSES[row.status];
  return (
    <RowFrame at={row.at} icon={look?.icon ?? Dot} tone={look?.tone ?? "neutral"}>
      <span className="font-semibold">{row.text}</span>{" "}
      <span className="text-muted text-xs">· {row.actor}</span>
      {row.reason && (
        <span className="block text-[13px] text-muted">
          <Sentence>{row.reason}</Sentence>
        </span>
      )}
    </RowFrame>
  );
}
