import { Channel, type Feed } from "@dogear/state";
import type { CourseRef } from "../course/load-course.ts";
import type { TimelineEntry } from "../timeline/entries.ts";
import { type RunChoice, type RunTimeline, readRunTimeline } from "../timeline/run-timeline.ts";

/** The timeline is the first `keep` entries of what the last update made it, and then `add`. */
export interface TimelineUpdate {
  runs: RunChoice[];
  /** The number of the run that this is, counted from 1. Undefined while there has been none. */
  run: number | undefined;
  keep: number;
  add: TimelineEntry[];
  /** The rest of a long timeline follows at once. */
  more: boolean;
}

const ENTRIES_PER_UPDATE = 5000;
/** The first screen waits for only this many positions, however long the run is. */
const FIRST_STRIDE = 1000;

const timelines = new Channel<RunTimeline>();

/** One run, or with no number whichever is the latest. Each change reads and sends only what is not yet settled. */
export async function* watchTimeline(
  feed: Feed,
  ref: CourseRef,
  number: number | undefined,
  signal: AbortSignal,
): AsyncGenerator<TimelineUpdate> {
  const source = {
    scope: ref.id,
    isPartial: ({ more }: RunTimeline) => more,
    load: (previous: RunTimeline | undefined) =>
      readRunTimeline(feed.db, ref, number, previous, FIRST_STRIDE),
  };
  let sent: RunTimeline | undefined;
  for await (const timeline of timelines.watch(feed, `${ref.id} ${number}`, source, signal)) {
    const { runs, run, entries, more } = timeline;
    let keep = sent && sent.run === run ? sent.settled : 0;
    sent = timeline;
    do {
      const add = entries.slice(keep, keep + (keep === 0 ? FIRST_STRIDE : ENTRIES_PER_UPDATE));
      yield { runs, run, keep, add, more: more || keep + add.length < entries.length };
      keep += add.length;
    } while (keep < entries.length);
  }
}
