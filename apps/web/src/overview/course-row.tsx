import type { OverviewRow } from "@/api/types.ts";
import { STATUSES, StatusBadge } from "@/course/status.tsx";
import { formatTimeLeft } from "@/format/time.ts";
import { formatMoney } from "@/format/words.ts";
import { Badge } from "@/ui/badge.tsx";
import { Meter } from "@/ui/meter.tsx";
import { Countdown, TimeAgo } from "@/ui/time.tsx";
import { rowKindOf } from "./row-kinds.ts";
import { type OpenPlanFor, RowButton, RowTitle } from "./row-parts.tsx";

interface CourseRowProps {
  course: OverviewRow;
  /** Undefined for a person who may not resume. */
  choice: { chosen: boolean; toggle(): void } | undefined;
  openPlan: OpenPlanFor;
}

/** It is one height whatever it has to say, so a change of status moves no other row. */
export function CourseRow({ course, choice, openPlan }: CourseRowProps) {
  const { title, status, run, lessonsDone, lessonsTotal, secondsLeft, spentUsd } = course;
  const { byline, howFar, hasMeter } = rowKindOf(course);
  const [before, after] = byline(course);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-7 gap-y-2.5 px-4 py-3 has-checked:bg-accent-soft/60 lg:grid-cols-[minmax(0,1fr)_16rem_5.5rem_auto]">
      <div className="flex items-center gap-3.5 max-lg:col-span-2">
        {choice && (
          <input
            type="checkbox"
            aria-label={`Select ${title}`}
            title={course.resumable ? undefined : "It has nothing to resume."}
            disabled={!course.resumable && !choice.chosen}
            checked={choice.chosen}
            onChange={choice.toggle}
            className="size-4 shrink-0"
          />
        )}
        <div className="min-w-0">
          <div className="flex items-center gap-2">
            <RowTitle course={course} />
            <StatusBadge status={status} />
            {course.archived && <Badge>Archived</Badge>}
            {course.drift && (
              <Badge tone="warn" title={course.drift}>
                Changed
              </Badge>
            )}
          </div>
          <p className="mt-0.5 truncate text-[13px] text-muted">
            {before}
            {run && `Started by ${run.startedBy} · `}
            <TimeAgo at={course.movedAt} />
            {after}
          </p>
        </div>
      </div>
      <div className="space-y-1.5 max-lg:col-span-2">
        <p className="flex justify-between gap-3 text-[13px] tabular-nums">
          <span className="truncate">{course.counted ? howFar(course) : "Counting…"}</span>{" "}
          <span className="shrink-0 text-muted">
            {secondsLeft !== null && formatTimeLeft(secondsLeft)}
            {run?.stuck && status === "queued" && <span title={run.stuck}>no worker for it</span>}
            {run?.wakeAt && (
              <>
                goes on <Countdown to={run.wakeAt} />
              </>
            )}
          </span>
        </p>
        {hasMeter && <Meter value={lessonsDone} max={lessonsTotal} tone={STATUSES[status].tone} />}
      </div>
      <p className="tabular-nums lg:text-right">
        {run && course.counted && formatMoney(spentUsd)}{" "}
        <span className="text-muted text-xs lg:block">
          {!run ? "Nothing spent" : course.simulated ? "simulated" : spentUsd !== null && "spent"}
        </span>
      </p>
      <RowButton course={course} openPlan={openPlan} />
    </li>
  );
}
