import { once } from "node:events";
import { type AddressInfo, connect, createServer } from "node:net";
import { setTimeout as sleep } from "node:timers/promises";
import { type CourseRef, startCourse } from "@dogear/course";
import type { Database } from "@dogear/db";
import { chooseModel, readModelSettings } from "@dogear/llm";
import { appendTo, copyRevision, listDocuments } from "@dogear/state";
import type { Bench } from "../../harness/bench.ts";
import { defineMeasure } from "../../harness/measure.ts";
import { figure, median, percentile } from "../../harness/statistics.ts";
import { gather } from "./audience.ts";
import { ACTOR, importCourse } from "./courses.ts";
import { Site } from "./site.ts";

const [VIEWERS, LESSONS] = [200, 22];
const [EDITS, BETWEEN_EDITS_MS] = [10, 400];

/** Drafts are deleted once their lesson is saved, so each piece's time is noted apart, from before its commit. */
const NOTE_DRAFTS = `
  CREATE TABLE drafted (document_id uuid, bytes int, at timestamptz DEFAULT clock_timestamp());
  CREATE FUNCTION note_draft() RETURNS trigger LANGUAGE plpgsql AS $$ BEGIN
    INSERT INTO drafted SELECT document_id, length(NEW.content) FROM attempt WHERE id = NEW.attempt_id;
    RETURN NULL;
  END $$;
  CREATE TRIGGER note_draft AFTER INSERT ON draft_piece FOR EACH ROW EXECUTE FUNCTION note_draft()`;

/** While a worker writes a course: the time from each commit of a lesson, and of a draft, to each viewer. */
async function watchWriting(site: Site, db: Database, course: CourseRef) {
  const { viewers, left } = await gather(site, course, VIEWERS, ({ status }) => status === "completed");
  const request = { options: { onlyLessons: true, revisions: 0 } };
  await startCourse(db, course, { actor: ACTOR, model: await chooseModel(readModelSettings({})), request });
  await left();

  const lessons = (await listDocuments(db.prisma, course.id)).filter(({ kind }) => kind === "lesson");
  const { rows: drafts } = await db.pool.query<{ id: string; bytes: number; at: Date }>(
    `SELECT document_id AS id, (sum(bytes) OVER (PARTITION BY document_id ORDER BY at))::int AS bytes, at
     FROM drafted JOIN document d ON d.id = document_id WHERE d.workspace_id = $1`,
    [course.id],
  );
  if (lessons.length !== LESSONS || drafts.length < LESSONS) throw new Error("The course was not streamed.");
  return {
    lessons: viewers.flatMap((viewer) =>
      lessons.map(
        (each) => viewer.sawAt(each.documentId, { writtenAt: each.position }) - each.createdAt.getTime(),
      ),
    ),
    drafts: viewers.flatMap((viewer) =>
      drafts.map(({ id, bytes, at }) => viewer.sawAt(id, { bytes }) - at.getTime()),
    ),
  };
}

/** Saves a lesson at a steady pace: the time from each save to each viewer, and how far `counter` rose meanwhile. */
export async function watchEditing(
  site: Site,
  db: Database,
  course: CourseRef,
  count: number,
  counter = () => 0,
) {
  const lesson = (await listDocuments(db.prisma, course.id)).findLast(({ kind }) => kind === "lesson");
  if (!lesson) throw new Error(`${course.slug} has no lesson.`);
  const { documentId } = lesson;
  const last = (await db.prisma.workspace.findUniqueOrThrow({ where: { id: course.id } })).position + EDITS;
  const { viewers, left } = await gather(site, course, count, ({ lessons }) =>
    lessons.some(({ writtenAt }) => writtenAt === last),
  );

  const before = counter();
  const saves: { writtenAt: number; at: number }[] = [];
  for (let edit = 0; edit < EDITS; edit++) {
    await sleep(BETWEEN_EDITS_MS);
    await appendTo(db, { workspaceId: course.id, actor: ACTOR }, async (log) => {
      const { position } = await copyRevision(log, lesson, { copyOf: null, origin: "person" });
      saves.push({ writtenAt: position, at: Date.now() });
    });
  }
  const megabytes = site.megabytes;
  await left();
  const ms = viewers.flatMap((viewer) => saves.map((save) => viewer.sawAt(documentId, save) - save.at));
  return { ms, megabytes, counted: counter() - before };
}

export const viewers = defineMeasure({
  name: "viewers",
  title: "A commit, to the screens of 200 viewers",
  targets: [
    {
      name: "viewers-p95",
      label: "p95 of lessons or of drafts, whichever is slower",
      unit: "ms",
      atMost: 300,
    },
    // The poll runs by the clock, so two counts of the same work differ a little.
    { name: "viewers-queries", label: "queries, over those for one viewer", unit: "×", atMost: 1.1 },
  ],

  async run(bench) {
    const db = await bench.database();
    await db.pool.query(NOTE_DRAFTS);
    const site = await Site.open(bench, db);
    const worker = await bench.installation(db.url, { DOGEAR_DEMO_WORDS_PER_SECOND: "500" }).startWorker();
    const rounds = [];
    for (let round = 0; round < Math.min(bench.rounds, 3); round++)
      rounds.push(await watchWriting(site, db, await importCourse(db, "watched", LESSONS)));
    const [lessons, drafts] = [rounds.flatMap((each) => each.lessons), rounds.flatMap((each) => each.drafts)];
    const spread = (ms: number[]) => `median ${figure(median(ms))}, p95 ${figure(percentile(ms, 95))}`;
    const beside = `ms: lessons ${spread(lessons)}; drafts ${spread(drafts)}; ${await site.bareRoundTrip()}`;
    await Promise.all([site.close(), worker.kill()]);

    // On a dashboard of its own, so that the relay is in no latency.
    const statements = await countStatements(bench, db.url);
    const counted = await Site.open(bench, db, statements.url);
    const course = await importCourse(db, "edited", LESSONS, "Some text.");
    const one = await watchEditing(counted, db, course, 1, statements.soFar);
    const all = await watchEditing(counted, db, course, VIEWERS, statements.soFar);
    return {
      "viewers-p95": { value: Math.max(percentile(lessons, 95), percentile(drafts, 95)), beside },
      "viewers-queries": {
        value: all.counted / one.counted,
        beside: `statements during ${EDITS} commits: ${one.counted} with one viewer, ${all.counted} with ${VIEWERS}`,
      },
    };
  },

  async cost(bench, times) {
    const db = await bench.database();
    const site = await Site.open(bench, db);
    const [course, before] = [await importCourse(db, "edited", LESSONS, "Some text."), site.megabytes];
    const { ms, megabytes } = await watchEditing(site, db, course, VIEWERS * times);
    return { ms: percentile(ms, 95), megabytes: megabytes - before };
  },
});

const READY_FOR_QUERY = "Z".charCodeAt(0);

/** A relay in front of the benchmark's Postgres, which counts the statements of whoever connects through it. */
async function countStatements(bench: Bench, databaseUrl: string) {
  const url = new URL(databaseUrl);
  const target = { host: url.hostname, port: Number(url.port) };
  let statements = 0;
  const server = createServer({ noDelay: true }, (client) => {
    const postgres = connect({ ...target, noDelay: true });
    client.on("error", () => postgres.destroy()).pipe(postgres);
    postgres.on("error", () => client.destroy()).pipe(client);
    // Each message is a type, and then a length that counts itself. One of this type ends every answer.
    let unread = Buffer.alloc(0);
    postgres.on("data", (chunk) => {
      unread = Buffer.concat([unread, chunk]);
      while (unread.length >= 5 && unread.length > unread.readInt32BE(1)) {
        if (unread[0] === READY_FOR_QUERY) statements++;
        unread = unread.subarray(1 + unread.readInt32BE(1));
      }
    });
  });
  await once(server.listen(0, "127.0.0.1"), "listening");
  bench.defer(() => server.close());
  url.port = String((server.address() as AddressInfo).port);
  return { url: url.href, soFar: () => statements };
}
