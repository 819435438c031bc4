import { deferred } from "@dogear/state";
import { describe, expect } from "vitest";
import { parse, stringify } from "yaml";
import { restoreVersion, revertToLastGood } from "../src/index.ts";
import { BRIEF, CLAY, curriculum, DRYING, GLAZING, OUTLINE, PINCHING, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";
import { removeRecoveryState } from "./support/tamper.ts";

const UPDATE = { choices: { drift: "update" } } as const;
const ONLY_LESSONS = { options: { onlyLessons: true } };

describe("an edit to the curriculum", () => {
  test("one lesson retitled: that lesson and its quiz, with a before, an after and a price", async ({
    studio,
  }) => {
    const course = await studio.finished();
    const paid = studio.fake.requests.length;
    await course.outline({ ...OUTLINE, Shaping: ["Wedging", "Coiling"] });
    expect(await course.verdicts()).toEqual({ "1.2": "stale", "quiz:1": "stale" });
    expect((await course.view()).drift).toBe("1 lesson is stale. 1 title is new: say which lesson is which.");

    const { items, estimateUsd } = await course.quote(UPDATE);
    const [lesson, quiz] = items.filter(({ write }) => write);
    expect(lesson?.changes).toEqual([{ input: "entry", before: "Pinching", after: "Coiling" }]);
    expect(estimateUsd).toBeGreaterThan(0);
    expect(estimateUsd).toBeCloseTo(Number(lesson?.estimateUsd) + Number(quiz?.estimateUsd), 6);
    expect(items[0]).toMatchObject({
      verdict: "keep",
      estimateUsd: 0,
      notes: [expect.stringContaining("around")],
    });
    expect(studio.fake.requests).toHaveLength(paid);

    expect(await course.generate(UPDATE)).toEqual(["lesson Coiling", "quiz Shaping"]);
    expect(await course.lessonPaths()).toEqual([WEDGING, "lessons/1.2-coiling.md", DRYING, GLAZING]);
    expect(await course.verdicts()).toEqual({});
  });

  test("of 22, sixteen retitled are all sixteen, and three added are three new", async ({ studio }) => {
    const titles = (count: number, word: string) =>
      Array.from({ length: count }, (_, index) => `${word} ${index}`);
    const outline = { Shaping: titles(16, "Pot"), Firing: titles(6, "Kiln") };
    const course = await studio.finished({ "curriculum.yaml": curriculum(outline) });

    await course.outline({ ...outline, Shaping: titles(16, "Bowl") });
    const sixteen = titles(16, "").map((_, index) => [`1.${index + 1}`, "stale"]);
    expect(await course.verdicts()).toEqual({ ...Object.fromEntries(sixteen), "quiz:1": "stale" });
    expect((await course.quote()).outlineDrift).toBeUndefined();

    await course.outline({ ...outline, Firing: titles(9, "Kiln") });
    expect(await course.verdicts()).toEqual({ "2.7": "new", "2.8": "new", "2.9": "new", "quiz:2": "stale" });
    expect((await course.view()).drift).toContain("expected 22, found 25");
    await expect(course.start()).rejects.toMatchObject({ kind: "drift" });
    expect(await course.generate(UPDATE)).toEqual([
      "lesson Kiln 6",
      "lesson Kiln 7",
      "lesson Kiln 8",
      "quiz Firing",
    ]);
  });

  test("one inserted at the front is new, and the rest move, free, with their files renamed", async ({
    studio,
  }) => {
    const course = await studio.finished();
    const before = await course.files();
    await course.outline({ ...OUTLINE, Shaping: ["Digging", "Wedging", "Pinching"] });
    expect(await course.verdicts()).toEqual({
      "1.1": "new",
      "1.2": "moved",
      "1.3": "moved",
      "quiz:1": "stale",
    });

    expect(await course.generate(UPDATE)).toEqual(["lesson Digging", "quiz Shaping"]);
    expect(await course.lessonPaths()).toHaveLength(5);
    expect(await course.files()).toMatchObject({
      "lessons/1.2-wedging.md": before[WEDGING],
      "lessons/1.3-pinching.md": before[PINCHING],
      "course-outline.md": expect.stringContaining("1.3-pinching.md"),
    });
  });

  test("files named by number alone each take the next one's name", async ({ studio }) => {
    const course = await studio.import({
      ...CLAY,
      "lessons/1.1.md": "Wedge.\n",
      "lessons/1.2.md": "Pinch.\n",
    });
    await course.outline({ Shaping: ["Digging", "Wedging", "Pinching"] });
    await course.generate({ ...ONLY_LESSONS, choices: { drift: "keep", rewrite: ["1.3"] } });
    expect(await course.lessonPaths()).toEqual([
      "lessons/1.1-digging.md",
      "lessons/1.2.md",
      "lessons/1.3.md",
    ]);
    expect(await course.read("lessons/1.2.md")).toBe("Wedge.\n");
  });

  test("modules that change places cost nothing, and their files are renamed with no run", async ({
    studio,
  }) => {
    const course = await studio.finished();
    await course.outline({ Firing: OUTLINE.Firing, Shaping: OUTLINE.Shaping });
    expect(Object.values(await course.verdicts())).toEqual(Array(6).fill("moved"));
    expect(await course.tryStart()).toBeUndefined();
    expect(Object.keys(await course.files())).toEqual(
      expect.arrayContaining(["assessments/quiz-1-firing.yaml", "lessons/2.1-wedging.md"]),
    );
    expect(await course.verdicts()).toEqual({});
  });

  test("one removed is `removed`, and its text stays in the history", async ({ studio }) => {
    const course = await studio.finished();
    const { documentId } = await course.document("1.1");
    await course.outline({ ...OUTLINE, Shaping: ["Pinching"] });
    expect(await course.verdicts()).toEqual({ "was 1.1": "removed", "1.1": "moved", "quiz:1": "stale" });

    expect(await course.generate(UPDATE)).toEqual(["quiz Shaping"]);
    expect(await course.lessonPaths()).toEqual(["lessons/1.1-pinching.md", DRYING, GLAZING]);
    expect((await course.document(documentId)).history).toMatchObject([
      { presence: "deleted" },
      { presence: "written" },
    ]);
    expect(await course.verdicts()).toEqual({});
  });

  test("one added back says that its text can be brought back, which costs nothing", async ({ studio }) => {
    const course = await studio.finished();
    const { documentId, text, base: written } = await course.document("1.1");
    await course.outline({ ...OUTLINE, Shaping: ["Pinching"] });
    await course.generate(UPDATE);
    await course.outline(OUTLINE);
    expect((await course.quote(UPDATE)).items).toContainEqual(
      expect.objectContaining({ documentId, oldText: { position: written, byPerson: false } }),
    );

    await restoreVersion(course.editor, await course.document(documentId), written);
    expect(await course.generate(UPDATE)).toEqual(["quiz Shaping"]);
    expect(await course.document("1.1")).toMatchObject({ documentId, text });
  });

  test("an unwritten lesson that takes a removed one's number does not inherit its text", async ({
    studio,
  }) => {
    const course = await studio.import({ ...CLAY, [WEDGING]: "On wedging.\n" });
    await course.outline({ Shaping: ["Pinching"] });
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({
      "1.1": "new",
      "was 1.1": "removed",
      "was 2.1": "removed",
      "was 2.2": "removed",
    });
  });

  test("a rewrite that was agreed and interrupted follows its lesson to a new number", async ({ studio }) => {
    const course = await studio.finished();
    await course.outline({ ...OUTLINE, Shaping: ["Wedging", "Coiling"] });
    await course.pauseDuring("lesson Coiling", UPDATE);
    expect(await course.verdicts()).toEqual({ "1.2": "partial", "quiz:1": "stale" });
    expect(await course.quote()).toMatchObject({ drift: false, needsConfirmation: false });

    await course.outline({ ...OUTLINE, Shaping: ["Digging", "Wedging", "Coiling"] });
    expect(await course.generate(UPDATE)).toEqual(["lesson Coiling", "lesson Digging", "quiz Shaping"]);
    expect((await course.document("1.3")).history.at(-1)?.path).toBe(PINCHING);
    expect(await course.verdicts()).toEqual({});
  });
});

describe("an edit to the brief", () => {
  test("the voice changed: every lesson, with that reason", async ({ studio }) => {
    const course = await studio.finished();
    await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
    const { items } = await course.quote(UPDATE);
    const lesson = {
      verdict: "stale",
      reasons: ["The brief's voice changed."],
      changes: [{ input: "voice", before: "Calm and plain.", after: "Loud." }],
    };
    const quiz = { verdict: "stale", write: true };
    expect(items).toMatchObject([
      lesson,
      lesson,
      lesson,
      lesson,
      quiz,
      quiz,
      { kind: "project", verdict: "keep" },
    ]);
  });

  test("the price, a comment, key order, line ends or an edit undone: nothing", async ({ studio }) => {
    const course = await studio.finished();
    const reordered = stringify(parse(CLAY["curriculum.yaml"]), { sortMapEntries: true, indent: 4 });
    await course.write({
      "COURSE-BRIEF.md": BRIEF.replace("$40", "$90")
        .replace("Calm", "<!-- ask Ana -->\nCalm")
        .replaceAll("\n", "\r\n"),
      "curriculum.yaml": `# Second thoughts\n${reordered}`.replaceAll("\n", "\r\n"),
    });
    expect(await course.verdicts()).toEqual({});

    await course.write({ "COURSE-BRIEF.md": BRIEF.replace("Calm", "Loud") });
    await course.outline({ Shaping: ["Coiling"] });
    expect((await course.quote()).drift).toBe(true);
    await course.write(CLAY);
    expect(await course.quote()).toMatchObject({ drift: false, complete: true });
    expect(await course.verdicts()).toEqual({});
  });

  test("made while lessons are being written, it flags them afterwards by what they began with", async ({
    studio,
  }) => {
    const course = await studio.import();
    const release = deferred();
    studio.fake.script(() => ({ hold: { after: 0, until: release.promise } }));
    const run = await course.start({ options: { onlyLessons: true, concurrency: 1 } });
    await studio.fake.waitFor(() => true);
    await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
    await course.sync();
    release.resolve();

    expect(await run.ended()).toMatchObject({ status: "completed" });
    expect(studio.fake.requests.filter(({ system, prompt }) => (system + prompt).includes("Loud."))).toEqual(
      [],
    );
    expect(Object.values(await course.verdicts(ONLY_LESSONS))).toEqual(Array(4).fill("stale"));
  });

  test("a draft is `partial` and continued only while its inputs hold", async ({ studio }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Wedging", ONLY_LESSONS);
    expect(await course.verdicts()).toMatchObject({ "1.1": "partial", "1.2": "new" });
    await course.replace("COURSE-BRIEF.md", "Calm and plain.", "Loud.");
    expect(await course.verdicts()).toMatchObject({ "1.1": "new" });
    await course.generate();
    expect(studio.fake.requests.filter(({ draft }) => draft !== undefined)).toEqual([]);
  });
});

describe("what is gone", () => {
  test("a lesson deleted or emptied is `missing`, not drift, and is written again with its quiz", async ({
    studio,
  }) => {
    const course = await studio.finished();
    await course.remove(WEDGING);
    await course.write({ [PINCHING]: " \n" });
    const { items, drift } = await course.quote();
    expect(drift).toBe(false);
    expect(items.slice(0, 2)).toMatchObject([
      { verdict: "missing", reasons: [`${WEDGING} was deleted.`] },
      { verdict: "missing", reasons: [`${PINCHING} was emptied.`] },
    ]);
    expect(await course.generate()).toEqual(["lesson Pinching", "lesson Wedging", "quiz Shaping"]);
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING, DRYING, GLAZING]);
  });

  test("a brief or curriculum deleted, emptied or unparsable stops all, and the last good one is offered", async ({
    studio,
  }) => {
    const course = await studio.finished();
    const mishaps = [
      ["brief", () => course.remove("COURSE-BRIEF.md")],
      ["brief", () => course.write({ "COURSE-BRIEF.md": "" })],
      ["curriculum", () => course.remove("curriculum.yaml")],
      ["curriculum", () => course.write({ "curriculum.yaml": "\n" })],
      ["curriculum", () => course.write({ "curriculum.yaml": "modules: [" })],
    ] as const;
    for (const [kind, mishap] of mishaps) {
      await mishap();
      await expect(course.start({ choices: { drift: "fresh" } })).rejects.toMatchObject({
        code: `unusable-${kind}`,
        hint: expect.stringContaining("last good revision"),
      });
      await revertToLastGood(course.editor, kind);
      expect(await course.files()).toMatchObject(CLAY);
      expect(await course.quote()).toMatchObject({ drift: false, complete: true, obstacle: undefined });
    }
  });

  test("an unparsable curriculum that turns up later is never drafted over", async ({ studio }) => {
    const course = await studio.import({ "COURSE-BRIEF.md": BRIEF });
    await course.write({ "curriculum.yaml": "modules: [" });
    await expect(course.start()).rejects.toMatchObject({ code: "unusable-curriculum" });
    await course.write(CLAY);
    expect(await course.generate(ONLY_LESSONS)).toHaveLength(4);
  });
});

describe("with its recovery state removed", () => {
  test("a finished course plans and updates as it did before", async ({ studio }) => {
    const course = await studio.finished();
    await course.outline({ Shaping: ["Digging", "Wedging", "Pinching"], Firing: ["Drying", "Salting"] });
    const before = await course.quote(UPDATE);
    await removeRecoveryState(studio.db);
    expect(await course.quote(UPDATE)).toEqual(before);
    expect(await course.generate(UPDATE)).toEqual([
      "lesson Digging",
      "lesson Salting",
      "quiz Firing",
      "quiz Shaping",
    ]);
  });

  test("an unfinished course writes no finished lesson again", async ({ studio }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying", ONLY_LESSONS);
    await removeRecoveryState(studio.db);
    expect(await course.verdicts()).toEqual({ "2.1": "new", "2.2": "new" });
    expect(await course.generate()).toEqual(["lesson Drying", "lesson Glazing"]);
  });
});
