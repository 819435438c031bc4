import { CircleCheck, GitCompareArrows } from "lucide-react";
import type { ReactNode } from "react";
import type { OverviewRow } from "@/api/types.ts";
import { STATUSES } from "@/course/status.tsx";
import { nounOf } from "@/course/workspace-kinds.ts";
import { count } from "@/format/words.ts";
import { classes, TONES } from "@/ui/classes.ts";
import { Link } from "@/ui/link.tsx";
import { Sentence } from "@/ui/sentence.tsx";
import { TimeAgo } from "@/ui/time.tsx";
import { rowKindOf } from "./row-kinds.ts";
import { type OpenPlanFor, RowButton, RowTitle } from "./row-parts.tsx";

interface NeedsPersonProps {
  courses: OverviewRow[];
  total: number;
  /** Where the rest of them are. */
  allAddress: string;
  action: ReactNode;
  openPlan: OpenPlanFor;
}

export function NeedsPerson({ courses, total, allAddress, action, openPlan }: NeedsPersonProps) {
  return (
    <section aria-label="Needs a person" className={classes("card", courses.length > 0 && "dog-ear")}>
      <header className="flex h-12 items-center gap-3 pr-9 pl-4">
        <h2 className={classes("flex items-center gap-2", total > 0 ? "font-semibold" : "text-muted")}>
          {total === 0 && <CircleCheck className="size-4 text-good" />}
          {total === 0 ? "Nothing needs a person" : `${whoNeeds(courses, total)} a person`}
        </h2>
        {total > courses.length && (
          <Link href={allAddress} scroll={false} className="link shrink-0 text-[13px]">
            See all
          </Link>
        )}
        <div className="ml-auto">{action}</div>
      </header>
      {courses.length > 0 && (
        <ul className="divide-y border-t">
          {courses.map((course) => (
            <UrgentRow key={course.slug} course={course} openPlan={openPlan} />
          ))}
        </ul>
      )}
    </section>
  );
}

function whoNeeds(shown: OverviewRow[], total: number): string {
  const [noun = "course", another] = new Set(shown.map(nounOf));
  // Those that are not shown are taken to be courses.
  const isMixed = another !== undefined || (noun !== "course" && total > shown.length);
  return count(total, `${noun} needs`, isMixed ? "courses and runs need" : `${noun}s need`);
}

function UrgentRow({ course, openPlan }: { course: OverviewRow; openPlan: OpenPlanFor }) {
  const kind = rowKindOf(course);
  const standing = kind.standing(course);
  const drifted = !standing.held && course.drift;
  const {
    label,
    icon: Icon,
    tone,
  } = drifted
    ? ({ label: "Changed", icon: GitCompareArrows, tone: "warn" } as const)
    : STATUSES[course.status];
  const why = drifted || (kind.asksInTitle(course) ? `${standing.title}.` : standing.detail);
  return (
    <li className="flex items-center gap-x-3.5 gap-y-2 px-4 py-3 max-sm:flex-wrap">
      <span className={classes("grid size-9 shrink-0 place-items-center rounded-full", TONES[tone].soft)}>
        <Icon className={classes("size-4.5", TONES[tone].text)} />
      </span>
      <div className="min-w-0 flex-1 max-sm:basis-3/4">
        <p className="flex items-baseline gap-2.5">
          <RowTitle course={course} />
          {!drifted && (
            <span className="shrink-0 text-muted text-xs">
              <TimeAgo at={course.movedAt} />
            </span>
          )}
        </p>
        <p title={why} className="text-[13px] text-muted max-sm:line-clamp-3 sm:truncate">
          <span className={classes("font-semibold", TONES[tone].text)}>{label}.</span>{" "}
          <Sentence>{why}</Sentence>
        </p>
      </div>
      <div className="max-sm:pl-12.5">
        <RowButton course={course} openPlan={openPlan} />
      </div>
    </li>
  );
}
