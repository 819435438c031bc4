import { expect } from "vitest";
import {
  courseFiles,
  draftsSaved,
  holdAfter,
  json,
  LESSONS_ONLY,
  lessonFiles,
  numberOf,
  test,
} from "./support.ts";

const requestsFor = (provider, number) => provider.requests.filter((request) => numberOf(request) === number);

function expectWholeLessons(files, provider, count) {
  const subjects = [...new Set(provider.requests.map(({ subject }) => subject))];
  expect(subjects).toHaveLength(count);
  expect(Object.values(files).sort()).toEqual(subjects.map((subject) => provider.answerFor(subject)).sort());
}

test("a course goes through Ctrl+C and kill -9 to every lesson file, and no lesson is begun twice", async ({
  dogear,
  provider,
  db,
}) => {
  const folder = await dogear.writeFolder("my course", courseFiles());

  holdAfter(provider, 6);
  const first = dogear.spawn("generate", "my course", ...LESSONS_ONLY);
  await first.prints(/(saved:[\s\S]*?){6}/);
  await provider.waitFor((request) => numberOf(request) === 14 && request.sent.length >= 600);
  await draftsSaved(db, expect, 8);
  const paused = await first.kill("SIGINT");
  expect(paused.code).toBe(130);
  expect(paused.stdout).toContain("my-course: paused, 6/22 lessons.");
  expect(paused.stdout).toMatch(/Resume: +npx dogear generate 'my course' --resume\n/);
  expect(paused.stdout).toMatch(/Start fresh: +npx dogear generate 'my course' --force\n/);
  expect(Object.keys(await lessonFiles(folder))).toHaveLength(6);

  holdAfter(provider, 14);
  const second = dogear.spawn("generate", "my course", "--resume");
  await second.prints(/(saved:[\s\S]*?){8}/);
  await draftsSaved(db, expect, 8);
  await second.kill("SIGKILL");
  expect(second.output).toMatch(/Last checkpoint: +\d+ \(lesson_generation\)/);
  expect(second.output).toMatch(/Done: +6\/22 lessons\n +Remaining: +16, of which 8 begun/);
  expect(second.output).toMatch(/Last lesson: +\d\.\d Technique [1-6]\n +Next lesson: +2\.3 Technique 7/);

  provider.script();
  const { code, value } = await json(dogear, "continue-course", "my-course", "--resume");
  expect(code).toBe(0);
  expect(value).toMatchObject({ slug: "my-course", status: "completed", modules: 5 });
  expect(value.cost.savedUsd).toBeGreaterThan(0);
  expectWholeLessons(await lessonFiles(folder), provider, 22);
  for (let number = 1; number <= 22; number++) {
    const continued = requestsFor(provider, number).map(({ draft }) => draft !== undefined);
    expect(continued, `lesson ${number}`).toEqual(number <= 6 ? [false] : [false, true]);
  }

  const calls = provider.requests.length;
  const again = await dogear.run("generate", "my course", "--resume", "--only", "lessons");
  expect(again.stdout).toContain("already complete: 22/22 lessons");
  expect(provider.requests).toHaveLength(calls);
});

test("a second terminal is told who is running the course, and SIGTERM pauses the first", async ({
  dogear,
  provider,
}) => {
  await dogear.writeFolder("bread", courseFiles([3]));
  holdAfter(provider, 0);
  const both = [
    dogear.spawn("generate", "bread", ...LESSONS_ONLY),
    dogear.spawn("generate", "bread", ...LESSONS_ONLY),
  ];

  const loser = await Promise.race(both.map((command) => command.ended.then(() => command)));
  const told = await loser.ended;
  expect(told.code).toBe(4);
  expect(told.stderr).toMatch(/bread is already running: .*terminal on .*\(process \d+\)/);

  await provider.waitFor((_, all) => all.length === 3);
  expect((await both.find((command) => command !== loser).kill("SIGTERM")).code).toBe(143);
  expect((await json(dogear, "status", "bread")).value.status).toBe("paused");
  expect(provider.requests).toHaveLength(3);
});

test("a pause or a cancel from elsewhere ends the command with exit 5, and either can be resumed", {
  tags: ["long"],
}, async ({ dogear, provider }) => {
  await dogear.writeFolder("bread", courseFiles([2]));
  holdAfter(provider, 1);
  for (const [verb, status, nth] of [
    ["pause", "paused", 1],
    ["cancel", "cancelled", 2],
  ]) {
    const running = dogear.spawn("generate", "bread", ...LESSONS_ONLY);
    await provider.waitFor((request) => numberOf(request) === 2 && request.nth === nth);
    expect((await json(dogear, verb, "bread")).value.status).toBe(status);
    expect(await running.ended).toMatchObject({ code: 5, stdout: expect.stringContaining("bread --resume") });
  }
  provider.script();
  expect((await json(dogear, "generate", "bread")).value.status).toBe("completed");
});

test("workers hand on at SIGTERM, take over after kill -9, and write nothing after a freeze", async ({
  dogear,
  provider,
  db,
}) => {
  const folder = await dogear.writeFolder("bread", courseFiles([3]));
  const takes = (worker) => worker.prints(/took a run/);
  const streaming = (nth) =>
    provider.waitFor(
      (request) => numberOf(request) === 3 && request.nth === nth && request.sent.length >= 300,
    );
  provider.script((request) =>
    numberOf(request) === 3 ? { hold: { after: 300, until: new Promise(() => {}) } } : undefined,
  );

  const queued = await json(dogear, "generate", "bread", "--detach", ...LESSONS_ONLY);
  expect(queued).toMatchObject({ code: 0, value: { status: "queued" } });
  expect(queued.stderr).toContain("No worker is running.");

  const first = await dogear.startWorker();
  await streaming(1);
  await expect.poll(async () => Object.keys(await lessonFiles(folder))).toHaveLength(2);
  const second = await dogear.startWorker();
  expect((await first.kill("SIGTERM")).code).toBe(0);
  await takes(second);
  await streaming(2);

  const third = await dogear.startWorker();
  await second.kill("SIGKILL");
  await takes(third);
  const frozenCall = await streaming(3);

  const fourth = await dogear.startWorker();
  provider.script();
  void third.kill("SIGSTOP");
  await takes(fourth);
  await expect.poll(async () => Object.keys(await lessonFiles(folder))).toHaveLength(3);
  await expect.poll(() => db.prisma.run.count({ where: { status: "completed" } })).toBe(1);
  const { position } = await db.prisma.workspace.findFirstOrThrow();

  void third.kill("SIGCONT");
  await third.prints(/lost the lease/);
  await provider.waitFor((request) => request === frozenCall && request.ended === "client-hung-up");
  // It may still say what its call cost, which adds no row.
  for (const table of ["step", "attempt", "draftPiece", "event", "revision"])
    expect(await db.prisma[table].count({ where: { position: { gt: position } } }), table).toBe(0);
  expect([1, 2, 3].map((number) => requestsFor(provider, number).length)).toEqual([1, 1, 4]);
  expect(await db.prisma.attempt.count({ where: { outcome: "retried" } })).toBe(0);
  expectWholeLessons(await lessonFiles(folder), provider, 3);
});
