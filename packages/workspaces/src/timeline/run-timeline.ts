import type { Database, RunStatus } from "@dogear/db";
import { Channel, type Feed, readTimeline } from "@dogear/state";
import type { DocumentNames, WorkspaceKind, WorkspaceRef } from "../kinds/workspace-kind.ts";
import { describeEntries, type TimelineEntry } from "./entries.ts";

export interface RunChoice {
  number: number;
  status: RunStatus;
  startedBy: string;
  startedAt: Date;
}

export interface RunTimeline {
  /** Oldest first. */
  runs: RunChoice[];
  run: number | undefined;
  entries: TimelineEntry[];
  /** How many of the entries can no longer change, and the position from which the rest were read. */
  settled: number;
  unsettledFrom: number;
  /** The position before which it has been read, and whether the run goes on past that. */
  readBefore: number;
  more: boolean;
  names: DocumentNames;
}

/**
 * A run has the log from its opening to the next one's. A number that names no run gives the latest. With a
 * `stride`, it reads that many positions at first, and then four times what it has read so far.
 */
export async function readRunTimeline(
  db: Database,
  kind: WorkspaceKind,
  ref: WorkspaceRef,
  number: number | undefined,
  earlier?: RunTimeline,
  stride = Number.POSITIVE_INFINITY,
): Promise<RunTimeline> {
  const { id } = ref;
  // Read before the runs: one that opens in between must not have its first entries taken for the last one's.
  const workspace = await db.prisma.workspace.findUnique({ where: { id } });
  if (!workspace) throw kind.notFound(ref.slug);
  const last = workspace.position;
  const rows = await db.prisma.run.findMany({
    where: { workspaceId: id },
    orderBy: { position: "asc" },
    select: { position: true, status: true, startedBy: true, createdAt: true },
  });
  const run = number !== undefined && number <= rows.length ? number : rows.length || undefined;
  const previous = earlier?.run === run ? earlier : undefined;

  const first = (run && run > 1 && rows[run - 1]?.position) || 0;
  const end = rows[run ?? 0]?.position ?? last + 1;
  const reached = previous?.readBefore ?? first;
  const from = previous?.unsettledFrom ?? first;
  const before = Math.min(end, reached + Math.max(stride, 4 * (reached - first)));
  const { entries: log, unsettledFrom } = await readTimeline(db.prisma, id, { from, before });
  const known = (documentId: string | null) => documentId === null || previous?.names.has(documentId);
  const reusable = log.every((entry) => entry.type !== "attempt" || known(entry.attempt.documentId));
  const names = previous && reusable ? previous.names : await kind.names.documents(db.prisma, ref);

  const kept = previous?.entries.slice(0, previous.settled) ?? [];
  const read = describeEntries(log, names, kind.names);
  return {
    ...{ run, unsettledFrom, names },
    readBefore: before,
    more: before < end,
    runs: rows.map(({ status, startedBy, createdAt }, index) => ({
      number: index + 1,
      status,
      startedBy,
      startedAt: createdAt,
    })),
    entries: kept.concat(read),
    settled: kept.length + read.filter(({ position }) => position < unsettledFrom).length,
  };
}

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

/** Enough to fill a window, and little enough to send inside a page. */
const OPENING_STRIDE = 200;

/** The beginning of a run's timeline, to show before its stream has begun. */
export async function readOpening(
  db: Database,
  kind: WorkspaceKind,
  ref: WorkspaceRef,
  number: number | undefined,
) {
  const { runs, run, entries, more } = await readRunTimeline(
    db,
    kind,
    ref,
    number,
    undefined,
    OPENING_STRIDE,
  );
  return { runs, run, entries, more };
}

const timelines = new Channel<RunTimeline>();

/** One run, or with no number whichever is the latest. Each change reads and sends only what is not yet settled. */
export async function* watchTimeline(
  feed: Feed,
  kind: WorkspaceKind,
  ref: WorkspaceRef,
  number: number | undefined,
  signal: AbortSignal,
): AsyncGenerator<TimelineUpdate> {
  const source = {
    scope: ref.id,
    isPartial: ({ more }: RunTimeline) => more,
    load: (previous: RunTimeline | undefined) =>
      readRunTimeline(feed.db, kind, ref, number, previous, FIRST_STRIDE),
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
