import { deferred, listDocuments } from "@dogear/state";
import { courseAnswer, kindOf } from "@dogear/testing/course-answers";
import { PERSON } from "@dogear/testing/rig";
import { cleanUp } from "@dogear/workspaces";
import { expect, vi } from "vitest";
import {
  dismissFindings,
  factsView,
  fixesFor,
  forkCourse,
  restoreCourse,
  validateCourse,
} from "../src/index.ts";
import { Exhibits } from "../src/write/exhibits.ts";
import { BRIEF, curriculum, type Files, PINCHING, WEDGING } from "./support/files.ts";
import { KINDS, type Studio, test } from "./support/studio.ts";
import { callOf, DEMO, REAL, type TestCourse } from "./support/test-course.ts";

const TWO = { "COURSE-BRIEF.md": BRIEF, "curriculum.yaml": curriculum({ Shaping: ["Wedging", "Pinching"] }) };
const TRUTH = "Wedge the clay forty times to press out the air.";
const NOTES = { "sources/notes.md": `<!-- page 3 -->\n\nWet hands first.\n\n<!-- page 4 -->\n\n${TRUTH}\n` };
const [FOUR, RED, WHITE] = [
  "Wedge the clay **four** times.",
  "Our bowl is red clay.",
  "Our bowl is white clay.",
];
const ADA = "Ada Lovelace invented the wheel.";
const ALL = { choices: { check: ["all"] } };

const remark = (kind: string, claim: string, quotation = "") => ({
  kind,
  claim,
  quotation,
  why: "It is not so.",
});

/** Its lessons have the claims above in them, and its checks answer with the remarks for each title. */
async function planted(studio: Studio, files: Files, remarks: Record<string, object[]>) {
  studio.fake.script((request) => {
    const title = /"(.*?)"/.exec(request.subject)?.[1] ?? "";
    const claims = title === "Wedging" ? `${FOUR} ${RED} ${ADA}` : WHITE;
    if (kindOf(request.subject) === "lesson") return { text: `${courseAnswer(request)}\n${claims}\n` };
    return kindOf(request.subject) === "facts"
      ? { text: JSON.stringify({ findings: remarks[title] ?? [] }) }
      : undefined;
  });
  const course = await studio.import(files);
  course.options = { ...course.options, factCheck: undefined };
  return course;
}

async function factsOf(course: TestCourse) {
  await course.sync();
  return factsView(course.studio.db, course.ref);
}
const statesOf = async (course: TestCourse) => (await factsOf(course)).lessons.map(({ state }) => state);
const checksAmong = (calls: string[]) => calls.filter((call) => call.startsWith("facts"));

test("findings are verified, hold through cleanup, fork and dismissal, and lapse with their passage", async ({
  studio,
}) => {
  const { db } = studio;
  const remarks = {
    Wedging: [
      remark("contradicted", "Wedge the clay four times.", "wedge the clay forty times"),
      remark("contradicted", ADA, "Nobody knows who invented the wheel."),
      remark("false", "A sentence that is not in the lesson."),
      remark("inconsistent", RED, WHITE),
    ],
    Pinching: [remark("inconsistent", WHITE, RED)],
  };
  const course = await planted(studio, { ...TWO, ...NOTES }, remarks);
  const [quote, without] = [await course.quote(), await course.quote({ options: { factCheck: false } })];
  expect(quote.checks).toEqual(["1.1", "1.2"]);
  expect(quote.estimate.factCheckUsd).toBeGreaterThan(0);
  expect(quote.estimate.factCheckUsd).toBeCloseTo((quote.estimateUsd ?? 0) - (without.estimateUsd ?? 0), 5);
  expect(checksAmong(await course.generate())).toEqual(["facts Pinching", "facts Wedging"]);

  await cleanUp(db, KINDS, { slugs: [course.ref.slug] }, PERSON);
  const { findings, lessons } = await factsOf(course);
  expect(findings).toMatchObject([
    {
      lesson: "1.1",
      kind: "contradicted",
      claim: FOUR,
      against: { where: "sources/notes.md, page 4", quotation: "Wedge the clay forty times" },
    },
    { lesson: "1.2", kind: "lessons", claim: WHITE, against: { where: "Lesson 1.1", quotation: RED } },
  ]);
  expect(lessons[0]).toMatchObject({ state: "checked", open: 1, note: expect.stringContaining("2 remarks") });
  expect(await validateCourse(db, course.ref)).toMatchObject({
    complete: true,
    disputed: ["Lesson 1.1", "Lesson 1.2"],
  });
  expect(JSON.stringify(await course.files())).not.toContain("It is not so.");
  expect(await course.generate(ALL)).toEqual([]);

  const end = (await course.checkpoints()).at(-1)?.number ?? 0;
  const fork = await factsView(db, await forkCourse(db, course.ref, PERSON, end, "copy"));
  expect(fork.findings.map(({ against }) => against?.where)).toEqual([
    "sources/notes.md, page 4",
    "Lesson 1.1",
  ]);

  // The edit makes the quiz stale, which a request for a check neither asks about nor writes.
  await dismissFindings(course.editor, [findings[0]?.id ?? ""], true);
  await course.replace(WEDGING, RED, WHITE);
  expect((await factsOf(course)).findings).toMatchObject([{ claim: FOUR, dismissedBy: PERSON }]);
  expect(await statesOf(course)).toEqual(["changed", "checked"]);
  remarks.Wedging = [remark("contradicted", "the clay four times", TRUTH)];
  expect(await course.generate(ALL)).toEqual(["facts Wedging"]);
  const [again] = (await factsOf(course)).findings;
  expect(again).toMatchObject({ claim: "the clay **four** times.", dismissedBy: PERSON });
  await dismissFindings(course.editor, [again?.id ?? ""], false);
  expect((await factsOf(course)).lessons).toMatchObject([{ open: 1 }, { open: 0 }]);
  expect(await db.prisma.auditEntry.count({ where: { action: { in: ["dismissed", "reopened"] } } })).toBe(2);

  await restoreCourse(db, course.ref, PERSON, end, { discardEdits: true });
  expect((await factsOf(course)).findings).toEqual(findings);

  const suggest = await fixesFor(db, course.ref, [findings[0]?.id ?? ""]);
  await course.generate({ choices: { suggest } }, "waiting");
  expect(studio.fake.requests.at(-1)?.prompt).toContain("It is not so.");
  expect(JSON.stringify(await db.prisma.run.findMany({ select: { input: true } }))).not.toContain(
    "It is not so.",
  );

  await course.write({ ".dogearignore": "notes.md" });
  expect(await statesOf(course)).toEqual(["unchecked", "unchecked"]);
  expect(
    await db.prisma.revision.count({ where: { kind: "findings", document: { workspaceId: course.ref.id } } }),
  ).toBe(0);
  expect(
    await db.prisma.step.count({ where: { key: { startsWith: "/facts:" }, output: { not: null } } }),
  ).toBe(0);
});

test("lessons only are checked by the next run, and a model that cannot check fails nothing", async ({
  studio,
}) => {
  const remarks = { Wedging: [remark("false", ADA)], Pinching: [{ kind: "nonsense" }] };
  const course = await planted(studio, TWO, remarks);
  expect(await course.generate({ options: { onlyLessons: true } })).toEqual([
    "lesson Pinching",
    "lesson Wedging",
  ]);
  expect(await statesOf(course)).toEqual(["unchecked", "unchecked"]);

  // The kill comes after the failure is on record, and so that is not paid for again either.
  studio.rig.crashAt("transaction:after-commit", { key: "findings:1.2" });
  await (await course.start({ options: { concurrency: 1 } })).ended();
  expect(await course.generate()).toEqual([]);
  expect(await factsOf(course)).toMatchObject({
    findings: [{ claim: ADA, label: "False, in the model's opinion", against: undefined }],
    lessons: [{ state: "checked" }, { state: "failed", note: expect.stringContaining("no answer") }],
  });
  expect(await course.quote()).toMatchObject({ complete: true });
  expect(await course.quote(ALL)).toMatchObject({ checks: ["1.2"], needsConfirmation: true });
  expect((await course.quote({ ...ALL, budgetUsd: 0.001 })).obstacle?.code).toBe("budget-too-small");
  await expect(course.quote({ choices: { check: ["9.9"] } })).rejects.toThrow('no lesson "9.9"');

  course.model = DEMO;
  await course.replace(WEDGING, RED, WHITE);
  await course.generate(ALL);
  expect(await statesOf(course)).toEqual(["simulated", "simulated"]);
  expect((await factsOf(course)).findings).toMatchObject([{ claim: ADA }]);
});

test("a person's long lesson is checked on request, all of it, in parts that fit a small context", async ({
  studio,
}) => {
  const steps = Array.from(
    { length: 200 },
    (_, index) => `In step ${index}, wedge the clay and press out the air.`,
  );
  const own = {
    [WEDGING]: `# Wedging\n\n${steps.join("\n\n")}\n\n${ADA}\n`,
    [PINCHING]: `# Pinching\n\n${WHITE}\n`,
  };
  const course = await planted(
    studio,
    { ...TWO, ...NOTES, ...own },
    { Wedging: [remark("unsupported", ADA)] },
  );
  course.model = { ...REAL, contextTokens: 4096 };
  expect((await course.quote()).checks).toEqual([]);

  expect(new Set(await course.generate({ choices: { check: ["1.1"] } }))).toEqual(new Set(["facts Wedging"]));
  const { requests } = studio.fake;
  expect(requests.length).toBeGreaterThan(2);
  for (const { system, prompt } of requests) expect((system + prompt).length / 4).toBeLessThan(4096);
  for (const { prompt } of requests) expect(prompt).toContain(TRUTH);
  for (const step of steps) expect(requests.some(({ prompt }) => prompt.includes(step))).toBe(true);
  expect(await factsOf(course)).toMatchObject({
    findings: [{ kind: "unsupported" }],
    lessons: [{ state: "checked" }, { state: "unchecked" }],
  });
  const kinds = (await listDocuments(studio.db.prisma, course.ref.id)).map(({ kind }) => kind);
  expect(kinds).not.toContain("quiz");
});

test("a check that runs out of room for its answer is shown less, and says so if that is not enough", async ({
  studio,
}) => {
  const book = Array.from({ length: 300 }, (_, index) => `Wedge and pinch the clay, as in note ${index}.`);
  const course = await planted(
    studio,
    {
      ...TWO,
      "sources/book.md": book.join("\n\n"),
      [WEDGING]: `# Wedging\n\nWedge the clay. ${ADA}\n`,
      [PINCHING]: `# Pinching\n\nPinch the clay. ${ADA}\n`,
    },
    {
      Wedging: [{ ...remark("false", ADA), why: book.slice(0, 120).join(" ") }],
      Pinching: [{ ...remark("false", ADA), why: book.join(" ") }],
    },
  );
  course.model = { ...REAL, contextTokens: 4096 };
  await course.generate(ALL);
  expect(studio.fake.requests.find((each) => callOf(each) === "facts Wedging")?.stopReason).toBe(
    "max_tokens",
  );
  expect((await factsOf(course)).lessons).toMatchObject([
    { state: "checked", open: 1 },
    { state: "failed", note: expect.stringContaining("ran out of room") },
  ]);
});

test("an edit of a source outdates only the checks that were shown that passage", async ({ studio }) => {
  const part = (word: string) => `# ${word}\n\n${`${word} `.repeat(200)}\n\n`;
  const others = Array.from({ length: 30 }, (_, index) => part(`other${index}`));
  const course = await planted(
    studio,
    {
      ...TWO,
      "sources/book.md": [part("wedge"), ...others].join(""),
      [WEDGING]: "# Wedging\n\nNow wedge it.\n",
      [PINCHING]: "# Pinching\n\nUse a thumb.\n",
    },
    {},
  );
  await course.generate(ALL);
  await course.replace("sources/book.md", "wedge wedge", "wedge twice");
  expect(await statesOf(course)).toEqual(["sources-changed", "checked"]);
  expect((await course.quote(ALL)).checks).toEqual(["1.1"]);
  expect((await course.quote({ choices: { check: ["1.2"] } })).checks).toEqual(["1.2"]);
  await course.write({ "sources/new.md": TRUTH });
  expect(await statesOf(course)).toEqual(["sources-changed", "sources-changed"]);
});

test("a check during a pause buys nothing else and keeps the draft, and can quote the blueprint", async ({
  studio,
}) => {
  const blueprint = `example: One bowl.\ncards:\n  - lesson: "1.1"\n    title: Wedging\n    after: ${WHITE}\n`;
  const course = await planted(studio, { ...TWO, "blueprint.yaml": blueprint }, {});
  await course.pauseDuring("lesson Pinching");
  await course.write({ [WEDGING]: `${await course.read(WEDGING)}\n${RED}\n` });
  const findings = [remark("inconsistent", RED, WHITE)];
  studio.fake.script(({ subject }) =>
    kindOf(subject) === "facts" ? { text: JSON.stringify({ findings }) } : undefined,
  );

  expect(await course.generate(ALL, "waiting")).toEqual(["facts Wedging"]);
  expect((await factsOf(course)).findings).toMatchObject([
    { kind: "blueprint", against: { where: "The blueprint", quotation: WHITE } },
  ]);
  expect(await course.verdicts()).toMatchObject({ "1.2": "partial" });
  expect(await course.quote()).toMatchObject({ checks: ["1.2"], needsConfirmation: true });
  await course.replace("blueprint.yaml", WHITE, RED);
  expect((await factsOf(course)).findings).toEqual([]);
});

test("searches that are done while the quiz is being written give the check the same prompts", async ({
  studio,
}) => {
  const checkedLater = await studio.import({ ...TWO, ...NOTES });
  await checkedLater.generate();
  await checkedLater.generate(ALL);

  const course = await studio.import({ ...TWO, ...NOTES });
  course.options = { ...course.options, factCheck: undefined };
  const searched = deferred();
  const { searchAhead } = Exhibits.prototype;
  vi.spyOn(Exhibits.prototype, "searchAhead").mockImplementation(function (lessons) {
    searchAhead.call(this, lessons);
    searched.resolve();
  });
  studio.fake.script(({ subject }) =>
    kindOf(subject) === "quiz" ? { hold: { after: 0, until: searched.promise } } : undefined,
  );
  await course.generate();

  const prompts = studio.fake.requests
    .filter(({ subject }) => kindOf(subject) === "facts")
    .map(({ prompt }) => prompt);
  expect(prompts).toHaveLength(4);
  expect(prompts.slice(0, 2).sort()).toEqual(prompts.slice(2).sort());
  expect(prompts[0]).toContain(TRUTH);
});
