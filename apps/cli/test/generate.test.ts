import { cp, readFile, rm, writeFile } from "node:fs/promises";
import { join } from "node:path";
import { lessonTitle } from "@dogear/testing/course-answers";
import { expect } from "vitest";
import { courseFiles, FIXTURES, json, LESSONS_ONLY, lessonFiles, numberOf, test } from "./support.ts";

test("a half-written folder gets exactly its missing lessons, once the price is accepted", async ({
  dogear,
  provider,
}) => {
  const folder = join(dogear.cwd, "pao-em-casa");
  await cp(join(FIXTURES, "pao-em-casa"), folder, { recursive: true });
  const before = Object.entries(await lessonFiles(folder)).filter(([, text]) => text !== "");

  const unconfirmed = await dogear.spawn("generate", "pao-em-casa", "--resume", "--only", "lessons").ended;
  expect(unconfirmed.code).toBe(5);
  expect(unconfirmed.stdout).toMatch(
    /Model: anthropic:.*\nKeeps 11 lessons, writes 11 lessons\.\nAbout \$[\d.]+, between \$[\d.]+ and \$[\d.]+\./,
  );
  expect(unconfirmed.stdout).toContain("npx dogear generate pao-em-casa --resume --only lessons --yes");
  expect(provider.requests).toEqual([]);

  await dogear.run("generate", "pao-em-casa", "--resume", ...LESSONS_ONLY);
  const after = await lessonFiles(folder);
  expect(Object.keys(after)).toHaveLength(22);
  expect(before).toHaveLength(11);
  expect(after).toMatchObject(Object.fromEntries(before));
  expect(provider.requests).toHaveLength(11);

  const report = await json(dogear, "validate-course", "pao-em-casa");
  expect(report).toMatchObject({
    code: 1,
    value: { counts: { lesson: { done: 22 }, quiz: { done: 0, total: 6 } } },
  });
  await dogear.run("export", "pao-em-casa", "--format", "folder", "--out", "copy");
  expect(await lessonFiles(join(dogear.cwd, "copy"))).toEqual(after);
});

test("one failed lesson exits 1 with its reason, and a resume writes only that one", async ({
  dogear,
  provider,
}) => {
  await dogear.writeFolder("bread", courseFiles([3]));
  provider.script((request) => (numberOf(request) === 2 ? { httpError: "bad-request" } : undefined));
  const failed = await dogear.spawn("generate", "bread", ...LESSONS_ONLY).ended;
  expect(failed.code).toBe(1);
  expect(failed.stdout).toMatch(/bread: failed, 2\/3 lessons\.\nLesson 1\.2 failed: /);

  provider.script();
  await dogear.run("generate", "bread", "--resume");
  expect(provider.requests.map(numberOf).sort()).toEqual([1, 2, 2, 3]);
});

test("a bad key, a passed price and a spent budget each wait for a person, and the key is never shown", {
  tags: ["long"],
}, async ({ dogear, install, provider }) => {
  await dogear.writeFolder("bread", courseFiles([3]));
  const key = "sk-wrong-Zx81Kq0vB7mN4pL2";
  const refused = install({ ANTHROPIC_API_KEY: key }).spawn("generate", "bread", ...LESSONS_ONLY);
  expect((await refused.ended).code).toBe(5);
  expect(refused.output).toContain("ANTHROPIC_API_KEY");
  expect(refused.output).not.toContain(key);

  provider.script((request) => (numberOf(request) === 1 ? { readsOnly: 900_000 } : undefined));
  const passed = await json(dogear, "generate", "bread", "--yes", "--concurrency", "1");
  expect(passed).toMatchObject({ code: 5, value: { run: { reason: { code: "past-price" } } } });
  expect(passed.stderr).toMatch(/It has spent \$2\.7.*writes 2 lessons\.\nAbout \$.*--resume --budget none/s);

  provider.script((request) => (numberOf(request) === 2 ? { readsOnly: 900_000 } : undefined));
  const tight = await dogear.spawn("generate", "bread", "--resume", "--budget", "3,50").ended;
  expect(tight).toMatchObject({ code: 5, stdout: expect.stringContaining("Raise the budget and resume") });
  const raised = await json(dogear, "generate", "bread", "--resume", "--budget", "125,50");
  expect(raised).toMatchObject({ code: 0, value: { status: "completed", run: { budgetUsd: 125.5 } } });
});

test("a changed input exits 3 even with --yes, and --update writes what the plan listed", async ({
  dogear,
  provider,
}) => {
  const folder = await dogear.writeFolder("bread", courseFiles([3]));
  await dogear.run("generate", "bread", ...LESSONS_ONLY);
  const curriculum = join(folder, "curriculum.yaml");
  await writeFile(curriculum, (await readFile(curriculum, "utf8")).replace("Technique 2", "Shaping"));

  const stopped = await dogear.spawn("generate", "bread", "--resume", ...LESSONS_ONLY).ended;
  expect(stopped.code).toBe(3);
  expect(stopped.stdout).toMatch(/before: Technique 2\n +after: +Shaping/);
  const { value: plan } = await json(dogear, "plan", "bread", "--only", "lessons");
  expect(plan.drift).toBe(true);
  expect(plan.items.map(({ id, verdict }) => [id, verdict])).toEqual([
    ["1.1", "keep"],
    ["1.2", "stale"],
    ["1.3", "keep"],
  ]);
  expect(plan.estimateUsd).toBe(plan.items[1].estimateUsd);
  expect(provider.requests).toHaveLength(3);

  await dogear.run("generate", "bread", "--update", ...LESSONS_ONLY);
  expect(provider.requests.slice(3).map(({ subject }) => lessonTitle(subject))).toEqual(["Shaping"]);
  expect(Object.keys(await lessonFiles(folder))).toEqual([
    "1.1-technique-1.md",
    "1.2-shaping.md",
    "1.3-technique-3.md",
  ]);
});

test("a doubt exits 3 until a flag answers it, and old text is offered before it is paid for again", {
  tags: ["long"],
}, async ({ dogear, provider }) => {
  const written = Object.fromEntries(
    [1, 2].map((number) => [`lessons/1.${number}.md`, `Mine, ${number}.\n`]),
  );
  const folder = await dogear.writeFolder("bread", { ...courseFiles([2]), ...written });
  await dogear.run("import", "bread");
  await dogear.writeFolder(
    "bread",
    courseFiles([2], (number) => (number === 2 ? "Shaping" : "Technique 1")),
  );
  await rm(join(folder, "lessons/1.1.md"));

  const keep = ["generate", "bread", "--force-context", "--only", "lessons"];
  const asked = await dogear.spawn(...keep, "--yes").ended;
  expect(asked.code).toBe(3);
  expect(asked.stdout).toMatch(/1\.2 "Shaping" +may be 1\.2 "Technique 2" \(a person's words\)/);
  const offered = await dogear.spawn(...keep, "--same", "1.2").ended;
  expect(offered).toMatchObject({
    code: 5,
    stdout: expect.stringContaining("dogear bring-back bread missing"),
  });

  await dogear.run("bring-back", "bread", "missing");
  await dogear.run(...keep);
  expect(Object.values(await lessonFiles(folder))).toEqual(Object.values(written));
  expect(provider.requests).toEqual([]);
});

test("a brief alone waits for its curriculum's approval, then ends as a valid course", {
  tags: ["long"],
}, async ({ dogear, install }) => {
  await dogear.writeFolder("bread", { "COURSE-BRIEF.md": courseFiles()["COURSE-BRIEF.md"] });
  const demo = install({ DOGEAR_MODEL: "demo", DOGEAR_DEMO_WORDS_PER_SECOND: "100000" });
  const waiting = await json(demo, "generate", "bread");
  expect(waiting).toMatchObject({ code: 5, value: { status: "waiting", phase: "curriculum" } });
  expect(waiting.stderr).toContain("(simulated)");

  const unseen = await json(dogear, "approve", "bread");
  expect(unseen).toMatchObject({ code: 5, value: { status: "waiting", awaitsApproval: true } });
  expect(unseen.stderr).toMatch(/Model: anthropic.*About \$.*npx dogear approve bread --yes/s);

  expect((await json(demo, "approve", "bread")).value.status).toBe("queued");
  expect((await json(demo, "generate", "bread", "--resume")).value).toMatchObject({
    status: "completed",
    cost: { simulated: true },
  });
  const report = await json(demo, "validate-course", "bread");
  expect(report).toMatchObject({ code: 0, value: { complete: true, flagged: [] } });
  expect(report.value.simulated).toContain("Lesson 1.1");
  expect((await dogear.spawn("generate", "bread", "--yes").ended).code).toBe(3);
});

test("a restore is previewed until it is confirmed, can be undone, and a fork is a course of its own", {
  tags: ["long"],
}, async ({ dogear, provider }) => {
  const folder = await dogear.writeFolder("bread", courseFiles([3]));
  await dogear.run("generate", "bread", "--concurrency", "1", ...LESSONS_ONLY);
  const whole = await lessonFiles(folder);
  const { value: checkpoints } = await json(dogear, "checkpoints", "bread");
  const number = String(checkpoints.find(({ label }) => label === "Lesson 1.1").number);

  const preview = await dogear.spawn("restore", "bread", number).ended;
  expect(preview).toMatchObject({
    code: 5,
    stdout: expect.stringMatching(/1\.3-technique-3\.md +taken away/),
  });
  expect(await lessonFiles(folder)).toEqual(whole);

  const restored = await json(dogear, "restore", "bread", number, "--yes");
  expect(Object.keys(await lessonFiles(folder))).toEqual(["1.1-technique-1.md"]);
  await dogear.run("restore", "bread", String(restored.value.undo), "--yes");
  expect(await lessonFiles(folder)).toEqual(whole);

  const fork = await json(dogear, "fork", "bread", number, "rolls");
  expect(fork.value.lessons.map(({ done }) => done)).toEqual([true, false, false]);
  expect(await json(dogear, "verify", "rolls")).toMatchObject({ code: 0, value: { intact: true } });
  expect(provider.requests).toHaveLength(3);
});
