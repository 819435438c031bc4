import type { FaultPoint } from "@dogear/state";
import { kindOf } from "@dogear/testing/course-answers";
import type { FakeRequest } from "@dogear/testing/fake-provider";
import { FAULT_POINTS, type Fault } from "@dogear/testing/rig";
import { expect } from "vitest";
import { PHASES, validateCourse } from "../src/index.ts";
import { TRANSCRIPTS } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { callOf, type TestCourse } from "./support/test-course.ts";

const REQUEST = { options: { autoApprove: true, blueprint: true, concurrency: 1 } };
const FILES = {
  ...TRANSCRIPTS,
  "curriculum.yaml": "title: Clay\nmodules:\n  - { id: 1, title: Pots, lessons: 2 }\n",
};

/** What a course ended as, and every request that it took. */
async function outcomeOf(course: TestCourse, requests: FakeRequest[]) {
  expect(await validateCourse(course.studio.db, course.ref)).toMatchObject({ complete: true, stale: [] });
  await course.sync();
  const milestones = (await course.checkpoints()).filter(({ kind }) => kind === "milestone");
  const files = await course.files();
  return {
    // A seal begins with its lesson's id, which differs from one course to the next.
    files: { ...files, "blueprint.yaml": files["blueprint.yaml"]?.replace(/seal: \w+/g, "") },
    milestones: milestones.map(({ label }) => label),
    calls: requests.map(callOf),
  };
}

async function undisturbed(studio: Studio) {
  const course = await studio.import(FILES);
  course.options = {};
  await course.generate(REQUEST);
  return outcomeOf(course, [...studio.fake.requests]);
}

test("a course killed once in each of its stages repeats no committed call", { tags: ["long"] }, async ({
  studio,
}) => {
  const expected = await undisturbed(studio);
  const { rig, fake } = studio;
  const kills: [FaultPoint, string][] = [
    ["transaction:before-commit", "milestone:folder_organization"],
    ["step:after-commit", "/audience"],
    ["step:after-commit", "/draft"],
    ["step:after-commit", "/cards:1"],
    ["step:after-commit", "/write"],
    ["transaction:before-commit", "/outline"],
    ["step:after-commit", "/facts:"],
    ["run-end:before-commit", ""],
  ];

  const course = await studio.import(FILES);
  course.options = {};
  const phases: string[] = [];
  for (const [point, key] of kills) {
    rig.crashAt(point, { key });
    const { phase, interrupted } = await (await course.start(REQUEST)).ended();
    phases.push(interrupted ? phase : "not interrupted");
    expect((await course.quote(REQUEST)).needsConfirmation).toBe(false);
  }
  await course.generate();

  expect(phases).toEqual(PHASES);
  expect(await outcomeOf(course, fake.requests.slice(expected.calls.length))).toEqual(expected);
});

test("a crash at every fault point, in every stage, ends in the same course as an undisturbed run", async ({
  studio,
}) => {
  const expected = await undisturbed(studio);
  const { rig, fake } = studio;
  const course = await studio.import(FILES);
  course.options = {};

  // Each place is crashed at once. A call's places stand for those of the other calls of its kind.
  const crashed = new Set<string>();
  const committed = new Set<string | undefined>();
  const faults = new Map<FaultPoint, Fault>();
  let crashedAt: string | undefined;
  function lieInWait(point: FaultPoint): void {
    const fault = rig.at(point, {}, (crash) => {
      lieInWait(point);
      const key = rig.passed.at(-1)?.key ?? "";
      const latest = fake.requests.at(-1)?.subject ?? "";
      if (point === "step:after-commit") committed.add(latest);
      const place = `${point} ${/^\/document/.test(key) ? kindOf(latest) : key.replace(/:.*/, "")}`;
      if (crashedAt || crashed.has(place)) return;
      crashed.add(place);
      crashedAt = place;
      crash();
    });
    faults.set(point, fault);
  }
  FAULT_POINTS.forEach(lieInWait);

  // Only a slow stream saves a draft, and only a broken one ends an attempt apart from its step.
  const paidTwice: string[] = [];
  const hasCrashedAt = (point: FaultPoint) => [...crashed].some((place) => place.startsWith(point));
  fake.script(({ subject }) => {
    if (committed.has(subject)) paidTwice.push(subject);
    if (kindOf(subject) !== "lesson") return undefined;
    if (!hasCrashedAt("draft:after-commit")) return { after: 1000, end: "silence" };
    return hasCrashedAt("attempt-end:after-commit") ? undefined : { httpError: "overloaded" };
  });

  // A worker goes on with the order as it was, and a person with a new one: both must find the same work done.
  let run = await course.start(REQUEST);
  while ((await run.ended()).interrupted) {
    const byWorker = /^document|approve/.test(crashedAt ?? "");
    crashedAt = undefined;
    if (byWorker) await run.claim();
    else run = await course.start();
  }
  for (const fault of faults.values()) fault.disarm();

  expect(FAULT_POINTS.filter((point) => !hasCrashedAt(point))).toEqual([]);
  expect([...crashed]).toContain("transaction:after-commit /approve");
  expect(paidTwice).toEqual([]);
  const { calls, ...outcome } = await outcomeOf(course, fake.requests.slice(expected.calls.length));
  expect({ ...outcome, calls: [...new Set(calls)] }).toEqual(expected);
});
