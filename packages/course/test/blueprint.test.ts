import { parseBlueprint } from "@dogear/formats/blueprint";
import { deferred } from "@dogear/state";
import { kindOf } from "@dogear/testing/course-answers";
import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import { forkCourse, restoreCourse } from "../src/index.ts";
import { BRIEF, CLAY, curriculum, type Files, OUTLINE, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { callOf, DEMO, REAL, TestCourse } from "./support/test-course.ts";

const FILE = "blueprint.yaml";

async function open(studio: Studio, files: Files = CLAY): Promise<TestCourse> {
  const course = await studio.import(files);
  course.options = { ...course.options, blueprint: true };
  return course;
}

const cardsOf = async (course: TestCourse) => parseBlueprint(await course.read(FILE), FILE).cards;
const drawings = (calls: string[]) => calls.filter((call) => call.startsWith("blueprint"));

function requestFor({ fake }: Studio, call: string) {
  const request = fake.requests.findLast((each) => callOf(each) === call);
  if (!request) throw new Error(`Nothing asked for ${call}.`);
  return request;
}

test("lessons share one cached blueprint and have a card each, which follows them and which a person can edit", async ({
  studio,
}) => {
  const course = await open(studio);
  const quote = await course.quote();
  expect(quote.blueprint.cards).toBe(4);
  expect(quote.estimateUsd).toBeGreaterThan(
    ((await course.quote({ options: { blueprint: false } })).estimateUsd ?? 0) + (quote.blueprint.usd ?? 1),
  );
  expect(drawings(await course.generate())).toEqual(["blueprint Wedging"]);

  const pinching = requestFor(studio, "lesson Pinching");
  expect(pinching.system).toContain("The term of Glazing");
  expect(pinching.prompt).toContain("Hook: The hook of Pinching.\nState before: The notebook after Wedging.");
  expect(pinching.prompt).not.toContain("The hook of Glazing");
  for (const call of ["lesson Drying", "quiz Firing", "project"])
    expect(requestFor(studio, call).system).toBe(pinching.system);

  const [drawn, unedited] = [await course.read(FILE), await course.checkpoint("The blueprint")];
  await course.replace(FILE, "hook: The hook of Drying.", "hoook: A cracked mug.");
  expect((await course.quote({ choices: { rewrite: ["1.1"] } })).obstacle?.message).toMatch(
    /^blueprint\.yaml, line \d+: a card has no "hoook"/,
  );
  await course.replace(FILE, "hoook:", "# Mine.\n    hook:");
  expect(await course.verdicts()).toEqual({ "2.1": "stale", "quiz:2": "stale" });
  expect((await course.quote()).items[2]?.changes).toMatchObject([
    {
      before: expect.stringContaining("The hook of Drying."),
      after: expect.stringContaining("A cracked mug."),
    },
  ]);
  await course.generate({ choices: { drift: "keep" } });
  const edited = await course.read(FILE);
  await course.write({ [FILE]: drawn });
  expect(await course.verdicts()).toMatchObject({ "2.1": "stale" });
  await course.write({ [FILE]: edited });

  await course.outline({ Shaping: ["Wedging", "Coiling", "Pinching", "Drying"], Firing: ["Glazing"] });
  expect(drawings(await course.generate({ choices: { drift: "keep" } }))).toEqual(["blueprint Coiling"]);
  expect(requestFor(studio, "blueprint Coiling").prompt).toContain(
    "State after: The notebook after Wedging.",
  );
  expect((await cardsOf(course)).map(({ lesson, hook }) => `${lesson} ${hook}`)).toEqual([
    "1.1 The hook of Wedging.",
    "1.2 The hook of Coiling.",
    "1.3 The hook of Pinching.",
    "1.4 A cracked mug.",
    "2.1 The hook of Glazing.",
  ]);
  expect((await cardsOf(course))[1]?.after).toBe("The notebook after Wedging.");
  expect(await course.read(FILE)).toMatch(/- lesson: 1\.2\n +title: Coiling\n.*# Mine\./s);
  expect(await course.verdicts()).toEqual({});

  const copy = await open(studio, await course.files());
  expect(await copy.generate()).toEqual([]);
  await copy.replace(FILE, "The hook of Glazing.", "A dull bowl.");
  expect(await copy.verdicts()).toEqual({ "2.1": "stale", "quiz:2": "stale" });

  // A card that is copied for a new lesson, seal and all, does not take the place of the first.
  await copy.replace(FILE, "A dull bowl.", "The hook of Glazing.");
  await copy.outline({
    Shaping: ["Wedging", "Coiling", "Pinching", "Drying"],
    Firing: ["Sanding", "Glazing"],
  });
  const glazing = / {2}- lesson: 2\.1\n.*?seal: .*?\n/s.exec(await copy.read(FILE))?.[0] ?? "";
  await copy.replace(FILE, glazing, glazing.replaceAll("Glazing", "Sanding") + glazing);
  expect(await copy.verdicts()).toMatchObject({ "2.1": "new", "2.2": "moved" });
  expect((await copy.quote()).blueprint.cards).toBe(0);

  await restoreCourse(studio.db, course.ref, PERSON, unedited, { discardEdits: false });
  expect(await course.read(FILE)).toContain("A cracked mug.");
});

test("a half-written course's blueprint starts from its lessons, and a finished course is never made to buy one", async ({
  studio,
}) => {
  const course = await open(studio, {
    ...CLAY,
    [WEDGING]: "# Wedging\n\nMara folds 2 kg of stoneware.\n",
    [FILE]: "example: One red bowl.\n",
  });
  expect((await course.quote({ options: { onlyLessons: true } })).blueprint.cards).toBe(0);
  await course.generate();
  expect(requestFor(studio, "blueprint Wedging").prompt).toContain("Mara folds 2 kg of stoneware.");
  expect(requestFor(studio, "lesson Glazing").system).toContain("One red bowl.");
  expect(await course.verdicts()).toEqual({});

  const drawn = await course.checkpoint("The blueprint");
  const fork = new TestCourse(studio, await forkCourse(studio.db, course.ref, PERSON, drawn, "Another"));
  expect(await fork.view()).toMatchObject({ blueprint: { cards: 4 }, drift: undefined });

  await course.remove(FILE);
  expect(await course.quote()).toMatchObject({ complete: true, drift: false });
  expect((await course.quote({ choices: { rewrite: ["1.2"] } })).blueprint.cards).toBe(0);
});

test("a large course is drawn a few modules at a time, and neither a kill nor an edit meanwhile repeats a call", async ({
  studio,
}) => {
  const lessons = (module: string) => Array.from({ length: 7 }, (_, index) => `${module} ${index + 1}`);
  const outline = { Cups: lessons("Cup"), Bowls: lessons("Bowl"), Jugs: lessons("Jug") };
  const course = await open(studio, { ...CLAY, "curriculum.yaml": curriculum(outline) });
  studio.rig.crashAt("document:after-commit");
  expect(await (await course.start()).ended()).toMatchObject({ phase: "blueprint", interrupted: true });
  expect(await course.quote()).toMatchObject({ blueprint: { cards: 14 }, needsConfirmation: false });

  const edited = deferred();
  studio.fake.script((each) => {
    if (callOf(each) === "blueprint Bowl 1") return { hold: { after: 0, until: edited.promise } };
    return kindOf(each.subject) === "lesson" ? { end: "silence", after: 0 } : undefined;
  });
  const run = await course.start();
  await studio.fake.waitFor((each) => callOf(each) === "blueprint Bowl 1");
  await course.replace(FILE, "The hook of Cup 2.", "A leaking cup.");
  await course.sync();
  edited.resolve();
  await studio.fake.waitFor((each) => callOf(each) === "lesson Cup 2");
  await run.pause();
  await course.sync();

  expect(drawings(studio.fake.requests.map(callOf))).toEqual(
    ["Cup", "Bowl", "Jug"].map((each) => `blueprint ${each} 1`),
  );
  expect(requestFor(studio, "lesson Cup 2").prompt).toContain("A leaking cup.");
  const cards = await cardsOf(course);
  expect(cards).toHaveLength(21);
  expect(cards[7]?.before).toBe("The notebook after Cup 7.");

  await course.remove(FILE);
  expect(await course.quote()).toMatchObject({ blueprint: { cards: 21 }, needsConfirmation: true });
});

test("a model that cannot draw a blueprint still writes the course, and is not paid to fail twice", async ({
  studio,
}) => {
  const course = await open(studio);
  course.model = { ...REAL, contextTokens: 4096 };
  expect(await course.quote()).toMatchObject({
    covers: expect.not.arrayContaining(["the blueprint"]),
    limitNotes: expect.arrayContaining([
      expect.stringContaining("too small a context to draw the blueprint"),
    ]),
  });

  course.model = REAL;
  studio.fake.script((each) =>
    kindOf(each.subject) === "blueprint" ? { text: "I would rather not." } : undefined,
  );
  expect(await course.generate()).toContain("lesson Glazing");
  expect((await course.view()).blueprint.beyond).toBe("anthropic:claude-sonnet-4-6");
  await course.outline({ ...OUTLINE, Selling: ["Pricing"] });
  expect((await course.quote()).blueprint.cards).toBe(0);
});

test("the blueprint can be bought and read before approval, and a pause never turns that into the course", async ({
  studio,
}) => {
  const course = await open(studio, { "COURSE-BRIEF.md": BRIEF });
  expect(await course.generate({}, "waiting")).toEqual(["curriculum"]);

  const first = { choices: { only: ["blueprint"] } };
  const quote = await course.quote(first);
  expect(quote).toMatchObject({ needsConfirmation: true, estimateUsd: quote.blueprint.usd });
  studio.rig.crashAt("step:after-commit", { key: "/cards:1" });
  await (await course.start(first)).ended();
  expect(await course.generate({}, "waiting")).toEqual([]);
  expect(await course.view()).toMatchObject({ awaitsApproval: true, blueprint: { cards: 6 } });

  const approval = await course.quote({ approve: true });
  expect(approval).toMatchObject({ only: null, needsConfirmation: true, blueprint: { cards: 0 } });

  const own = await open(studio, { ...CLAY, ...TRANSCRIPTS, "COURSE-BRIEF.md": "# Clay\n" });
  expect(drawings(await own.generate(first, "waiting"))).toHaveLength(1);
  expect(await own.quote()).toMatchObject({ only: null, needsConfirmation: true, blueprint: { cards: 0 } });

  // With every card drawn, the request still buys the gaps of the brief.
  const gaps = await open(studio, { ...CLAY, "COURSE-BRIEF.md": "# Clay\n" });
  await gaps.generate(first, "waiting");
  await gaps.write(TRANSCRIPTS);
  expect(await gaps.quote(first)).toMatchObject({ needsConfirmation: true, blueprint: { cards: 0 } });
});

test("a real model is never guided by the demo's cards", async ({ studio }) => {
  const course = await open(studio);
  course.model = DEMO;
  await course.generate();
  expect(await course.read(FILE)).toContain("dogear:simulated");

  course.model = REAL;
  await course.generate({ choices: { rewrite: ["1.1"], drift: "keep" }, options: { onlyLessons: true } });
  expect(requestFor(studio, "lesson Wedging").system).not.toContain("notebook");
  await course.generate({ choices: { drift: "fresh" } });
  expect(await course.read(FILE)).not.toMatch(/simulated/i);
});
