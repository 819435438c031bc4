"use client";

import { useQuery } from "@tanstack/react-query";
import { BookX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { useTRPC } from "@/api/client.tsx";
import { LIVE } from "@/api/connection-status.tsx";
import { explainError } from "@/api/explain-error.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { CourseActions } from "./course-actions.tsx";
import { CourseTabs } from "./course-tabs.tsx";
import { pollInterval } from "./poll-interval.ts";
import { StatusBadge } from "./status.tsx";
import { CourseContext, useSlug } from "./use-course.ts";

export function CourseFrame({ children }: { children: ReactNode }) {
  const slug = useSlug();
  const {
    data: course,
    error,
    refetch,
  } = useQuery(
    useTRPC().course.get.queryOptions(
      { slug },
      {
        meta: LIVE,
        refetchInterval: ({ state }) => state.data !== undefined && pollInterval(state.data.status),
      },
    ),
  );
  useEffect(() => {
    if (course) document.title = `${course.title} · Dogear`;
  });

  if (error && explainError(error).notFound) {
    return (
      <EmptyState
        icon={BookX}
        title="There is no such course"
        action={<ButtonLink href="/">See all courses</ButtonLink>}
      >
        Nothing here is called “{slug}”.
      </EmptyState>
    );
  }
  if (!course) return error ? <ErrorNotice error={error} onRetry={refetch} /> : <Loading />;

  return (
    <CourseContext value={course}>
      <header className="flex justify-between gap-x-6 gap-y-3 max-sm:flex-col sm:items-start">
        <div className="min-w-0">
          <h1 dir="auto" className="font-semibold font-serif text-2xl sm:text-3xl">
            {course.title}
          </h1>
          <p role="status" aria-label="Status" className="mt-2 flex items-center gap-2">
            <StatusBadge status={course.status} />
            {course.run?.simulated ? (
              <SimulatedBadge />
            ) : (
              <span className="truncate text-muted text-xs">{course.run?.model}</span>
            )}
          </p>
        </div>
        <CourseActions course={course} />
      </header>
      <CourseTabs slug={slug} />
      {children}
    </CourseContext>
  );
}
