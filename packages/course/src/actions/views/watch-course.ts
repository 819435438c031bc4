import { isDeepStrictEqual } from "node:util";
import { joinDraft, type Model } from "@dogear/llm";
import { type Feed, latestRun, readDrafts } from "@dogear/state";
import { LiveView } from "@dogear/workspaces";
import { type CourseRef, requireCourse } from "../../model/load-course.ts";
import { type CourseChange, changeOf, shareItems } from "./course-change.ts";
import { type CourseView, courseView } from "./course-view.ts";

/** A draft's text is the first `keep` characters of what the last update made it, and then `add`. */
export interface DraftChange {
  documentId: string;
  keep: number;
  add: string;
}

/** The first update of a stream stands alone, so a viewer who reconnects has missed nothing. */
export interface CourseUpdate {
  /** Since the last update. `applyChange` makes the view of it. */
  change: CourseChange<CourseView>;
  /** Every draft that there is now. */
  drafts: DraftChange[];
}

interface Snapshot {
  course: CourseView;
  drafts: Map<string, string>;
}

const courses = new LiveView(updateOf);

export function watchCourse(
  feed: Feed,
  ref: CourseRef,
  configured: Pick<Model, "provider">,
  signal: AbortSignal,
): AsyncGenerator<CourseUpdate> {
  async function load(previous: Snapshot | undefined): Promise<Snapshot> {
    const view = await courseView(feed.db, await requireCourse(feed.db.prisma, ref.slug), configured);
    const course = previous ? shareItems(previous.course, view, isDeepStrictEqual) : view;
    return { course, drafts: await draftsOf(feed, ref, course) };
  }
  return courses.watch(feed, `${ref.id} ${configured.provider}`, { scope: ref.id, load }, signal);
}

function updateOf(sent: Snapshot | undefined, next: Snapshot): CourseUpdate {
  return {
    change: changeOf(sent?.course, next.course),
    drafts: [...next.drafts].map(([documentId, text]) => {
      const before = sent?.drafts.get(documentId) ?? "";
      const keep = text.startsWith(before) ? before.length : 0;
      return { documentId, keep, add: text.slice(keep) };
    }),
  };
}

async function draftsOf({ db }: Feed, ref: CourseRef, course: CourseView): Promise<Map<string, string>> {
  const begun = [...course.lessons, ...course.assessments].filter(
    ({ state }) => state === "writing" || state === "retrying" || state === "draft",
  );
  const titles = new Map(begun.map(({ documentId, title }) => [documentId, title]));
  const run = begun.length > 0 ? await latestRun(db.prisma, ref.id) : undefined;
  const drafts = run ? await readDrafts(db.prisma, run.id, [...titles.keys()]) : [];
  return new Map(
    [...drafts].map(([documentId, parts]) => [
      documentId,
      joinDraft(parts, { headed: true, title: titles.get(documentId) }),
    ]),
  );
}
