import { kindOf } from "@dogear/testing/course-answers";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import type { CourseRequest } from "../../src/index.ts";
import { CLAY, curriculum, WEDGING } from "./files.ts";
import type { TestCourse } from "./test-course.ts";

export const ONE_LESSON = { ...CLAY, "curriculum.yaml": curriculum({ Shaping: ["Wedging"] }) };
export const TRANSCRIPT = "transcripts/1.1-wedging.md";

/** Lessons only, each before two students for one round, unless `options` says otherwise. */
export function reviewed(options: CourseRequest["options"] = {}, rest: CourseRequest = {}): CourseRequest {
  const small = { onlyLessons: true, review: true, reviewStudents: 2, reviewRounds: 1 };
  return { ...rest, options: { ...small, ...options } };
}

export const kindsOf = (requests: readonly FakeRequest[]) => requests.map(({ subject }) => kindOf(subject));

/** The first lesson and its transcript, as the database has them. */
export async function outcomeOf(course: TestCourse) {
  const lesson = await course.document("1.1");
  const transcript = lesson.review && (await course.document(lesson.review.transcriptId));
  return { [WEDGING]: lesson.text, [transcript?.path ?? TRANSCRIPT]: transcript?.text };
}
