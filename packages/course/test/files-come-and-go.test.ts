import { chmod, cp, readdir, rename, rm, stat } from "node:fs/promises";
import { join } from "node:path";
import { describe, expect } from "vitest";
import { courseView, deleteDocument, saveText } from "../src/index.ts";
import { CLAY, DRYING, type Files, OUTLINE, PINCHING, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";
import { REAL, type TestCourse } from "./support/test-course.ts";

const ONLY_LESSONS = { options: { onlyLessons: true } };
const UPDATE = { choices: { drift: "update" } } as const;

/** Leaves the folder with these files alone, as git does, and runs `status`. */
async function checkOut(course: TestCourse, files: Files): Promise<string[]> {
  for (const name of await readdir(course.root)) await rm(join(course.root, name), { recursive: true });
  await course.write(files);
  return (await course.studio.open(course.root)).warnings;
}

async function cloneOf(course: TestCourse): Promise<TestCourse> {
  await cp(course.root, `${course.root}-clone`, { recursive: true });
  return course.studio.open(`${course.root}-clone`, { slug: course.ref.slug, link: true });
}

/** What each document is, without the position of its revision. */
async function standing({ studio, ref }: TestCourse) {
  const { rows } = await studio.db.pool.query(
    `SELECT d.id, r.kind, r.path, r.origin, r.author, r.sha256, r.attributes, r.provenance::json->'inputs' AS inputs
     FROM document d JOIN revision r ON r.document_id = d.id AND r.position = d.head
     WHERE d.workspace_id = $1 AND r.presence <> 'deleted' ORDER BY r.path, r.kind`,
    [ref.id],
  );
  return rows;
}

describe("a file that returns is the revision that it was", () => {
  test("after a branch with no lessons, a change of audience is still drift, and updates them all", async ({
    studio,
  }) => {
    const course = await studio.finished({ ...CLAY, ...TRANSCRIPTS });
    await course.replace("COURSE-BRIEF.md", "Adults", "Children");
    const drift = await course.verdicts();
    const [main, before] = [await course.files(), await standing(course)];

    await checkOut(course, CLAY);
    await checkOut(course, main);
    expect(await standing(course)).toEqual(before);
    expect(await course.verdicts()).toEqual(drift);
    expect((await course.generate(UPDATE)).filter((call) => call.startsWith("lesson"))).toHaveLength(4);
  });

  test("earlier texts are stale against today's brief, and up to date against their own", async ({
    studio,
  }) => {
    const course = await studio.import();
    await course.generate(ONLY_LESSONS);
    const old = await course.files();
    await course.replace("COURSE-BRIEF.md", "Adults", "Children");
    studio.fake.script(({ subject }) => ({ text: `# For children\n\n${subject}` }));
    await course.generate({ ...UPDATE, options: { onlyLessons: true, revisions: 0 } });
    const main = await course.files();

    await checkOut(course, old);
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({});
    await checkOut(course, { ...main, [WEDGING]: old[WEDGING] ?? "" });
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "stale" });
    expect((await course.view()).lessons.filter(({ byPerson }) => byPerson)).toEqual([]);
  });

  test("with the line ends that git gives it on Windows", async ({ studio }) => {
    const course = await studio.finished();
    const main = await course.files();
    await checkOut(course, CLAY);
    const converted = Object.entries(main).map(([path, text]) => [path, text.replaceAll("\n", "\r\n")]);
    await checkOut(course, Object.fromEntries(converted));
    expect(await course.verdicts()).toEqual({});
    expect((await course.view()).lessons.filter(({ byPerson }) => byPerson)).toEqual([]);
  });

  test("on a branch where the lessons had each other's numbers and names", async ({ studio }) => {
    const course = await studio.import({
      ...CLAY,
      "lessons/1.1.md": "Wedge.\n",
      "lessons/1.2.md": "Pinch.\n",
    });
    await course.generate(ONLY_LESSONS);
    const old = await course.files();
    await course.outline({ Shaping: ["Digging", "Wedging", "Pinching"], Firing: ["Glazing"] });
    await course.generate({ ...UPDATE, ...ONLY_LESSONS });
    const [main, before] = [await course.files(), await standing(course)];

    await checkOut(course, old);
    expect((await course.document("1.1")).text).toBe("Wedge.\n");
    expect((await course.document("2.1")).text).toBe(old[DRYING]);
    expect(await course.files()).toEqual(old);
    await checkOut(course, main);
    expect(await standing(course)).toEqual(before);
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({});
  });

  test("but one lesson's text, copied into another's file, is a person's edit", async ({ studio }) => {
    const course = await studio.finished();
    await course.write({ [PINCHING]: await course.read(WEDGING) });
    const lessons = (await course.view()).lessons.map(({ id, byPerson }) => [id, byPerson]);
    expect(Object.fromEntries(lessons)).toMatchObject({ "1.1": false, "1.2": true });
  });
});

describe("a folder speaks for its own files", () => {
  test("a checkout in a second clone deletes nothing from the first, and is not written over", async ({
    studio,
  }) => {
    const course = await studio.finished({ ...CLAY, ...TRANSCRIPTS });
    const main = await course.files();
    const clone = await cloneOf(course);

    expect(await checkOut(clone, CLAY)).toEqual([expect.stringContaining(`${course.root} still has a copy`)]);
    expect(await course.generate()).toEqual([]);
    expect(await course.files()).toEqual(main);
    expect(await clone.files()).toEqual(CLAY);
    expect(await checkOut(clone, main)).toEqual([]);
  });

  test("a folder that was out of reach keeps its files, and brings them back", async ({ studio }) => {
    const course = await studio.finished({ ...CLAY, ...TRANSCRIPTS });
    const [main, before] = [await course.files(), await standing(course)];
    const clone = await cloneOf(course);
    await rename(course.root, `${course.root}-away`);
    await checkOut(clone, CLAY);
    expect((await courseView(studio.db, course.ref, REAL)).lessons.filter(({ done }) => done)).toEqual([]);

    await rename(`${course.root}-away`, course.root);
    await course.sync();
    expect(await course.files()).toEqual(main);
    expect(await standing(course)).toEqual(before);
  });

  test("a file that is deleted in both, or in the dashboard, is deleted", async ({ studio }) => {
    const course = await studio.finished();
    const clone = await cloneOf(course);
    await Promise.all([course.remove(WEDGING), clone.remove(WEDGING)]);
    await deleteDocument(course.editor, await course.document("1.2"));
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "missing", "1.2": "missing" });
    expect([await course.lessonPaths(), await clone.lessonPaths()].flat()).not.toContain(PINCHING);
  });
});

test("a file keeps its permissions when it is rewritten, and when it is renumbered", async ({ studio }) => {
  const course = await studio.finished();
  const modeOf = async (path: string) => (await stat(join(course.root, path))).mode & 0o777;
  await chmod(join(course.root, "COURSE-BRIEF.md"), 0o600);
  await chmod(join(course.root, WEDGING), 0o666);

  await saveText(course.editor, await course.document("brief"), `${CLAY["COURSE-BRIEF.md"]}\nNo refunds.\n`);
  await course.outline({ ...OUTLINE, Shaping: ["Pinching", "Wedging"] });
  await course.generate(ONLY_LESSONS);
  expect(await course.read("COURSE-BRIEF.md")).toContain("No refunds.");
  expect([await modeOf("COURSE-BRIEF.md"), await modeOf("lessons/1.2-wedging.md")]).toEqual([0o600, 0o666]);
});
