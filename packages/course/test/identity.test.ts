import type { OutlineEdit } from "@dogear/formats/curriculum/edit";
import { addRevision, appendTo, deferred, listDocuments, textContent } from "@dogear/state";
import { strFromU8, unzipSync } from "fflate";
import { describe, expect } from "vitest";
import { stringify } from "yaml";
import {
  bringBack,
  forkCourse,
  restoreCourse,
  restoreVersion,
  saveOutline,
  saveText,
  sayWhichIsWhich,
} from "../src/index.ts";
import { exported } from "./support/exports.ts";
import { BRIEF, CLAY, curriculum, type Outline } from "./support/files.ts";
import type { Studio } from "./support/studio.ts";
import { test } from "./support/studio.ts";
import { callOf, TestCourse } from "./support/test-course.ts";

const KEEP = { choices: { drift: "keep" } } as const;
const UPDATE = { choices: { drift: "update" } } as const;

const [WEDGE, PINCH, COIL] = ["Wedging clay", "Pinching a bowl", "Coiling tall jars"];
const FIRING = ["Drying", "Glazing"];
const POTS = { Shaping: [WEDGE, PINCH, COIL], Firing: FIRING };

const DRAFT = JSON.stringify({
  title: "Wheels",
  modules: [
    {
      title: "The wheel",
      description: "Round pots.",
      lessons: [{ title: "Throwing", objectives: ["Spin"], keyConcepts: ["Speed"], durationMinutes: 10 }],
    },
  ],
});

const quiz = (title: string) =>
  stringify({ title, questions: [{ question: "Why?", options: [{ text: "Air", correct: true }, "Luck"] }] });

/** Every lesson and quiz is a person's, and says which it is. */
function imported(studio: Studio, outline: Outline = POTS) {
  const files = Object.entries(outline).flatMap(([module, lessons], at) => [
    [`assessments/quiz-${at + 1}.yaml`, quiz(module)],
    ...lessons.map((title, index) => [`lessons/${at + 1}.${index + 1}.md`, `# ${title}\n\nOn ${title}.\n`]),
  ]);
  const project = { "assessments/final-project.md": "Make a pot.\n" };
  return studio.import({
    ...CLAY,
    "curriculum.yaml": curriculum(outline),
    ...project,
    ...Object.fromEntries(files),
  });
}

async function textOf(course: TestCourse, key: string) {
  const { text, quiz } = await course.document(key);
  return quiz?.title ?? /On (.*)\./.exec(text ?? "")?.[1];
}

async function questions(course: TestCourse, request = {}) {
  const open = (await course.quote(request)).doubts.questions.filter(({ open }) => open);
  return Object.fromEntries(open.map(({ key, guess }) => [key, guess?.title]));
}

type Rows = [module: number | null, title: string, ...lessons: [from: string | null, title: string][]][];

async function editOutline(course: TestCourse, rows: Rows) {
  const modules: OutlineEdit["modules"] = rows.map(([from, title, ...lessons]) => ({
    from,
    title,
    lessons: lessons.map(([from, title]) => ({ from, title })),
  }));
  await saveOutline(course.editor, (await course.document("curriculum")).base, { modules });
}

function editText(course: TestCourse, rows: Rows) {
  return course.outline(
    Object.fromEntries(rows.map(([, title, ...lessons]) => [title, lessons.map((each) => each[1])])),
  );
}

const MODULE_2: Rows[number] = [1, "Firing", ["2.1", "Drying"], ["2.2", "Glazing"]];

describe.for([
  ["the outline editor", editOutline],
  ["an edit of the text", editText],
] as const)("after %s", ([, edit]) => {
  test("a reworded lesson that takes a removed one's number keeps its own text", async ({ studio }) => {
    const course = await imported(studio);
    await edit(course, [[0, "Shaping", ["1.1", WEDGE], ["1.3", "How to coil a tall jar"]], MODULE_2]);
    expect(await course.generate(KEEP)).toEqual([]);
    expect(await textOf(course, "1.2")).toBe(COIL);
    expect((await course.view()).removed).toMatchObject([{ id: "1.2", title: PINCH, byPerson: true }]);
  });

  test("a person's lesson that is reworded and moved is neither dropped nor paid for", async ({ studio }) => {
    const course = await imported(studio);
    await edit(course, [
      [0, "Shaping", ["1.1", WEDGE], ["1.2", PINCH]],
      [...MODULE_2, ["1.3", "Coiling big jars"]],
    ]);
    expect(await course.generate(UPDATE)).toEqual([]);
    expect(await textOf(course, "2.3")).toBe(COIL);
  });

  test("a retitled module that takes a deleted one's number keeps its own quiz", async ({ studio }) => {
    const course = await imported(studio);
    await edit(course, [[1, "The kiln", ["2.1", "Drying"], ["2.2", "Glazing"]]]);
    expect(await course.generate(KEEP)).toEqual([]);
    expect(await textOf(course, "quiz:1")).toBe("Firing");
  });
});

describe("the outline editor", () => {
  test("writes a new subject that replaces a person's lesson, and asks nothing", async ({ studio }) => {
    const course = await imported(studio);
    await editOutline(course, [
      [0, "Shaping", ["1.1", "Kneading"], [null, "Throwing"], ["1.3", COIL]],
      MODULE_2,
    ]);
    expect(await course.generate(KEEP)).toEqual(["lesson Throwing"]);
    expect(await textOf(course, "1.1")).toBe(WEDGE);
  });

  test("a lesson that is retitled while it is being written lands in its row", async ({ studio }) => {
    const course = await studio.import();
    const release = deferred();
    studio.fake.script(() => ({ hold: { after: 0, until: release.promise } }));
    const run = await course.start({ options: { onlyLessons: true } });
    await studio.fake.waitFor(() => true);
    const { documentId } = await course.document("1.2");
    await editOutline(course, [[0, "Shaping", ["1.2", "Thumb pots"]], MODULE_2]);
    release.resolve();
    await run.ended();
    expect(await course.document("1.1")).toMatchObject({
      documentId,
      text: expect.stringContaining("Pinching"),
    });
  });

  test("its word outlasts a fork, a restore and a return to an earlier version", async ({ studio }) => {
    const course = await studio.finished();
    const [first, pinching] = [await course.document("curriculum"), (await course.document("1.2")).text];
    await editOutline(course, [[0, "Shaping", ["1.2", "Wedging"], [null, "Throwing"]], MODULE_2]);
    await course.generate(KEEP);

    const ref = await forkCourse(studio.db, course.ref, "Ana", await course.checkpoint("Lesson 1.2"), "copy");
    const fork = new TestCourse(studio, ref);
    expect((await fork.document("1.1")).text).toBe(pinching);
    expect((await fork.document("1.2")).text).toContain("Throwing");

    await restoreCourse(studio.db, course.ref, "Ana", await course.checkpoint("The final project"), {
      discardEdits: false,
    });
    expect((await course.document("1.1")).text).toBe(pinching);
    await restoreVersion(course.editor, await course.document("curriculum"), first.base);
    expect((await course.document("1.2")).text).toBe(pinching);
  });
});

describe("in doubt", () => {
  test("a new subject at a person's number is asked about, once, and then written", async ({ studio }) => {
    const course = await imported(studio);
    await course.outline({ ...POTS, Shaping: [WEDGE, "Throwing", COIL] });
    for (const request of [KEEP, UPDATE]) {
      expect(await questions(course, request)).toEqual({ "1.2": PINCH });
      await expect(course.start(request)).rejects.toMatchObject({ kind: "drift" });
    }
    expect(await course.document("1.2")).toMatchObject({ title: PINCH, mayBe: "Throwing" });
    const { bytes } = await exported(course, "html");
    expect(bytes.toString()).not.toContain("Throwing");

    await sayWhichIsWhich(course.editor, { new: ["1.2"] });
    await sayWhichIsWhich(course.editor, { new: ["1.2"] });
    await course.outline({ ...POTS, Shaping: ["Throwing", WEDGE, COIL] });
    expect(await course.generate(KEEP)).toEqual(["lesson Throwing"]);
    expect((await course.view()).removed).toMatchObject([{ title: PINCH }]);
  });

  test("an answer holds when the folder goes back to an older curriculum and returns", async ({ studio }) => {
    const course = await imported(studio);
    const edited = { ...POTS, Shaping: ["Kneading", "Throwing", COIL] };
    await course.outline(edited);
    await sayWhichIsWhich(course.editor, { same: ["1.1"], new: ["1.2"] });
    await course.outline(POTS);
    expect(await course.quote()).toMatchObject({ drift: false, complete: true });
    await course.outline(edited);
    expect(await course.generate(KEEP)).toEqual(["lesson Throwing"]);
    expect(await textOf(course, "1.1")).toBe(WEDGE);
  });

  test("the curriculum that a course came with knows its lessons, though they were kept under other titles", async ({
    studio,
  }) => {
    const course = await imported(studio);
    await course.outline({ ...POTS, Shaping: ["Kneading", PINCH, COIL] });
    await course.sync();
    await sayWhichIsWhich(course.editor, { same: ["1.1"] });
    await course.generate(KEEP);
    await course.outline(POTS);
    expect(await course.generate(KEEP)).toEqual([]);
    expect(await textOf(course, "1.1")).toBe(WEDGE);
  });

  test("a question outlasts further edits, and an answer can name any spare text", async ({ studio }) => {
    const course = await imported(studio);
    await course.outline({ ...POTS, Shaping: [WEDGE, "Snakes"] });
    await course.sync();
    await course.outline({ ...POTS, Shaping: ["Snakes", WEDGE] });
    expect(await questions(course)).toEqual({ "1.1": undefined });
    await expect(sayWhichIsWhich(course.editor, { same: ["1.1"] })).rejects.toMatchObject({
      hint: expect.stringContaining(`1.3 "${COIL}"`),
    });
    await sayWhichIsWhich(course.editor, { same: ["1.1=1.3"] });
    expect(await course.generate(KEEP)).toEqual([]);
    expect(await textOf(course, "1.1")).toBe(COIL);
  });

  test("one answer covers a whole course that was retitled", async ({ studio }) => {
    const course = await imported(studio);
    await course.outline({ Modelar: ["Amassar", "Beliscar", "Rolinhos"], Queimar: ["Secar", "Vidrar"] });
    expect(Object.keys(await questions(course))).toHaveLength(5 + 2);
    await sayWhichIsWhich(course.editor, { same: ["all"] });
    expect(await course.generate(KEEP)).toEqual([]);
    expect([await textOf(course, "2.1"), await textOf(course, "quiz:2")]).toEqual(["Drying", "Firing"]);
  });

  test("a word that two titles share by chance does not cross their texts", async ({ studio }) => {
    const course = await imported(studio);
    await course.outline({
      Shaping: ["Kneading", "Thumb pots", "Snakes"],
      Firing: ["Why wet jars crack", "Colour"],
    });
    expect(await questions(course)).toEqual({
      "1.1": WEDGE,
      "1.2": PINCH,
      "1.3": COIL,
      "2.1": "Drying",
      "2.2": "Glazing",
    });
  });

  test("the rest of an entry shows what a title does not, but boilerplate shows nothing", async ({
    studio,
  }) => {
    const entry = (title: string, goal: string) => ({
      title,
      format: "A video with a worksheet and a task",
      goal,
    });
    const write = (...lessons: object[]) => ({
      "curriculum.yaml": stringify({ modules: [{ title: "Shaping", lessons }] }),
    });
    const [air, walls] = [
      "Press trapped air out by folding forty times",
      "Raise even walls from rolled ropes",
    ];
    const course = await studio.import({
      ...write(
        entry("Wedging", air),
        entry("Pinching", "Open a ball with one thumb, turning slowly"),
        entry("Coiling", walls),
      ),
      "lessons/1.2.md": "On pinching.\n",
      "lessons/1.3.md": "On coiling.\n",
    });
    await course.write(
      write(
        entry("Snakes", walls),
        entry("Wedging", air),
        entry("Throwing", "Centre a lump on a spinning wheel"),
      ),
    );
    expect(await textOf(course, "1.1")).toBe("coiling");
    expect(await questions(course)).toEqual({ "1.3": "Pinching" });
  });

  test("lessons of one title are told apart by their modules, not their numbers", async ({ studio }) => {
    const course = await imported(studio, { Shaping: ["Wedging", "Review"], Firing: ["Drying", "Review"] });
    const { documentId } = await course.document("2.2");
    await course.outline({ "The kiln": ["Drying", "Review"] });
    expect(await questions(course)).toEqual({});
    expect(await course.document("1.2")).toMatchObject({ documentId });
  });

  test("a title that only shares its frame is a question", async ({ studio }) => {
    const course = await imported(studio, { Clay: ["Introduction to glazing", "Drying"] });
    await course.outline({ Clay: ["Introduction to firing", "Drying"] });
    expect(await questions(course)).toEqual({ "1.1": "Introduction to glazing" });
  });
});

describe("with no record, as release 0.1.0 left a course", () => {
  async function storeUnrecorded(course: TestCourse, outline: Outline, revision = {}) {
    const { db } = course.studio;
    const head = (await listDocuments(db.prisma, course.ref.id)).find(({ kind }) => kind === "curriculum");
    const content = await textContent(curriculum(outline));
    await appendTo(db, { workspaceId: course.ref.id, actor: "Ana" }, (log) =>
      addRevision(log, { ...head, content, origin: "person", ...revision }),
    );
  }

  test("a reworded lesson and a retitled module are paired as they were, and not asked about", async ({
    studio,
  }) => {
    const course = await imported(studio);
    await storeUnrecorded(course, { Forming: [WEDGE, "Pinching small bowls", COIL], Firing: FIRING });
    expect(await course.verdicts()).toEqual({ "1.2": "stale", "quiz:1": "stale" });
    await course.replace("curriculum.yaml", "Glazing", "Glazing pots");
    expect(await course.generate(KEEP)).toEqual([]);
    expect([await textOf(course, "1.2"), await textOf(course, "quiz:1")]).toEqual([PINCH, "Shaping"]);
  });

  test.for([
    ["an edit", {}],
    ["a restore", { copyOf: 1 }],
  ] as const)(
    "a text that %s left with only its number is asked about, not dropped",
    async ([, how], { studio }) => {
      const course = await imported(studio);
      await storeUnrecorded(course, { Shaping: [WEDGE, "Thumb pots", COIL], Firing: FIRING }, how);
      expect(await course.verdicts()).toEqual({ "1.2": "stale", "quiz:1": "stale" });
      expect(await questions(course, KEEP)).toEqual({ "1.2": PINCH });
      await sayWhichIsWhich(course.editor, { same: ["all"] });
      expect(await course.generate(KEEP)).toEqual([]);
      expect(await textOf(course, "1.2")).toBe(PINCH);
    },
  );

  test("a quiz on other lessons is not kept for a module that has only its number", async ({ studio }) => {
    const course = await imported(studio);
    await storeUnrecorded(course, { "The kiln": FIRING });
    expect(await questions(course, KEEP)).toEqual({ "quiz:1": "Shaping" });
  });

  test("a new draft is not approved by itself over a person's lesson", async ({ studio }) => {
    const course = await studio.import({ "COURSE-BRIEF.md": BRIEF });
    await course.generate({}, "waiting");
    await saveText(course.editor, await course.document("1.1"), "On my own.\n");
    studio.fake.script((request) => (callOf(request) === "curriculum" ? { text: DRAFT } : undefined));
    const redraft = { choices: { redraft: "Another subject" }, options: { autoApprove: true } };
    expect(await course.generate(redraft, "waiting")).toEqual(["curriculum"]);
    expect(Object.keys(await questions(course))).toEqual(["1.1"]);
    await sayWhichIsWhich(course.editor, { new: ["all"] });
    expect(await course.generate({ ...KEEP, approve: true })).toContain("lesson Throwing");
  });
});

describe("coming back, free", () => {
  test("a removed lesson returns to its place with its entry and its text", async ({ studio }) => {
    const lessons = [
      { title: "Wedging" },
      { title: "Pinching", minutes: 15, goals: ["Open a ball, slowly", "Why: walls"] },
      "Coiling",
    ];
    const whole = {
      modules: [
        { title: "Shaping", lessons },
        { title: "Firing", lessons: ["Drying"] },
      ],
    };
    const course = await studio.finished({ "COURSE-BRIEF.md": BRIEF, "curriculum.yaml": stringify(whole) });
    await saveText(course.editor, await course.document("1.2"), "On my own.\n");
    await course.write({
      "curriculum.yaml": stringify({ modules: [{ title: "Forming", lessons: [lessons[0], "Coiling"] }] }),
    });
    await course.generate(KEEP);

    expect(await bringBack(course.editor, ["pinching", "2.1"])).toHaveLength(2);
    const view = await course.view();
    expect(view.lessons.map(({ title, done, moduleIndex }) => [moduleIndex, title, done])).toEqual([
      [0, "Wedging", true],
      [0, "Pinching", true],
      [0, "Coiling", true],
      [1, "Drying", true],
    ]);
    expect(view.removed).toEqual([]);
    expect(await course.verdicts({ options: { onlyLessons: true } })).toEqual({
      "1.2": "edited",
      "1.3": "moved",
    });
    await bringBack(course.editor, ["missing"]);
    expect(await course.generate(KEEP)).toEqual([]);
    expect(await textOf(course, "1.2")).toBe("my own");
  });

  test("its comments and prerequisites return with it, under today's numbers, and so does its module", async ({
    studio,
  }) => {
    const text = `modules:
  - title: Shaping
    lessons:
      - id: "1.1"
        title: Wedging
      - id: "1.2"
        title: Pinching
      # Film this one twice.
      - id: "1.3"
        title: Coiling # the long one
        prerequisites: ["1.1", "1.2"]
  - title: Firing
    description: Heat, slowly.
    lessons:
      - id: "2.1"
        title: Drying
`;
    const course = await studio.import({
      "curriculum.yaml": text,
      "lessons/1.3.md": "On coiling.\n",
      "lessons/2.1.md": "On drying.\n",
    });
    await editOutline(course, [[0, "Shaping", ["1.2", "Pinching"]]]);
    await bringBack(course.editor, ["Coiling", "Drying"]);
    expect(await course.read("curriculum.yaml")).toBe(
      text
        .replace(/ +- id: "1.1"\n.*\n/, "")
        .replace('id: "1.2"', 'id: "1.1"')
        .replace('id: "1.3"', 'id: "1.2"')
        .replace('["1.1", "1.2"]', '["1.1"]'),
    );
  });

  test("its details return though the file has since been written another way", async ({ studio }) => {
    const lessons = [{ title: "Wedging" }, { title: "Coiling", goal: "Tall jars" }];
    const course = await studio.import({
      "curriculum.yaml": stringify({ modules: [{ title: "Shaping", lessons }] }),
      "lessons/1.2.md": "On coiling.\n",
    });
    await course.write({
      "curriculum.yaml": "modules:\n  - title: Shaping\n    lessons:\n      1.1: Wedging\n",
    });
    await bringBack(course.editor, ["Coiling"]);
    expect(await course.read("curriculum.yaml")).toContain("goal: Tall jars");
    expect(await course.quote()).toMatchObject({ drift: false });
  });

  test("a plan that would buy a missing lesson offers its old text, unless a rewrite was asked for", async ({
    studio,
  }) => {
    const course = await imported(studio);
    await course.remove("lessons/1.1.md");
    await course.write({ "lessons/1.2.md": "" });
    const offered = async (request = {}) =>
      (await course.quote(request)).items.flatMap(({ key, oldText }) => (oldText ? key : []));
    expect(await offered()).toEqual(["1.1", "1.2"]);
    expect(await offered({ choices: { rewrite: ["1.1"] } })).toEqual(["1.2"]);

    await bringBack(course.editor, ["missing"]);
    expect(await course.quote()).toMatchObject({ complete: true, drift: false });
    expect(await course.read("lessons/1.1.md")).toContain(WEDGE);
    await expect(bringBack(course.editor, ["1.1"])).rejects.toMatchObject({ code: "nothing-to-bring-back" });
  });
});

test("the paid draft of a lesson that is replaced or removed is named as dropped", async ({ studio }) => {
  const course = await studio.import();
  await course.pauseDuring("lesson Pinching");
  const dropped = async () =>
    (await course.quote(KEEP)).items.flatMap(({ id, losesDraft }) => (losesDraft ? id : []));
  expect(await dropped()).toEqual([]);
  await editOutline(course, [[0, "Shaping", ["1.1", "Wedging"], [null, "Selling"]], MODULE_2]);
  expect(await dropped()).toEqual(["1.2"]);
  await editOutline(course, [[0, "Shaping", ["1.1", "Wedging"]], MODULE_2]);
  expect(await dropped()).toEqual(["1.2"]);
});

test("a broken quiz stops a run that has other things to write, unless that is only lessons", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    "assessments/quiz-1.yaml": "questions:\n  - question: [oops\n",
  });
  await expect(course.start()).rejects.toMatchObject({ code: "invalid-quiz" });
  expect(await course.generate({ options: { onlyLessons: true } })).toHaveLength(4);
  expect(await course.generate({ choices: { drift: "keep", rewrite: ["quiz:1"] } })).toContain(
    "quiz Shaping",
  );
});

test("a retitled lesson shows one title, in the reader and in every export", async ({ studio }) => {
  const text = '---\r\ntitle: "Pinching"\r\n---\r\n\r\n# Lesson 1.2: Pinching\r\n\r\nOpen the ball.\r\n';
  const course = await studio.import({ ...CLAY, "lessons/1.2-pinching.md": text });
  await editOutline(course, [[0, "Shaping", ["1.2", "Thumb pots"]]]);
  await course.generate({ ...KEEP, options: { onlyLessons: true } });
  await saveText(course.editor, await course.document("1.1"), text.replace("ball", "lump"));

  const { title, shownText } = await course.document("1.1");
  expect([title, shownText?.includes("# ")]).toEqual(["Thumb pots", false]);
  for (const format of ["html", "epub", "scorm", "zip"] as const) {
    const { bytes } = await exported(course, format);
    const files = format === "html" ? { bytes } : unzipSync(bytes);
    const all = Object.entries(files)
      .map(([path, content]) => path + strFromU8(content))
      .join();
    expect(all, format).toContain("Thumb pots");
    expect(all, format).toContain("Open the lump");
    expect(all, format).not.toMatch(/pinching/i);
  }
});

test("after a move alone there is nothing to write, and renaming the files is free", async ({ studio }) => {
  const course = await imported(studio);
  await course.outline({ ...POTS, Firing: FIRING.toReversed() });
  expect(await course.view()).toMatchObject({ hasWork: false, renumbered: 2, drift: undefined });
  expect(await course.tryStart()).toBeUndefined();
  expect(await course.view()).toMatchObject({ hasWork: false, renumbered: 0 });
});
