import type { Database, RunStatus } from "@dogear/db";
import { readTimeline } from "@dogear/state";
import { COURSE, type CourseRef, loadCourse, noSuchCourse } from "../course/load-course.ts";
import { placesOf } from "../editing/places.ts";
import { describeEntries, type Names, type TimelineEntry } from "./entries.ts";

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
  names: Names;
}

/**
 * A run has the log from its opening to the next one's. A number that names no run gives the latest. With a
 * `stride`, it reads that many positions at first, and then four times what it has read so far.
 */
export async function readRunTimeline(
  db: Database,
  ref: CourseRef,
  number: number | undefined,
  earlier?: RunTimeline,
  stride = Number.POSITIVE_INFINITY,
): Promise<RunTimeline> {
  const { id } = ref;
  // Read before the runs: one that opens in between must not have its first entries taken for the last one's.
  const workspace = await db.prisma.workspace.findUnique({ where: { id } });
  if (!workspace) throw noSuchCourse(ref.slug);
  const { position: last, kind } = workspace;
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
  const names = previous && reusable ? previous.names : await namesOf(db, ref, kind);

  const kept = previous?.entries.slice(0, previous.settled) ?? [];
  const read = describeEntries(log, names, kind === COURSE);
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

async function namesOf(db: Database, ref: CourseRef, kind: string): Promise<Names> {
  if (kind !== COURSE) return new Map();
  return new Map(
    placesOf(await loadCourse(db.prisma, ref)).map(({ documentId, kind, key, label, title }) => {
      if (kind === "lesson") return [documentId, { label: key ? label : "An earlier lesson", title }];
      return [documentId, { label, title: "" }];
    }),
  );
}
