import Link from "next/link";
import type { CourseSummary } from "@/api/types.ts";
import { explainStanding } from "@/course/explain-standing.ts";
import { nextMove } from "@/course/next-move.ts";
import { coursePath } from "@/course/paths.ts";
import { PauseButton } from "@/course/pause-button.tsx";
import { describeProgress } from "@/course/stages.ts";
import { STATUSES, StatusBadge } from "@/course/status.tsx";
import { formatMoney } from "@/format/money.ts";
import { usePlanDialog } from "@/plan/use-plan-dialog.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { classes } from "@/ui/classes.ts";
import { Meter } from "@/ui/meter.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { Countdown, TimeAgo } from "@/ui/time.tsx";
import { TONES } from "@/ui/tone.ts";

const BUTTON = "min-w-24";

/** On a wide screen it is two lines high whatever it has to say, so a change of status moves no other row. */
export function CourseRow({ course }: { course: CourseSummary }) {
  const { slug, title, status, run, cost, lessonsDone, lessonsTotal } = course;
  const [planDialog, openPlan] = usePlanDialog(slug);
  const move = nextMove(course);
  return (
    <li className="grid grid-cols-[minmax(0,1fr)_auto] items-center gap-x-6 gap-y-3 px-4 py-3.5 lg:grid-cols-[minmax(0,1fr)_11rem_6.5rem_12rem]">
      <div className="max-lg:col-span-2">
        <div className="flex items-center gap-2.5">
          <Link
            href={coursePath(slug)}
            dir="auto"
            className="truncate rounded font-semibold font-serif text-[17px] hover:underline"
          >
            {title}
          </Link>
          <StatusBadge status={status} />
        </div>
        <Remark course={course} />
      </div>
      <div className="space-y-1.5 max-lg:col-span-2">
        <p className="truncate text-[13px] tabular-nums">
          {describeProgress(course, lessonsDone, lessonsTotal)}
        </p>
        <Meter value={lessonsDone} max={lessonsTotal} tone={STATUSES[status].tone} />
      </div>
      <p className="tabular-nums lg:text-right">
        {run && formatMoney(cost.spentUsd)}{" "}
        <span className="text-muted text-xs lg:block">
          {!run ? "Nothing spent" : cost.simulated ? "simulated" : cost.spentUsd !== null && "spent"}
        </span>
      </p>
      <div className="flex justify-end">
        {move.kind === "pause" && (
          <PauseButton slug={slug} stopping={run?.stopping ?? false} size="small" className={BUTTON} />
        )}
        {move.kind === "plan" && (
          <Button
            size="small"
            className={BUTTON}
            onClick={() => openPlan({ ...move.opening, title: `${move.label}: ${title}` })}
          >
            {move.label}
          </Button>
        )}
        {(move.kind === "decide" || move.kind === "none") && (
          <ButtonLink href={coursePath(slug)} size="small" className={BUTTON}>
            {move.kind === "decide" ? move.label : "Open"}
          </ButtonLink>
        )}
        {planDialog}
      </div>
    </li>
  );
}

function Remark({ course }: { course: CourseSummary }) {
  const { held, title, detail, tone, wakeAt } = explainStanding(course);
  const reason = held && (course.status === "waiting" && !course.run?.stuck ? `${title}.` : detail);
  const drift = course.drift && `Changed: ${course.drift}`;
  const remark = [drift, reason].filter(Boolean).join(" ");
  return (
    <p
      title={[drift, held && detail].filter(Boolean).join(" ")}
      className="mt-1 text-[13px] text-muted lg:truncate"
    >
      {course.slug} · <TimeAgo at={course.run?.movedAt ?? course.createdAt} />
      {wakeAt && (
        <>
          {" · goes on "}
          <Countdown to={wakeAt} />
        </>
      )}
      {remark && " · "}
      <span className={classes(TONES[held ? tone : "warn"].text)}>
        <Sentence>{remark}</Sentence>
      </span>
    </p>
  );
}
