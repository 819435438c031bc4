import type { CourseRef, CourseUpdate, CourseView } from "@dogear/course";
import { applyChange } from "@dogear/course/course-change";
import { deferred } from "@dogear/state";
import type { Site } from "./site.ts";

/** One viewer of a course's page, and when each piece of news reached it. */
class Viewer {
  view: CourseView | undefined;
  /** By document: the bytes of its draft, or the position of its text, each time that either changed. */
  readonly #news = new Map<string, { at: number; bytes: number; writtenAt: number }[]>();

  take({ change, drafts }: CourseUpdate): void {
    const at = Date.now();
    this.view = applyChange<CourseView>(this.view, change);
    for (const { documentId, keep, add } of drafts) {
      const kept = keep > 0 ? (this.#news.get(documentId)?.at(-1)?.bytes ?? 0) : 0;
      if (add) this.#note(documentId, { at, bytes: kept + Buffer.byteLength(add), writtenAt: 0 });
    }
    for (const [, { documentId, writtenAt }] of change.lessons.set)
      if (writtenAt) this.#note(documentId, { at, bytes: Number.POSITIVE_INFINITY, writtenAt });
  }

  /** When it first had this much of a document's draft, or this revision. Finished text counts as any draft. */
  sawAt(documentId: string, { bytes = 0, writtenAt = 0 }): number {
    const news = this.#news
      .get(documentId)
      ?.find((each) => each.bytes >= bytes && each.writtenAt >= writtenAt);
    if (!news) throw new Error(`A viewer never heard of a commit to ${documentId}.`);
    return news.at;
  }

  #note(documentId: string, news: { at: number; bytes: number; writtenAt: number }): void {
    const earlier = this.#news.get(documentId) ?? [];
    earlier.push(news);
    this.#news.set(documentId, earlier);
  }
}

/** Resolves once all of them have the course on screen. Each stays until its view `isLast`, and then `left` resolves. */
export async function gather(
  site: Site,
  course: CourseRef,
  count: number,
  isLast: (view: CourseView) => boolean,
) {
  const viewers = Array.from({ length: count }, () => new Viewer());
  const watching: Promise<unknown>[] = [];
  for (const [index, viewer] of viewers.entries()) {
    const seated = deferred();
    const watched = site.until<CourseUpdate>("live.course", { slug: course.slug }, (update) => {
      viewer.take(update);
      seated.resolve();
      return viewer.view !== undefined && isLast(viewer.view);
    });
    watching.push(watched);
    // A failure is reported by `left`.
    watched.catch(seated.resolve);
    if (index % 20 === 19 || index === count - 1) await seated.promise;
  }
  return { viewers, left: () => Promise.all(watching) };
}
