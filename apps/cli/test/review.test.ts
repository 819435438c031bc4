import { readFile } from "node:fs/promises";
import { join } from "node:path";
import { kindOf } from "@dogear/testing/course-answers";
import { expect } from "vitest";
import { courseFiles, json, LESSONS_ONLY, test } from "./support.ts";

const PANEL = ["--review-students", "2", "--concurrency", "1"];
const FILES = ["lessons/1.1-technique-1.md", "transcripts/1.1-technique-1.md"];

const outcomeIn = (folder) => Promise.all(FILES.map((path) => readFile(join(folder, path), "utf8")));

test("after kill -9 in mid-conversation, a panel ends as if undisturbed, and repeats only the call that was cut", {
  tags: ["long"],
}, async ({ dogear, provider }) => {
  const calm = await dogear.writeFolder("calm", courseFiles([1]));
  expect((await dogear.spawn("generate", "calm", ...LESSONS_ONLY, ...PANEL).ended).code).toBe(0);
  const subjects = provider.requests.splice(0).map(({ subject }) => subject);
  expect(subjects.filter((subject) => kindOf(subject) === "question")).toHaveLength(4);

  const isCut = (subject) => subject.startsWith("Ask as student 2 in round 2");
  provider.script(({ subject }) => (isCut(subject) ? { after: 20, end: "silence" } : undefined));
  const killed = await dogear.writeFolder("killed", courseFiles([1]));
  const first = dogear.spawn("generate", "killed", ...LESSONS_ONLY, ...PANEL);
  await provider.waitFor(({ subject }) => isCut(subject));
  await first.kill("SIGKILL");
  provider.script();

  const { stdout } = await dogear.spawn("checkpoints", "killed").ended;
  expect(stdout).toContain("Also 6 turns of review panels: npx dogear checkpoints killed --turns");
  expect(stdout).not.toContain("editor");
  const { value: plan } = await json(dogear, "plan", "killed");
  expect(plan).toMatchObject({
    options: { review: true, reviewStudents: 2 },
    items: [{ verdict: "partial" }],
  });

  expect((await dogear.spawn("generate", "killed", "--resume").ended).code).toBe(0);
  expect(await outcomeIn(killed)).toEqual(await outcomeIn(calm));
  expect(provider.requests.map(({ subject }) => subject)).toEqual(
    subjects.flatMap((subject) => (isCut(subject) ? [subject, subject] : [subject])),
  );
});
