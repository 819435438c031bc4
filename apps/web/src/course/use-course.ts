"use client";

import { useParams } from "next/navigation";
import { createContext, use } from "react";
import type { Course } from "@/api/types.ts";

export const CourseContext = createContext<Course | undefined>(undefined);

/** The course in the address, kept live by its layout, which renders no page until it has loaded. */
export function useCourse(): Course {
  const course = use(CourseContext);
  if (!course) throw new Error("useCourse is for pages under /courses/[slug].");
  return course;
}

/** Next leaves a slug outside ASCII percent-encoded. */
export function useSlug(): string {
  return decodeURIComponent(useParams<{ slug: string }>().slug);
}
