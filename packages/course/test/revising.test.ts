import { PERSON } from "@dogear/testing/rig";
import { cleanUp } from "@dogear/workspaces";
import { expect } from "vitest";
import { type CourseRequest, decideSuggestion, forkCourse, listSuggestions } from "../src/index.ts";
import { CLAY, curriculum, DRYING, PINCHING, WEDGING } from "./support/files.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { callOf, type TestCourse } from "./support/test-course.ts";

const MINE =
  "\uFEFF# Wedging\r\n\r\nFold the clay.\r\n\r\nMy own line.  \nWith a break.\r\n\r\nSlam it down.";
const LESSONS = { onlyLessons: true };

/** A person's lesson 1.1, and a 1.2 that is yet to be written. */
function begun(studio: Studio): Promise<TestCourse> {
  return studio.import({
    ...CLAY,
    "curriculum.yaml": curriculum({ Shaping: ["Wedging", "Pinching"] }),
    [WEDGING]: MINE,
  });
}

const suggesting = (instruction?: string): CourseRequest => ({
  choices: { suggest: [{ lesson: "1.1", instruction }] },
});
const answer = (find: string, replace: string) => ({
  text: JSON.stringify({ edits: [{ find, replace }], summary: "Done." }),
});
const suggestionsOf = ({ studio, ref }: TestCourse) => listSuggestions(studio.db, ref);

test("an instruction edits a person's lesson byte for byte, a wrong edit is asked for again, and a kill repeats no committed call", async ({
  studio,
}) => {
  const { fake, rig } = studio;
  const course = await begun(studio);
  const request = {
    choices: {
      rewrite: ["1.1"],
      only: ["1.1"],
      instruction: "Say how often.",
      selection: { text: "Fold the clay." },
    },
  };
  const quote = await course.quote(request);
  expect(quote.items[0]).toMatchObject({ edits: true, estimateUsd: quote.estimateUsd });
  expect(quote.needsConfirmation).toBe(true);
  await expect(
    course.quote({ choices: { ...request.choices, selection: { text: "Roll it." } } }),
  ).rejects.toMatchObject({ code: "selection-not-found" });

  const answers = [
    answer("My own line.", "The model's."),
    answer("Fold the clay.", "Fold the clay forty times."),
  ];
  fake.script(({ nth }) => answers[nth - 1]);
  rig.crashAt("step:after-commit", { key: "/edit" });
  expect(await (await course.start(request)).ended()).toMatchObject({ interrupted: true });
  expect(fake.requests[0]?.prompt).toContain("My own line.");
  expect(fake.requests[1]?.prompt).toContain("outside the selection");
  expect(await course.quote()).toMatchObject({ needsConfirmation: false, estimateUsd: 0 });

  expect(await course.generate({}, "waiting")).toEqual([]);
  expect(await course.read(WEDGING)).toBe(MINE.replace("the clay", "the clay forty times"));
  expect((await course.view()).lessons).toMatchObject([{ done: true, byPerson: true }, { done: false }]);

  fake.script(() => answer("Not in the lesson.", ""));
  await course.generate({ choices: { rewrite: ["1.1"], only: ["1.1"], instruction: "Shorter." } }, "failed");
  expect((await course.view()).run?.reason?.message).toMatch(
    /could not edit it.*not in the text.*as it was/s,
  );
  expect(await course.read(WEDGING)).toContain("forty times");
});

test("a suggestion buys nothing else, changes nothing, outlasts a kill, cleanup and a fork, and is accepted change by change into a lesson that was edited meanwhile", async ({
  studio,
}) => {
  const { db, fake, rig } = studio;
  const course = await begun(studio);
  await course.pauseDuring("lesson Pinching", { options: LESSONS });
  rig.crashAt("step:after-commit", { key: "/edit" });
  await (await course.start(suggesting("Add a tip."))).ended();
  expect((await course.view()).lessons[0]).toMatchObject({ done: true, beingRevised: true });
  await course.write({ [WEDGING]: `${MINE.replace("Fold", "First.\r\n\r\nFold")} Hard.` });
  expect(await course.generate({}, "waiting")).toEqual([]);
  expect(fake.requests.map(callOf)).toEqual(["lesson Pinching", "edit Wedging"]);
  expect(await course.verdicts()).toEqual({ "1.1": "edited", "1.2": "partial" });

  await cleanUp(db, KINDS, {}, PERSON);
  const fork = await forkCourse(
    db,
    course.ref,
    PERSON,
    (await course.checkpoints()).at(-1)?.number ?? 0,
    "copy",
  );
  expect(await listSuggestions(db, fork)).toHaveLength(1);
  const [suggestion] = await suggestionsOf(course);
  expect(suggestion).toMatchObject({
    lesson: "1.1",
    editedSince: true,
    changes: [{ line: 5 }, { line: undefined }],
  });
  const { suggestionId = "", changes = [] } = suggestion ?? {};
  const before = await course.files();
  expect(Object.keys(before).join()).not.toContain("suggestion");

  const decide = (accept: number[]) => decideSuggestion(course.editor, { suggestionId, accept });
  await expect(decide([0, 1])).rejects.toMatchObject({ code: "change-outdated" });
  await expect(decide([2])).rejects.toMatchObject({ code: "unknown-change" });
  await decide([0]);
  expect(await course.read(WEDGING)).toBe(
    before[WEDGING]?.replace("Fold the clay.", changes[0]?.after ?? ""),
  );
  await expect(decide([0])).rejects.toMatchObject({ code: "suggestion-not-found" });

  fake.script(() => ({ text: "I have rewritten it." }));
  await course.generate(suggesting("Shorter."), "waiting");
  expect(await suggestionsOf(course)).toMatchObject([{ failed: true, changes: [] }]);
});

test("a small change is edited into the model's lesson and suggested for a person's, and a large one is written again", async ({
  studio,
}) => {
  const { fake } = studio;
  const course = await begun(studio);
  await course.generate({ options: LESSONS });
  const update = { choices: { drift: "update" }, options: LESSONS } as const;
  const written = await course.read(PINCHING);

  await course.replace("COURSE-BRIEF.md", "touched clay.", "touched clay or a wheel.");
  expect(await course.generate(update)).toEqual(["edit Pinching", "edit Wedging"]);
  expect(fake.requests.at(-1)?.prompt).toContain(
    "- Adults who have never touched clay.\n+ Adults who have never touched clay or",
  );
  expect((await course.read(PINCHING)).replace(/ Edited: .*/g, "")).toBe(written);
  expect(await course.read(WEDGING)).toBe(MINE);
  expect(await course.generate(update)).toEqual([]);
  expect(await course.quote({ options: LESSONS })).toMatchObject({
    drift: false,
    items: [{ verdict: "stale" }, { verdict: "keep", byPerson: false }],
  });

  const [{ suggestionId = "" } = {}] = await suggestionsOf(course);
  await decideSuggestion(course.editor, { suggestionId, accept: [1] });
  expect(await course.verdicts({ options: LESSONS })).toEqual({ "1.1": "edited" });
  await expect(course.quote(suggesting())).rejects.toMatchObject({ code: "nothing-to-revise" });

  await course.replace("COURSE-BRIEF.md", "Adults", "Children");
  expect(await course.generate(update)).toEqual(["lesson Pinching"]);
});

test("a number that the drafted curriculum turns out not to have buys no lesson", async ({ studio }) => {
  const course = await studio.import({ "COURSE-BRIEF.md": CLAY["COURSE-BRIEF.md"] });
  expect(
    await course.generate({ choices: { only: ["9.9"] }, options: { autoApprove: true } }, "waiting"),
  ).toEqual(["curriculum"]);
  expect(await course.quote({ approve: true })).toMatchObject({ only: null, needsConfirmation: true });
});

test("a trial buys the chosen lessons alone, is not widened by a pause, and a resume keeps them and writes the rest", async ({
  studio,
}) => {
  const course = await studio.import();
  const trial = { choices: { only: ["1.2", "2.1"] } };
  await expect(course.quote({ choices: { only: ["1.2", "7.7"] } })).rejects.toThrow('has no lesson "7.7"');
  expect((await course.quote(trial)).estimateUsd).toBeLessThan(((await course.quote()).estimateUsd ?? 0) / 2);

  await course.pauseDuring("lesson Drying", trial);
  expect(await course.generate({}, "waiting")).toEqual(["lesson Drying"]);
  expect(await course.lessonPaths()).toEqual([PINCHING, DRYING]);
  expect(await course.view()).toMatchObject({
    hasWork: true,
    drift: undefined,
    run: { reason: { code: "partly-written" } },
  });

  const { cost } = await course.view();
  expect((await course.quote()).needsConfirmation).toBe(true);
  expect(await course.generate()).toEqual([
    "lesson Glazing",
    "lesson Wedging",
    "project",
    "quiz Firing",
    "quiz Shaping",
  ]);
  expect((await course.view()).cost.savedUsd).toBe(cost.savedUsd);

  // Lessons from before there was a check are not checked because another was written again alone.
  course.options = {};
  await course.generate({ choices: { rewrite: ["1.1"], only: ["1.1"], instruction: "Shorter." } }, "waiting");
  expect((await course.quote()).checks).toEqual(["1.1"]);
  // The quiz that this left stale is no reason to refuse the same for the lesson beside it.
  expect(await course.quote({ choices: { rewrite: ["1.2"], only: ["1.2"] } })).toMatchObject({
    drift: true,
    undecided: false,
  });
});

test("a trial that drafted its curriculum is over once it is written, and a resume offers the rest", async ({
  studio,
}) => {
  const course = await studio.import({ "COURSE-BRIEF.md": CLAY["COURSE-BRIEF.md"] });
  await course.generate({ choices: { only: ["1.3"] }, options: { autoApprove: true } }, "waiting");
  const rest = await course.quote();
  expect(rest).toMatchObject({ only: null, needsConfirmation: true });
  expect(rest.items.filter(({ kind, write }) => kind === "lesson" && write)).toHaveLength(5);
});

test("a run for one lesson neither asks about another's drift, nor settles it, nor buys its update", async ({
  studio,
}) => {
  const course = await begun(studio);
  await course.generate({ options: LESSONS });
  await course.replace("COURSE-BRIEF.md", "touched clay.", "touched clay or a wheel.");
  const only = ["1.2"];
  expect((await course.quote({ choices: { only } })).undecided).toBe(true);
  expect(await course.generate({ choices: { only, drift: "update" }, options: LESSONS })).toEqual([
    "edit Pinching",
  ]);
  const edit = { only, rewrite: only, instruction: "Shorter." };
  expect(await course.generate({ choices: edit, options: LESSONS })).toEqual(["edit Pinching"]);
  expect(await course.verdicts({ options: LESSONS })).toEqual({ "1.1": "stale" });
});
