import { lessonTitle } from "@dogear/testing/course-answers";
import type { FakeProvider, FakeRequest } from "@dogear/testing/fake-provider";
import { expect } from "@playwright/test";

/** Of a lesson titled by `lessonTitleOf`. */
export function lessonNumber({ subject }: FakeRequest): number | undefined {
  const digits = /\d+$/.exec(lessonTitle(subject) ?? "")?.[0];
  return digits ? Number(digits) : undefined;
}

/** The lessons asked for, from the `since`th request on, in order of their numbers and with any repeats. */
export function lessonsRequested(provider: FakeProvider, since = 0): number[] {
  return provider.requests
    .slice(since)
    .flatMap((request) => lessonNumber(request) ?? [])
    .sort((a, b) => a - b);
}

export function range(first: number, last: number): number[] {
  return Array.from({ length: last - first + 1 }, (_, index) => first + index);
}

/** Lets the lessons up to `last` finish, and holds every later one mid-sentence until it is released. */
export function holdLessonsAfter(provider: FakeProvider, last: number): { release(): void } {
  let open = () => {};
  const until = new Promise<void>((resolve) => {
    open = resolve;
  });
  provider.script((request) =>
    (lessonNumber(request) ?? 0) > last ? { hold: { after: 900, until } } : undefined,
  );
  return {
    release() {
      provider.script();
      open();
    },
  };
}

/** By the provider's own log: each of these lessons was asked for exactly once. */
export function expectAskedOnce(provider: FakeProvider, lessons: number[]): void {
  expect(lessonsRequested(provider).filter((number) => lessons.includes(number))).toEqual(lessons);
}
