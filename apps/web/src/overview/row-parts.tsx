import { useMayEdit } from "@/account/use-me.ts";
import type { OverviewRow } from "@/api/types.ts";
import { isAsleep } from "@/course/explain-run.ts";
import { pathOf } from "@/course/paths.ts";
import { ForkBadge } from "@/course/status.tsx";
import { PauseButton } from "@/frame/pause-and-cancel.tsx";
import { goOnLabel, isAtWork } from "@/start/next-move.ts";
import type { PlanOpening } from "@/start/plan-dialog.tsx";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { rowKindOf } from "./row-kinds.ts";

export function RowTitle({ course }: { course: OverviewRow }) {
  return (
    <>
      <Link
        href={pathOf(course)}
        dir="auto"
        className="truncate rounded font-semibold font-serif text-base hover:underline"
      >
        {course.title}
      </Link>
      <ForkBadge of={course} />
    </>
  );
}

export type OpenPlanFor = (plan: PlanOpening & { kind: string; slug: string }) => void;

/** One width for all of them, so that a change of status slides nothing under the pointer. */
const LOOK = { size: "small", className: "w-30" } as const;

export function RowButton({ course, openPlan }: { course: OverviewRow; openPlan: OpenPlanFor }) {
  const { kind, slug, title, status, run } = course;
  const link = (label: string) => (
    <ButtonLink href={pathOf(course)} {...LOOK}>
      {label}
    </ButtonLink>
  );
  if (!useMayEdit() || course.archived) return link("Open");
  const isBusy = isAtWork(course) || isAsleep(course);
  const asking = rowKindOf(course).askingLabel(course, isBusy);
  if (asking) return link(asking);
  if (isBusy) return <PauseButton slug={slug} stopping={run?.stopping ?? false} {...LOOK} />;
  if (run?.reason?.code === "budget") return link("Raise budget");
  if (run?.reason?.code === "answer") return link("Answer");
  if (!course.hasWork) return link("Open");

  const label = goOnLabel(status, course.lessonsDone > 0);
  return (
    <Button
      {...LOOK}
      onClick={() => openPlan({ kind, slug, title: `${label}: ${title}`, confirmLabel: label })}
    >
      {course.drift ? "See changes" : label}
    </Button>
  );
}
