import { Play } from "lucide-react";
import { useMayEdit } from "@/account/use-role.ts";
import type { Overview, OverviewRow } from "@/api/types.ts";
import { countKinds } from "@/course/kinds.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { CourseRow } from "./course-row.tsx";
import { FilterBar } from "./filter-bar.tsx";
import { NeedsPerson } from "./needs-person.tsx";
import { NoCourses } from "./no-courses.tsx";
import type { Chosen } from "./resume-several-dialog.tsx";
import type { OpenPlanFor } from "./row-button.tsx";
import { useSteadyOverview } from "./use-steady-overview.ts";
import { addressOf, type View } from "./view.ts";

interface CourseListsProps {
  overview: Overview;
  view: View;
  chosen: Chosen;
  onChoose(chosen: Chosen): void;
  onResume(chosen: Chosen): void;
  openPlan: OpenPlanFor;
}

const resumableOf = (rows: OverviewRow[]) =>
  rows.filter(({ resumable }) => resumable).map((row) => [row.slug, row] as const);

export function CourseLists({ overview, view, chosen, onChoose, onResume, openPlan }: CourseListsProps) {
  const mayEdit = useMayEdit();
  const { urgent, courses, isBehind, release, pointerProps } = useSteadyOverview(overview, view);
  const stopped = new Map(resumableOf(urgent));
  const unchosen = resumableOf(courses).filter(([slug]) => !chosen.has(slug));
  const matches = overview.counts[view.filter];
  const pages = Math.ceil(matches / overview.perPage);

  function toggle(row: OverviewRow): void {
    const next = new Map(chosen);
    if (!next.delete(row.slug)) next.set(row.slug, row);
    onChoose(next);
  }

  return (
    <div {...pointerProps}>
      <NeedsPerson
        courses={urgent}
        total={overview.counts.attention}
        allAddress={addressOf({ search: view.search, filter: "attention" })}
        openPlan={openPlan}
        action={
          mayEdit &&
          stopped.size > 1 && (
            <Button variant="quiet" size="small" className="max-sm:hidden" onClick={() => onResume(stopped)}>
              <Play />
              Resume these together
            </Button>
          )
        }
      />
      <div className="mt-7 mb-2.5 flex items-center justify-between gap-4">
        <FilterBar view={view} counts={overview.counts} />
        {isBehind && (
          <Button
            size="small"
            title="Rows keep their places while your pointer is on them."
            onClick={release}
          >
            Show changes
          </Button>
        )}
      </div>
      {courses.length === 0 ? (
        <NoCourses view={view} matches={matches} />
      ) : (
        <ul aria-label="Courses" className="card divide-y overflow-hidden">
          {courses.map((course) => (
            <CourseRow
              key={course.slug}
              course={course}
              openPlan={openPlan}
              choice={mayEdit ? { chosen: chosen.has(course.slug), toggle: () => toggle(course) } : undefined}
            />
          ))}
        </ul>
      )}
      {pages > 1 && view.page <= pages && (
        <nav aria-label="Pages" className="mt-4 flex items-center gap-2">
          <p className="mr-auto text-muted">
            Page {view.page} of {pages.toLocaleString("en")}
          </p>
          {view.page > 1 && <ButtonLink href={addressOf({ ...view, page: view.page - 1 })}>Newer</ButtonLink>}
          {view.page < pages && (
            <ButtonLink href={addressOf({ ...view, page: view.page + 1 })}>Older</ButtonLink>
          )}
        </nav>
      )}
      {chosen.size > 0 && (
        <section
          aria-label="Selection"
          className="card sticky bottom-4 mx-auto mt-4 flex w-fit flex-wrap items-center justify-center gap-1.5 border-line-strong py-2 pr-2 pl-4 shadow-xl"
        >
          <p className="mr-3 font-medium">{countKinds([...chosen.values()])} selected</p>
          <Button
            variant="quiet"
            disabledBecause={unchosen.length === 0 && "All on this page that can be resumed are selected."}
            onClick={() => onChoose(new Map([...chosen, ...unchosen]))}
          >
            Select all
          </Button>
          <Button variant="quiet" onClick={() => onChoose(new Map())}>
            Clear
          </Button>
          <Button variant="primary" onClick={() => onResume(chosen)}>
            <Play />
            Resume selected
          </Button>
        </section>
      )}
    </div>
  );
}
