import { courseAnswer, lessonTitle } from "@dogear/testing/course-answers";
import type { Evidence } from "../evidence.ts";
import { senderOf } from "../provider.ts";

/** Requests for a lesson that reached the provider after its text had been committed. */
export function requestedAgain({ lessons, requests }: Evidence): string[] {
  const commits = new Map(lessons.map(({ title, committedAt }) => [title, committedAt]));
  return requests.flatMap((request) => {
    const title = lessonTitle(request.subject) ?? "";
    const lateMs = request.startedAt - (commits.get(title) ?? Number.POSITIVE_INFINITY);
    return lateMs > 0
      ? `${senderOf(request)} asked for "${title}" ${Math.round(lateMs)} ms after its commit.`
      : [];
  });
}

/** Lessons that are not, character for character and exactly once, what an undisturbed request gets. */
export function lostOrDoubled({ courses, lessons, requests }: Evidence): string[] {
  const textsOf = new Map(lessons.map(({ title, texts }) => [title, texts]));
  const requestFor = new Map(requests.map((request) => [lessonTitle(request.subject), request]));
  return courses.flatMap(({ plan, run }) =>
    plan.lessonTitles.flatMap((title) => {
      const texts = textsOf.get(title) ?? [];
      if (texts.length === 0) return run?.status === "completed" ? `"${title}" is missing.` : [];
      if (texts.length > 1) return `"${title}" was committed ${texts.length} times.`;
      const request = requestFor.get(title);
      if (!request) return `"${title}" was never asked for.`;
      const [text = "", whole] = [texts[0], courseAnswer(request)];
      return text === whole
        ? []
        : `"${title}" differs from its answer: ${text.length} characters for ${whole.length}.`;
    }),
  );
}
