import { listRevisions, readIntact } from "@dogear/state";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import type { Options } from "./options.ts";
import type { OrderedCourse } from "./person.ts";
import type { Outage, ScratchDatabase } from "./scratch-database.ts";
import type { Strike } from "./striker.ts";
import type { Write } from "./witness.ts";
import type { WorkerProcess } from "./worker-process.ts";

export interface CommittedLesson {
  title: string;
  /** When its text was first committed, which is as a step, just before its revision. */
  committedAt: number;
  /** Of every revision. Undefined for one that fails its checksum. */
  texts: (string | undefined)[];
}

/** All that a run is judged from. Times are milliseconds on the one machine's clock. */
export interface Evidence {
  options: Options;
  durationMs: number;
  strikes: Strike[];
  outages: Outage[];
  workers: WorkerProcess[];
  courses: OrderedCourse[];
  /** The provider's own log, oldest first. */
  requests: readonly FakeRequest[];
  lessons: CommittedLesson[];
  writes: Write[];
}

export async function readLessons(
  database: ScratchDatabase,
  courses: OrderedCourse[],
): Promise<CommittedLesson[]> {
  const { prisma } = database.db;
  const commits = await database.commits();
  const lessons = new Map<string, CommittedLesson>();
  for (const { ref } of courses) {
    for (const revision of ref ? await listRevisions(prisma, ref.id) : []) {
      if (revision.kind !== "lesson") continue;
      const title = revision.attributes.title ?? revision.path;
      const committedAt = commits.get(revision.documentId);
      if (committedAt === undefined) throw new Error(`No step wrote "${title}".`);
      const lesson = lessons.get(title) ?? { title, committedAt, texts: [] };
      lesson.texts.push((await readIntact(prisma, revision))?.toString());
      lessons.set(title, lesson);
    }
  }
  return [...lessons.values()];
}
