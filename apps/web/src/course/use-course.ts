"use client";

import { useParams } from "next/navigation";
import { createContext, use } from "react";
import type { Course, WorkflowRun } from "@/api/types.ts";

export const CourseContext = createContext<Course | undefined>(undefined);

export const WorkflowContext = createContext<WorkflowRun | undefined>(undefined);

/** The course in the address, kept live by its layout, which renders no page until it has loaded. */
export function useCourse(): Course {
  const course = use(CourseContext);
  if (!course) throw new Error("useCourse is for pages under /courses/[slug].");
  return course;
}

/** The same for a workflow's run. */
export function useWorkflowRun(): WorkflowRun {
  const run = use(WorkflowContext);
  if (!run) throw new Error("useWorkflowRun is for pages under /runs/[slug].");
  return run;
}

/** Whichever of the two the address names, for the screens that serve both. */
export function useWorkspace(): Course | WorkflowRun {
  const workspace = use(CourseContext) ?? use(WorkflowContext);
  if (!workspace) throw new Error("useWorkspace is for pages under /courses/[slug] and /runs/[slug].");
  return workspace;
}

/** Next leaves a slug outside ASCII percent-encoded. */
export function useSlug(): string {
  return decodeURIComponent(useParams<{ slug: string }>().slug);
}
