import { Library, Play, SearchX } from "lucide-react";
import { type PointerEvent, useState } from "react";
import { useMayEdit } from "@/account/use-me.ts";
import type { Overview, OverviewRow } from "@/api/types.ts";
import { countWorkspaces } from "@/course/workspace-kinds.ts";
import { Button, ButtonLink } from "@/ui/button.tsx";
import { Link } from "@/ui/link.tsx";
import { EmptyState } from "@/ui/states.tsx";
import { CourseRow } from "./course-row.tsx";
import { NeedsPerson } from "./needs-person.tsx";
import type { Chosen } from "./resume-several-dialog.tsx";
import type { OpenPlanFor } from "./row-parts.tsx";
import { addressOf, FILTERS, type View } from "./view.ts";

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
          <p className="mr-3 font-medium">{countWorkspaces([...chosen.values()])} selected</p>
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

function FilterBar({ view, counts }: { view: View; counts: Overview["counts"] }) {
  return (
    <nav aria-label="Filters" className="-mx-4 flex gap-1 overflow-x-auto px-4 py-1 sm:-mx-1 sm:px-1">
      {FILTERS.map(({ filter, label }) => (
        <Link
          key={filter}
          href={addressOf({ search: view.search, filter })}
          scroll={false}
          aria-current={filter === view.filter ? "true" : undefined}
          className="flex h-8 shrink-0 items-center gap-1.5 rounded-full px-3 font-medium text-[13px] text-muted hover:bg-sunken hover:text-ink aria-[current]:bg-ink aria-[current]:text-paper"
        >
          {label}{" "}
          <span className="min-w-[1ch] font-normal tabular-nums">{counts[filter].toLocaleString("en")}</span>
        </Link>
      ))}
    </nav>
  );
}

/** A page with no rows, although there are courses. */
function NoCourses({ view: { search, filter, page }, matches }: { view: View; matches: number }) {
  if (matches > 0) {
    const first = <ButtonLink href={addressOf({ search, filter })}>Go to the first page</ButtonLink>;
    return <EmptyState icon={Library} title={`There is no page ${page}`} action={first} />;
  }
  if (search === "" && filter === "all") {
    const archived = <ButtonLink href={addressOf({ filter: "archived" })}>See them</ButtonLink>;
    return <EmptyState icon={Library} title="Every course is archived" action={archived} />;
  }
  const under = filter === "all" ? "" : ` under “${FILTERS.find((each) => each.filter === filter)?.label}”`;
  return (
    <EmptyState
      icon={SearchX}
      title="No course matches"
      action={<ButtonLink href="/">Show all courses</ButtonLink>}
    >
      {search
        ? `Nothing${under} has “${search}” in its title, or in who started it.`
        : `There is nothing${under} now.`}
    </EmptyState>
  );
}

/**
 * While a mouse is over the lists, their rows are updated in place, and none comes, goes or moves. Both are held
 * together, because a row that came or went in the upper one would move all of the lower.
 */
function useSteadyOverview(live: Overview, view: View) {
  const [holding, setHolding] = useState<{ view: View; overview: Overview }>();
  const held = holding?.view === view ? holding.overview : live;
  const latest = new Map([...live.urgent, ...live.courses].map((row) => [row.slug, row]));
  const updated = (rows: OverviewRow[]) => rows.map((row) => latest.get(row.slug) ?? row);
  const order = ({ urgent, courses }: Overview) =>
    [urgent, courses].map((rows) => rows.map(({ slug }) => slug)).join("/");
  const release = () => setHolding(undefined);
  return {
    urgent: updated(held.urgent),
    courses: updated(held.courses),
    isBehind: order(held) !== order(live),
    release,
    pointerProps: {
      onPointerMove({ pointerType }: PointerEvent) {
        if (pointerType === "mouse" && holding?.view !== view) setHolding({ view, overview: live });
      },
      onPointerLeave: release,
    },
  };
}
