"use client";

import { BookX } from "lucide-react";
import { type ReactNode, useEffect } from "react";
import { explainError } from "@/api/explain-error.ts";
import { DraftsContext, useLiveCourse } from "@/live/use-live-course.ts";
import { SimulatedBadge } from "@/ui/badge.tsx";
import { ButtonLink } from "@/ui/button.tsx";
import { ErrorNotice } from "@/ui/notice.tsx";
import { EmptyState, Loading } from "@/ui/states.tsx";
import { CourseActions } from "./course-actions.tsx";
import { CourseTabs } from "./course-tabs.tsx";
import { StatusBadge } from "./status.tsx";
import { CourseContext, useSlug } from "./use-course.ts";

export function CourseFrame({ children }: { children: ReactNode }) {
  const slug = useSlug();
  const { course, drafts, error, refetch } = useLiveCourse(slug);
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
      <DraftsContext value={drafts}>{children}</DraftsContext>
    </CourseContext>
  );
}
