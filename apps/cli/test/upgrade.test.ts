import { readdirSync, readFileSync } from "node:fs";
import { readFile, stat, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { fileURLToPath } from "node:url";
import { migrate } from "@dogear/db/setup";
import { findDamage } from "@dogear/state";
import { createTestDatabase } from "@dogear/testing";
import { isLesson, lessonTitle } from "@dogear/testing/course-answers";
import pg from "pg";
import { expect, onTestFinished } from "vitest";
import { courseFiles, json, LESSONS_ONLY, test } from "./support.ts";

const RELEASES = fileURLToPath(new URL("releases", import.meta.url));

async function emptyDatabase() {
  const db = await createTestDatabase({ migrated: false });
  onTestFinished(() => db.close());
  return db;
}

async function load(db, sql) {
  // On a connection of its own, because a dump changes its session's settings.
  const client = new pg.Client(db.url);
  await client.connect();
  await client.query(sql).finally(() => client.end());
}

test.for(readdirSync(RELEASES))(
  "what release %s stored opens whole, and every run in it finishes",
  async (release, { install, provider }) => {
    const read = (name) => readFileSync(join(RELEASES, release, name), "utf8");
    const program = join(RELEASES, release, "interview.ts");
    const stored = JSON.parse(read("status.json"));
    const db = await emptyDatabase();
    await load(db, read("database.sql"));
    const dogear = install({ DATABASE_URL: db.url });
    provider.script(({ subject, anchor = "" }) =>
      subject.startsWith("Question") ? { text: `${anchor}And so on.` } : undefined,
    );

    expect((await json(dogear, "status")).value).toMatchObject(stored);
    const revisions = await db.prisma.revision.findMany({
      select: { documentId: true, position: true, sha256: true },
    });

    // All is resumed before a worker starts, whose cleanup would find it long idle. The worker takes the rest unasked.
    const stopped = stored.filter(
      ({ slug, lessonsDone }) =>
        lessonsDone !== undefined && !["completed", "queued", "running"].includes(slug),
    );
    const resume = ({ slug }) =>
      dogear.run("generate", slug, ...LESSONS_ONLY, "--budget", "none", "--detach");
    await Promise.all([
      ...stopped.map(resume),
      dogear.run("approve", "unanswered"),
      dogear.run("run", program, "--slug", "mid-flight", "--resume", "--yes"),
    ]);
    const worker = dogear.spawn("worker", "--workflows", program);
    const unfinished = {
      where: { status: { notIn: ["completed", "superseded"] } },
      select: { status: true, reason: true },
    };
    await expect
      .poll(() => db.prisma.run.findMany(unfinished), { timeout: 240_000, interval: 500 })
      .toEqual([]);
    await worker.kill("SIGTERM");

    const after = (await json(dogear, "status")).value;
    expect(
      after.filter(
        ({ status, lessonsDone, lessonsTotal }) => status !== "completed" || lessonsDone !== lessonsTotal,
      ),
    ).toEqual([]);
    expect(
      await db.prisma.revision.findMany({ select: { documentId: true, position: true, sha256: true } }),
    ).toEqual(expect.arrayContaining(revisions));
    for (const { id } of await db.prisma.workspace.findMany())
      expect(await findDamage(db.prisma, id)).toEqual([]);

    // No finished lesson or turn was asked for again, and each draft was continued.
    const named = provider.requests.map(({ subject, draft }) => ({
      name: isLesson(subject) ? lessonTitle(subject) : subject,
      draft,
    }));
    const asked = (pattern) =>
      named
        .filter(({ name }) => pattern.test(name))
        .map(({ name }) => name)
        .sort();
    expect(asked(/^(completed|restored|failed|cancelled|paused|interrupted|running|in-review) \d$/)).toEqual(
      ["cancelled", "failed", "in-review", "interrupted", "paused", "restored", "running"].map(
        (slug) => `${slug} 2`,
      ),
    );
    expect(asked(/^Question/)).toEqual(["Question 3 on mid-flight", "Question 4 on mid-flight"]);
    expect(
      named
        .filter(({ draft }) => draft)
        .map(({ name }) => name)
        .sort(),
    ).toEqual(["Question 3 on mid-flight", "interrupted 2", "paused 2", "running 2"]);
    expect(after.filter(({ result }) => result).map(({ result }) => result)).toMatchObject([
      { approved: true, answered: 4 },
      { approved: true, answered: 4 },
    ]);
  },
);

test("the holds that release 0.1.0 kept for good are settled, and its 5xx answers turn out free", async () => {
  const db = await emptyDatabase();
  await load(db, readFileSync(join(RELEASES, "0.1.0", "database.sql"), "utf8"));
  await db.pool.query(`
    UPDATE attempt SET estimated = true, cost_micros = 4497, wasted_micros = 4497, error_code = 'transient',
      usage = '{"input": 1499, "output": 0, "cacheRead": 0, "cacheWrite": 0}',
      error = 'Anthropic is busy or having trouble. It answered with status 500.'
    WHERE outcome = 'failed'`);
  await migrate(db.url);

  const failed = await db.prisma.attempt.findMany({ where: { outcome: "failed" } });
  expect(new Set(failed.map(({ costMicros, estimated }) => `${costMicros} ${estimated}`))).toEqual(
    new Set(["0 false"]),
  );
  // The paused lesson had reserved 141,477 and cost 4,822. It now holds 15% more, and 100 tokens at 15 each.
  expect(await db.prisma.attempt.findMany({ where: { outcome: "stopped" } })).toMatchObject([
    { costMicros: 4822n, reservedMicros: 7046n },
  ]);
  const crashed = await db.prisma.attempt.findMany({ where: { outcome: "open" } });
  expect(crashed).toHaveLength(4);
  for (const { reservedMicros, costMicros } of crashed)
    expect(Number(reservedMicros)).toBe(Math.ceil(Number(costMicros) * 1.15 + 500 * 15));
});

test("an older build refuses a newer database, says what to do, and can still back it up", async ({
  db,
  dogear,
}) => {
  await db.pool.query(`
    INSERT INTO _prisma_migrations (id, checksum, migration_name, finished_at)
    VALUES ('later', 'later', '29990101000000_from_a_later_release', now())`);
  const { code, stderr } = await dogear.spawn("status").ended;

  expect(code).toBe(1);
  expect(stderr).toMatch(
    /this version of Dogear does not know: 29990101000000_from_a_later_release\.\nUpdate Dogear/,
  );
  await dogear.run("backup", "newer.backup");
});

test("a backup restores into an empty database only, where an unfinished course goes on", async ({
  install,
  dogear,
  provider,
}) => {
  provider.script(({ subject }) =>
    lessonTitle(subject) === "Technique 2" ? { httpError: "bad-request" } : undefined,
  );
  await dogear.spawn("generate", await dogear.writeFolder("bread", courseFiles([2])), ...LESSONS_ONLY).ended;
  await dogear.run("backup", "my dogear.backup");
  expect((await stat(join(dogear.cwd, "my dogear.backup"))).mode & 0o077).toBe(0);

  const elsewhere = install({ DATABASE_URL: `${(await emptyDatabase()).url}?schema=public` });
  const whole = await readFile(join(dogear.cwd, "my dogear.backup"));
  await writeFile(join(dogear.cwd, "cut.backup"), whole.subarray(0, whole.length - 2000));
  const refusals = await Promise.all([
    json(dogear, "restore-backup", "my dogear.backup"),
    json(dogear, "backup", "bread/curriculum.yaml"),
    json(elsewhere, "restore-backup", "bread/curriculum.yaml"),
    json(elsewhere, "restore-backup", "cut.backup"),
  ]);
  expect(refusals.map(({ value }) => value.error.code)).toEqual([
    "database-not-empty",
    "file-exists",
    "not-a-backup",
    "backup-failed",
  ]);

  const { value } = await json(elsewhere, "restore-backup", "my dogear.backup");
  expect(value).toMatchObject({ courses: 1, ended: { tokens: 0 } });
  provider.script();
  const before = provider.requests.length;
  await elsewhere.run("generate", "bread", "--resume", ...LESSONS_ONLY);
  expect(provider.requests.slice(before).map(({ subject }) => lessonTitle(subject))).toEqual(["Technique 2"]);
});
