"use client";

import { useQuery } from "@tanstack/react-query";
import { Library, Plus } from "lucide-react";
import { useTRPC } from "@/api/client.tsx";
import { LIVE } from "@/api/connection-status.tsx";
import { pollInterval } from "@/course/poll-interval.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { useSteadyRows } from "@/ui/use-steady-rows.ts";
import { CourseRow } from "./course-row.tsx";
import { FirstUse } from "./first-use.tsx";
import { WorkerCount } from "./worker-count.tsx";

export function CourseList({ page }: { page: number }) {
  const { data, error, refetch } = useQuery(
    useTRPC().course.list.queryOptions(
      { page },
      {
        meta: LIVE,
        refetchInterval: ({ state }) =>
          state.data !== undefined && pollInterval(...state.data.courses.map(({ status }) => status)),
      },
    ),
  );
  const { rows, pointerProps } = useSteadyRows(data?.courses ?? [], ({ slug }) => slug);
  if (!data) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;
  if (data.total === 0) return <FirstUse />;

  const pages = Math.ceil(data.total / data.perPage);
  return (
    <>
      <header className="mb-5 flex items-start justify-between gap-4">
        <div>
          <h1 className="font-semibold font-serif text-2xl sm:text-3xl">Courses</h1>
          <WorkerCount workers={data.workers} />
        </div>
        <ButtonLink href="/new" variant="primary">
          <Plus />
          New course
        </ButtonLink>
      </header>
      {rows.length === 0 ? (
        <EmptyState
          icon={Library}
          title={`There is no page ${page}`}
          action={<ButtonLink href="/">Go to the first page</ButtonLink>}
        />
      ) : (
        <ul aria-label="Courses" className="card divide-y" {...pointerProps}>
          {rows.map((course) => (
            <CourseRow key={course.slug} course={course} />
          ))}
        </ul>
      )}
      {pages > 1 && page <= pages && (
        <nav aria-label="Pages" className="mt-4 flex items-center gap-2">
          <p className="mr-auto text-muted">
            Page {page} of {pages}
          </p>
          {page > 1 && <ButtonLink href={`/?page=${page - 1}`}>Newer</ButtonLink>}
          {page < pages && <ButtonLink href={`/?page=${page + 1}`}>Older</ButtonLink>}
        </nav>
      )}
    </>
  );
}
