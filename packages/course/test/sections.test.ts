import { brotliDecompressSync } from "node:zlib";
import { parseBlueprint } from "@dogear/formats/blueprint";
import { addRevision, appendTo, listDocuments, textContent } from "@dogear/state";
import { courseAnswer } from "@dogear/testing/course-answers";
import { PERSON } from "@dogear/testing/rig";
import { describe, expect, test as plainTest } from "vitest";
import { stringify } from "yaml";
import {
  coverageView,
  decideSuggestion,
  forkCourse,
  listSuggestions,
  moveSections,
  purgeWithheld,
  restoreCourse,
} from "../src/index.ts";
import { movedByHand } from "../src/model/blueprint.ts";
import { placeFigures } from "../src/model/lesson-figures.ts";
import { exported } from "./support/exports.ts";
import { CLAY, PINCHING, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";
import { callOf, TestCourse } from "./support/test-course.ts";

const ONLY_LESSONS = { options: { onlyLessons: true } };
const UPDATE = { ...ONLY_LESSONS, choices: { drift: "update" as const } };

/** A section in which no other's words appear, so that neither a search nor a likeness ties two together. */
const part = (heading: string, word: string, sentences = 12) =>
  `## ${heading}\n\n${Array.from({ length: sentences }, (_, n) => `${word}${n} ${word.toUpperCase()}${n * 7}.`).join(" ")}\n\n`;

const NOTES = "sources/notes.md";
const SOURCES = {
  [NOTES]: [
    `<!-- page 1 -->\n\n${part("Air", "fold")}![A spiral](fig/spiral.svg)\n\n`,
    `<!-- page 2 -->\n\n${part("Walls", "thumb")}`,
    `<!-- page 3 -->\n\n${part("Glazing costs", "wage")}`,
    part("Tools", "sponge"),
  ].join(""),
  "sources/kiln.md": part("Shelves", "rack"),
  "sources/fig/spiral.svg": '<svg xmlns="http://www.w3.org/2000/svg"><circle r="7"/></svg>',
};

function blueprint(sections: Record<string, string[]>): string {
  const titles = { Wedging: "1.1", Pinching: "1.2", Drying: "2.1", Glazing: "2.2" };
  const cards = Object.entries(titles).map(([title, lesson]) => ({
    lesson,
    title,
    sections: sections[title] ?? [],
  }));
  return stringify({ cards });
}

const SHARED_OUT = {
  ...CLAY,
  ...SOURCES,
  "blueprint.yaml": blueprint({
    Wedging: ["notes.md#air"],
    Pinching: ["notes.md#walls"],
    Drying: ["kiln.md#shelves"],
  }),
};

function promptOf({ studio }: TestCourse, title: string): string {
  return studio.fake.requests.findLast((each) => callOf(each) === `lesson ${title}`)?.prompt ?? "";
}

async function staleOf(course: TestCourse): Promise<Record<string, string>> {
  const { items } = await course.quote(ONLY_LESSONS);
  return Object.fromEntries(
    items.filter(({ drift }) => drift).map(({ key, reasons }) => [key, reasons.join(" ")]),
  );
}

test("a lesson is given its own sections and figures, a person can move or bar them, and each is traced", async ({
  studio,
}) => {
  const course = await studio.import(SHARED_OUT);
  const standings = async () =>
    (await coverageView(studio.db, course.ref)).sections
      .filter(({ path }) => path === NOTES)
      .map(({ standing, lessons }) => lessons.map(({ id, role }) => `${id} ${role}`).join() || standing);
  expect(await standings()).toEqual(["1.1 assigned", "1.2 assigned", "2.2 found", "uncovered"]);

  await moveSections(course.editor, { sections: ["notes.md#glazing-costs"], to: "not-for-learners" });
  await expect(moveSections(course.editor, { sections: ["notes.md#x"], to: "1.1" })).rejects.toThrow(
    "no section notes.md#x",
  );
  studio.fake.script((request) =>
    callOf(request) === "lesson Wedging"
      ? { text: `${courseAnswer(request)}\n![Spiral](fig/spiral.svg)\n\n![Made up](chart.png)\n` }
      : undefined,
  );
  await course.generate(ONLY_LESSONS);
  studio.fake.script();
  expect(await standings()).toEqual(["1.1 assigned", "1.2 assigned", "not-for-learners", "uncovered"]);
  expect(promptOf(course, "Wedging")).toContain(part("Air", "fold").trim());
  expect(promptOf(course, "Wedging")).toContain("![A spiral](../sources/fig/spiral.svg)");
  expect(promptOf(course, "Wedging")).not.toContain("thumb");
  expect(JSON.stringify(studio.fake.requests)).not.toContain("wage0");
  expect((await course.read(WEDGING)).match(/!\[.*/g)).toEqual(["![Spiral](../sources/fig/spiral.svg)"]);
  expect(String((await exported(course, "html")).bytes)).toMatch(/<img [^>]*data:image\/svg/);
  expect((await course.document("1.2")).given).toMatchObject([
    { path: NOTES, place: "page 2", heading: "Walls" },
  ]);

  await moveSections(course.editor, { sections: ["notes.md#walls"], to: "2.2" });
  await moveSections(course.editor, { sections: ["sources/kiln.md"], to: "not-for-learners" });
  expect(await staleOf(course)).toEqual({
    "1.2": "A section was moved out of this lesson: sources/notes.md, page 2: Walls.",
    "2.1": "A section is now not for learners: sources/kiln.md: Shelves.",
    "2.2": "A section was moved to this lesson: sources/notes.md, page 2: Walls.",
  });
  await course.generate(
    {
      ...ONLY_LESSONS,
      choices: { drift: "update", only: ["2.1"], rewrite: ["2.1"], instruction: "Be brief." },
    },
    "waiting",
  );
  expect(await staleOf(course)).toHaveProperty(["2.1"]);
  expect(await course.generate({ ...ONLY_LESSONS, choices: { drift: "keep" } })).toEqual([]);
  expect(await staleOf(course)).toEqual({});
});

test("a changed source is drift for the lessons that were given that part, and for no others", async ({
  studio,
}) => {
  const course = await studio.import(SHARED_OUT);
  await moveSections(course.editor, { sections: ["notes.md#glazing-costs"], to: "not-for-learners" });
  await course.generate(ONLY_LESSONS);

  const written = (await course.checkpoints()).at(-1)?.number ?? 0;

  // A newer reader makes other words of the same bytes.
  const text = (await listDocuments(studio.db.prisma, course.ref.id)).find(
    ({ kind, path }) => kind === "source-text" && path === "sources/kiln.md",
  );
  const content = await textContent(part("On shelves", "rack").replace("rack3", "| rack3 |"));
  await appendTo(
    studio.db,
    { workspaceId: course.ref.id, actor: PERSON },
    async (log) => text && addRevision(log, { ...text, content }),
  );
  expect((await course.document("2.1")).given).toMatchObject([{ heading: "On shelves", since: undefined }]);

  // A new name, new headings, a page before, new line ends, an edit that nobody was given, and a new source.
  const renamed = `<!-- page 0 -->\n\n${part("Preface", "hello")}${SOURCES[NOTES]}`
    .replace("## Walls", "## Even walls")
    .replace("## Glazing costs\n\n", "## Glazing prices\n\nAll in euros. ")
    .replace("sponge3", "brush3")
    .replaceAll("\n", "\r\n");
  await course.remove(NOTES);
  await course.write({ "sources/book.md": renamed, "sources/new.md": part("Wedging more", "slam") });
  expect(await staleOf(course)).toEqual({});

  await course.replace("sources/book.md", "thumb4", "finger4");
  const { items } = await course.quote(ONLY_LESSONS);
  expect(items.filter(({ drift }) => drift)).toMatchObject([
    {
      key: "1.2",
      changes: [{ before: expect.stringContaining("thumb4"), after: expect.stringContaining("finger4") }],
    },
  ]);
  await course.generate({ ...UPDATE, choices: { drift: "update", rewrite: ["2.2"] } });
  expect(JSON.stringify(studio.fake.requests.slice(4))).toContain("finger4");
  expect(await course.read("blueprint.yaml")).toContain("book.md#glazing-prices");
  expect(JSON.stringify(studio.fake.requests)).not.toContain("wage0");
  expect(await staleOf(course)).toEqual({});

  const checkpoint = (await course.checkpoints()).at(-1)?.number ?? 0;
  const fork = await forkCourse(studio.db, course.ref, PERSON, checkpoint, "copy");
  expect(await staleOf(new TestCourse(studio, fork))).toEqual({});
  await restoreCourse(studio.db, course.ref, PERSON, written, { discardEdits: false });
  // That brings back the earlier lessons, and the file that they were written from.
  expect(await staleOf(course)).toEqual({});
  await course.remove(NOTES);
  expect(Object.keys(await staleOf(course))).toEqual(["1.2"]);

  await course.write({ [WEDGING]: `${await course.read(WEDGING)}\nA line of my own.\n` });
  await course.replace("sources/book.md", "fold4", "press4");
  await course.generate(UPDATE);
  await course.replace("sources/book.md", "brush3", "broom3");
  const [suggestion] = await listSuggestions(studio.db, course.ref);
  await decideSuggestion(course.editor, { suggestionId: suggestion?.suggestionId ?? "", accept: [] });
  expect(await staleOf(course)).toEqual({});
});

test("a fact that is corrected in a heading is drift, and a blueprint that is drawn again is not, and keeps what was barred", async ({
  studio,
}) => {
  const course = await studio.import({ ...SHARED_OUT, "sources/kiln.md": part("2. Dry for 3 days", "rack") });
  await moveSections(course.editor, { sections: ["sources/kiln.md"], to: "2.1" });
  await moveSections(course.editor, { sections: ["notes.md#glazing-costs"], to: "not-for-learners" });
  await course.generate(ONLY_LESSONS);
  await course.remove("blueprint.yaml");
  await course.generate({ choices: { only: ["blueprint"] } }, "waiting");
  expect(JSON.stringify(studio.fake.requests)).not.toContain("wage0");
  expect(await course.read("blueprint.yaml")).toContain("notForLearners:\n  - notes.md#glazing-costs");

  const strayNotes = async () =>
    (await course.quote()).limitNotes.filter((note) => note.includes("no such section"));
  expect(await strayNotes()).toEqual([]);
  await course.replace("blueprint.yaml", "notes.md#glazing-costs", "notes.md#glasing-costs");
  expect(await strayNotes()).toEqual([
    expect.stringContaining("marks notes.md#glasing-costs as not for learners"),
  ]);
  await course.replace("blueprint.yaml", "notes.md#glasing-costs", "notes.md#glazing-costs");

  await course.replace("sources/kiln.md", "## 2. Dry", "### 3. dry");
  expect(await staleOf(course)).toEqual({});
  await course.replace("sources/kiln.md", "3 days", "7 days");
  expect(Object.keys(await staleOf(course))).toEqual(["2.1"]);
});

test("nothing of a private file is left in what its lessons record, in their warnings, or in the blueprint", async ({
  studio,
}) => {
  const course = await studio.import({ ...CLAY, ...SOURCES });
  const given = [["notes.md#air"], ["notes.md#walls"], ["kiln.md#shelves", "notes.md#tools"], []];
  const cards = given.map((sections) => ({ teaches: ["Clay"], sections }));
  studio.fake.script((request) =>
    callOf(request).startsWith("blueprint") ? { text: JSON.stringify({ cards }) } : undefined,
  );
  await course.generate({ choices: { only: ["blueprint"] } }, "waiting");
  await course.generate(ONLY_LESSONS);
  const drawn = await course.read("blueprint.yaml");
  expect(drawn).toContain("- kiln.md#shelves");
  await course.write({ "blueprint.yaml": `${drawn}oops: [kiln.md#shelves` });
  await course.sync();
  await course.write({ "blueprint.yaml": `${drawn}# See kiln.md#shelves\n` });
  await course.write({ ".dogearignore": "sources/kiln.md\n" });
  await course.sync();
  expect(await purgeWithheld(studio.db, [{ slug: course.ref.slug, path: "sources/kiln.md" }], PERSON)).toBe(
    1,
  );
  expect(await staleOf(course)).toEqual({ "2.1": "A source is no longer among the material." });
  const shown = [
    await course.quote(),
    await coverageView(studio.db, course.ref),
    (await course.document("2.1")).given,
  ];
  const { prisma } = studio.db;
  const steps = await prisma.step.findMany();
  const stored = [
    ...(await prisma.revision.findMany()),
    ...steps.map((step) => ({ ...step, content: step.output })),
  ];
  const records = stored.map(({ content, codec, provenance }) => [
    provenance,
    content && String(codec === "brotli" ? brotliDecompressSync(content) : Buffer.from(content)),
  ]);
  await course.sync();
  const file = await course.read("blueprint.yaml");
  expect(JSON.stringify([shown, records, file])).not.toMatch(/rack0|shelves|kiln\.md/i);
  expect(file).toContain("sections:\n      - notes.md#tools\n");
  expect(parseBlueprint(file, "").cards.filter(movedByHand)).toEqual([]);
});

test("a draft that was begun from a section that has changed is dropped, and any other is continued", async ({
  studio,
}) => {
  const course = await studio.import(SHARED_OUT);
  await course.pauseDuring("lesson Wedging", ONLY_LESSONS);
  await course.replace(NOTES, "thumb4", "finger4");
  expect(await course.verdicts()).toMatchObject({ "1.1": "partial" });
  await course.replace(NOTES, "fold4", "press4");
  expect((await course.quote()).items[0]).toMatchObject({ verdict: "new", losesDraft: true });
  await course.write({ [PINCHING]: "# Pinching\n\nMy own.\n" });
  await course.generate({ choices: { suggest: [{ lesson: "1.2", instruction: "Add a tip." }] } }, "waiting");
  expect((await course.quote()).items[0]).toMatchObject({ verdict: "new", losesDraft: true });
  await course.generate();
  expect(promptOf(course, "Wedging")).not.toContain("<written_so_far>");
  expect(await staleOf(course)).toEqual({});
});

test("the price follows the assigned sections, and what a small context has no room for is said", async ({
  studio,
}) => {
  const long = Array.from({ length: 20 }, (_, n) => part(`Step ${n}`, `word${n}x`, 100)).join("");
  const course = await studio.import({ ...SHARED_OUT, "sources/long.md": long });
  const priceOf = async () =>
    (await course.quote(ONLY_LESSONS)).items.map(({ estimateUsd }) => estimateUsd ?? 0);
  const [before = 0, other] = await priceOf();
  await moveSections(course.editor, { sections: ["sources/long.md"], to: "1.1" });
  const [after = 0, less] = await priceOf();
  expect(after - before).toBeGreaterThan((long.length / 6) * 3e-6);
  // A search can no longer find those sections for another lesson.
  expect(less).toBeLessThan(other ?? 0);

  course.model = { ...course.model, contextTokens: 12_000 };
  expect((await course.quote(ONLY_LESSONS)).limitNotes.join()).toMatch(/no room for all .* lesson 1\.1/);
  await course.generate(ONLY_LESSONS);
  const given = (await course.document("1.1")).given?.filter(({ path }) => path === "sources/long.md") ?? [];
  const whole = given.map((_, n) =>
    promptOf(course, "Wedging").includes(part(`Step ${n}`, `word${n}x`, 100).trim()),
  );
  expect(given.map(({ role }) => role === "assigned")).toEqual(whole);
  expect(new Set(whole)).toEqual(new Set([true, false]));
  expect((await course.quote(ONLY_LESSONS)).items[0]?.notes.join()).toContain("did not fit");
  expect(await staleOf(course)).toEqual({});
});

describe("a model's link to a figure", () => {
  const place = (text: string) =>
    placeFigures(text, "lessons/one/a.md", ["sources/my fig (1).png"], (link) => link === "own.png");
  plainTest.each([
    ["![A](<sources/my fig (1).png>){width=40%}", "![A](../../sources/my%20fig%20%281%29.png)"],
    ["![A](fig/my%20fig%20%281%29.png)", "![A](../../sources/my%20fig%20%281%29.png)"],
    ["See ![A](made-up.png)", "See "],
  ])("is made right or taken out: %s", (written, placed) => expect(place(written)).toBe(placed));

  plainTest("stays in code, and where it is the course's own or on the web", () => {
    const text = "```md\n![A](x.png)\n```\n\n`![A](x.png)` ![A](own.png) ![A](https://example.org/x.png)";
    expect(place(text)).toBe(text);
  });

  plainTest("stays in code after a line that only looks like its end", () => {
    const text = "```\n```markdown\n![A](x.png)\n```\n";
    expect(place(`${text}![A](x.png)`)).toBe(text);
  });
});
