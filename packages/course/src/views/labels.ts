import type { Course } from "../course/load-course.ts";
import { placesOf } from "../editing/places.ts";

/** What people call each document, such as "Lesson 1.2", by id. */
export function documentLabels(course: Course): Map<string, string> {
  return new Map(placesOf(course).map(({ documentId, label }) => [documentId, label]));
}
