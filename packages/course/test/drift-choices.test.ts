import { expect } from "vitest";
import { previewRevert, revertCourse, revertInputs, validateCourse } from "../src/index.ts";
import { CLAY, DRYING, OUTLINE, PINCHING, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";

/** Lesson 1.1 was imported and 1.2 edited. Then the voice changed. */
async function withNewVoice(studio: Studio) {
  const course = await studio.finished({ ...CLAY, [WEDGING]: "Imported.\n" });
  await course.write({ [PINCHING]: "Edited.\n" });
  await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
  return course;
}

test("a resume with drift stops before spending, and changes nothing", async ({ studio }) => {
  const course = await withNewVoice(studio);
  const before = await course.quote();
  expect(before).toMatchObject({ undecided: true, estimateUsd: 0 });
  await expect(course.start({ approve: true, options: { autoApprove: true } })).rejects.toMatchObject({
    kind: "drift",
  });
  await expect(course.start({ choices: { rewrite: ["2.1"] } })).rejects.toMatchObject({ kind: "drift" });
  await expect(course.start({ choices: { rewrite: ["9.9"] } })).rejects.toMatchObject({
    code: "unknown-lesson",
  });
  expect(await course.quote()).toEqual(before);
});

test("update rewrites a person's lesson only by name, and each choice moves the total", async ({
  studio,
}) => {
  const course = await withNewVoice(studio);
  const all = await course.quote({ choices: { drift: "update" } });
  expect(all.items.filter(({ write }) => write).map(({ key }) => key)).toEqual([
    "2.1",
    "2.2",
    "quiz:1",
    "quiz:2",
  ]);

  const choices = { drift: "update" as const, rewrite: ["1.2"], keep: ["2.1", "2.2"] };
  const price = (key: string) => Number(all.items.find((item) => item.key === key)?.rewriteUsd);
  expect((await course.quote({ choices })).estimateUsd).toBeCloseTo(price("1.2") + price("quiz:1"), 6);
  expect(await course.generate({ choices })).toEqual(["lesson Pinching", "quiz Shaping"]);
  expect(await course.read(WEDGING)).toBe("Imported.\n");
  expect(await course.verdicts()).toEqual({});
});

test("keep writes only what is missing, and is remembered until the next change", async ({ studio }) => {
  const course = await withNewVoice(studio);
  await course.remove(DRYING);
  const before = await course.files();
  expect(await course.generate({ choices: { drift: "keep" } })).toEqual(["lesson Drying"]);
  expect(await course.files()).toMatchObject(before);
  expect(await course.verdicts()).toEqual({ "1.2": "edited" });

  await course.replace("COURSE-BRIEF.md", "Loud.", "Brisk.");
  expect((await course.quote()).items[0]?.changes).toEqual([
    { input: "voice", before: "Loud.", after: "Brisk." },
  ]);
});

test("a rewrite that was agreed and interrupted can still be called off", async ({ studio }) => {
  const course = await withNewVoice(studio);
  await course.pauseDuring("lesson Drying", { choices: { drift: "update" } });
  expect((await course.view()).lessons.map(({ done }) => done)).toEqual([true, true, false, false]);
  const calls = await course.generate({ choices: { drift: "update", keep: ["2.2"] } });
  expect(calls).toEqual(["lesson Drying", "quiz Firing", "quiz Shaping"]);
});

test("the brief and curriculum can be put back as they were", async ({ studio }) => {
  const course = await studio.finished();
  await expect(revertInputs(course.editor)).rejects.toMatchObject({ code: "nothing-to-revert" });
  await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
  await course.outline({ ...OUTLINE, Shaping: ["Coiling"] });
  expect(await revertCourse(course.editor)).toEqual(["brief", "curriculum"]);
  expect(await course.files()).toMatchObject(CLAY);
  expect(await course.quote()).toMatchObject({ drift: false, complete: true });
  expect((await course.document("brief")).history).toHaveLength(3);
});

test("putting back undoes the edits that cause drift, exactly as shown, and no others", async ({
  studio,
}) => {
  const course = await studio.finished();
  const harmless = {
    "COURSE-BRIEF.md": CLAY["COURSE-BRIEF.md"].replace("$40", "$90").replace("short course", "long course"),
    "curriculum.yaml": `# Ask Ana\n${CLAY["curriculum.yaml"].replace("Clay", "Pots").replace("Firing", "The kiln")}`,
  };
  await course.write(harmless);
  await course.replace("COURSE-BRIEF.md", "Adults", "Children");
  await course.sync();
  const early = await previewRevert(studio.db, course.ref);
  expect(early.reversals).toMatchObject([{ kind: "brief", after: harmless["COURSE-BRIEF.md"] }]);

  await course.replace("curriculum.yaml", "Drying", "Salting");
  await expect(revertInputs(course.editor, early.token)).rejects.toMatchObject({ kind: "conflict" });
  const { reversals, token } = await previewRevert(studio.db, course.ref);
  expect(Object.fromEntries(reversals.map(({ path, after }) => [path, after]))).toEqual(harmless);
  await revertInputs(course.editor, token);
  expect(await course.files()).toMatchObject(harmless);
  expect(await course.quote()).toMatchObject({ drift: false, complete: true });
});

test("a plan names the paid drafts that a change makes useless", async ({ studio }) => {
  const course = await studio.import();
  await course.pauseDuring("lesson Pinching");
  const dropped = async () =>
    (await course.quote({ choices: { drift: "keep" } })).items.flatMap(({ key, losesDraft }) =>
      losesDraft ? key : [],
    );
  expect(await dropped()).toEqual([]);
  await course.replace("COURSE-BRIEF.md", "Adults", "Children");
  expect(await dropped()).toEqual(["1.2"]);
  await revertInputs(course.editor);
  expect(await dropped()).toEqual([]);
  await course.replace("curriculum.yaml", "Pinching", "Pinching pots");
  expect(await dropped()).toEqual(["1.2"]);
});

test("a brief added after the lessons is taken away again by that", async ({ studio }) => {
  const course = await studio.finished({ "curriculum.yaml": CLAY["curriculum.yaml"] });
  await course.write(CLAY);
  expect(await revertCourse(course.editor)).toEqual(["brief"]);
  expect(await course.quote()).toMatchObject({ drift: false, complete: true, obstacle: undefined });
});

test("start fresh writes everything again, through an interruption, and the old text stays", async ({
  studio,
}) => {
  const course = await withNewVoice(studio);
  await course.pauseDuring("lesson Pinching", { choices: { drift: "fresh" } });
  expect(await course.generate()).toHaveLength(3 + 2 + 1);
  expect((await course.document("1.1")).history.map(({ origin }) => origin)).toEqual(["model", "import"]);
  expect(await course.verdicts()).toEqual({});
});

test("a quiz that spanned modules is replaced by one for each", async ({ studio }) => {
  const course = await studio.finished({ ...CLAY, "assessments/quiz-modules-1-2.md": "1. Why?\n" });
  expect((await course.view()).assessments).toMatchObject([{ byPerson: true }, { kind: "project" }]);
  expect(await course.generate({ choices: { rewrite: ["quiz:1"] } })).toEqual([
    "quiz Firing",
    "quiz Shaping",
  ]);
  expect(await validateCourse(studio.db, course.ref)).toMatchObject({ complete: true, stale: [] });
});
