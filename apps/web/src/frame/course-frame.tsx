"use client";

import { BookX } from "lucide-react";
import type { ReactNode } from "react";
import { explainError } from "@/api/explain-error.ts";
import { CourseContext, useSlug } from "@/course/use-course.ts";
import { DraftsContext, useLiveCourse } from "@/live/use-live-course.ts";
import { ButtonLink } from "@/ui/button.tsx";
import { EmptyState, NotLoaded } from "@/ui/states.tsx";
import { CourseActions } from "./course-actions.tsx";
import { FrameHeader } from "./frame-header.tsx";
import { RenameButton } from "./rename-button.tsx";

export function CourseFrame({ children }: { children: ReactNode }) {
  const slug = useSlug();
  const { course, drafts, error, refetch } = useLiveCourse(slug);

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
  if (!course) return <NotLoaded error={error} onRetry={refetch} />;

  return (
    <CourseContext value={course}>
      <FrameHeader
        workspace={course}
        title={course.title}
        rename={<RenameButton course={course} />}
        actions={<CourseActions course={course} />}
        tabs={[
          ["Progress", undefined],
          ["Timeline", "timeline"],
          ["Files", "files"],
          ["Sources", "sources"],
          ["Checkpoints", "checkpoints"],
          ["Report", "report"],
          ["Feedback", "feedback"],
          ["Publishing", "publishing"],
          // Last, so that no other tab moves when it appears.
          course.hasPanel && ["Review panel", "panel"],
        ]}
      />
      <DraftsContext value={drafts}>{children}</DraftsContext>
    </CourseContext>
  );
}
