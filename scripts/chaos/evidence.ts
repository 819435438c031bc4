import { join } from "node:path";
import { listRevisions, readIntact, readSpend } from "@dogear/state";
import { KeptWork } from "@dogear/state/keeper";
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
  /** What Dogear says that each course has spent, by its slug. */
  reportedMicros: Map<string, number>;
}

/** As `dogear status` reads it, which like every command first records any costs that were kept on disk. */
export async function readReportedSpend({ db }: ScratchDatabase, home: string, courses: OrderedCourse[]) {
  await new KeptWork(db, { folder: join(home, "kept"), warn: console.error }).settle();
  const reported = new Map<string, number>();
  for (const { ref, plan } of courses) {
    const spends = ref ? await readSpend(db.prisma, ref.id) : [];
    reported.set(
      plan.slug,
      spends.reduce((sum, { spentMicros }) => sum + spentMicros, 0),
    );
  }
  return reported;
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
