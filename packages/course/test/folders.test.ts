import { randomUUID } from "node:crypto";
import { chmod, mkdir, readdir, rename, rm, symlink } from "node:fs/promises";
import { join } from "node:path";
import { deferred } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { describe, expect } from "vitest";
import { courseView, followCourse, saveText, versionText } from "../src/index.ts";
import { CLAY, DRYING, GLAZING, OUTLINE, PINCHING, readFiles, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { callOf, REAL, type TestCourse } from "./support/test-course.ts";

const ONLY_LESSONS = { options: { onlyLessons: true } };
const OWN = { ...CLAY, [WEDGING]: "# Wedging\n\nFirst.\n", [PINCHING]: "# Pinching\n\nMine.\n" };

/** Acts as a dashboard on another machine would, which cannot reach the folder. */
async function elsewhere({ db }: Studio, act: () => Promise<unknown>): Promise<void> {
  await db.pool.query("UPDATE linked_folder SET host = 'not ' || host");
  await act();
  await db.pool.query("UPDATE linked_folder SET host = substr(host, 5)");
}

function editElsewhere(course: TestCourse, key: string, text: string): Promise<void> {
  return elsewhere(course.studio, async () => saveText(course.editor, await course.document(key), text));
}

async function textsOf(course: TestCourse, key: string): Promise<string[]> {
  const { documentId, history } = await course.document(key);
  return Promise.all(
    history.map(({ position }) => versionText(course.studio.db, course.ref, documentId, position)),
  );
}

describe("telling changes apart", () => {
  test("a deleted lesson is written again, and one that the dashboard wrote is copied out free", async ({
    studio,
  }) => {
    const course = await studio.import(OWN);
    await editElsewhere(course, "2.1", "From the dashboard.\n");
    await course.remove(WEDGING);

    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "missing", "2.1": "edited", "2.2": "new" });
    expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Glazing", "lesson Wedging"]);
    expect(await course.read(DRYING)).toBe("From the dashboard.\n");
  });

  test("lessons that were committed and never copied out are not taken for deleted", async ({ studio }) => {
    const course = await studio.import();
    await (await course.start(ONLY_LESSONS)).ended();
    expect(await course.lessonPaths()).toEqual([]);
    expect(await course.generate(ONLY_LESSONS)).toEqual([]);
    expect(await course.lessonPaths()).toEqual([WEDGING, PINCHING, DRYING, GLAZING]);
  });

  test("an edit on both sides keeps both, and says so", async ({ studio }) => {
    const course = await studio.import(OWN);
    await editElsewhere(course, "1.1", "Dashboard.\n");
    await course.write({ [WEDGING]: "Folder.\n" });
    expect(await course.sync()).toEqual([expect.stringContaining("changed both here and in Dogear")]);
    expect(await textsOf(course, "1.1")).toEqual(["Folder.\n", "Dashboard.\n", OWN[WEDGING]]);
  });

  test("deleting a file does not delete an edit that the folder never had", async ({ studio }) => {
    const course = await studio.import(OWN);
    await editElsewhere(course, "1.1", "Dashboard.\n");
    await course.remove(WEDGING);
    await course.sync();
    expect(await course.read(WEDGING)).toBe("Dashboard.\n");
  });

  test.for(["before", "after"])(
    "a person's file, read in %s the model's text is committed, is the current one",
    async (when, { studio }) => {
      const course = await studio.import();
      const release = deferred();
      studio.fake.script(() => ({ hold: { after: 0, until: release.promise } }));
      const run = await course.start(ONLY_LESSONS);
      const request = await studio.fake.waitFor((each) => callOf(each) === "lesson Wedging");
      await course.write({ [WEDGING]: "Mine.\n" });
      if (when === "before") await course.sync();
      release.resolve();

      expect(await run.ended()).toMatchObject({ status: "completed" });
      expect(await course.document("1.1")).toMatchObject({ text: "Mine.\n" });
      expect(await course.read(WEDGING)).toBe("Mine.\n");
      expect(await textsOf(course, "1.1")).toContain(request.sent);
    },
  );

  test("a file that was written and not yet remembered is no edit, even once it is out of date", async ({
    studio,
  }) => {
    const course = await studio.import(OWN);
    await editElsewhere(course, "1.1", "Second.\n");
    await editElsewhere(course, "1.2", "Second.\n");
    await editElsewhere(course, "1.2", "Third.\n");
    await course.write({ [WEDGING]: "Second.\n", [PINCHING]: "Second.\n" });

    expect(await course.sync()).toEqual([]);
    expect(await textsOf(course, "1.1")).toEqual(["Second.\n", OWN[WEDGING]]);
    expect(await course.read(PINCHING)).toBe("Third.\n");
  });

  test("an earlier text that a person puts back is an edit", async ({ studio }) => {
    const course = await studio.import(OWN);
    await saveText(course.editor, await course.document("1.1"), "Second.\n");
    await course.write({ [WEDGING]: OWN[WEDGING] });
    expect((await course.document("1.1")).text).toBe(OWN[WEDGING]);
  });

  test("a renamed file, or new line ends, leave a lesson the model's and cost nothing", async ({
    studio,
  }) => {
    const course = await studio.finished();
    const { documentId } = await course.document("1.1");
    await rename(join(course.root, WEDGING), join(course.root, "lessons/kneading.md"));
    await course.replace(PINCHING, /\n/g, "\r\n");

    expect(await course.verdicts()).toEqual({});
    expect(await course.document("1.1")).toMatchObject({ documentId, path: "lessons/kneading.md" });
    expect((await course.view()).lessons.filter(({ byPerson }) => byPerson)).toEqual([]);
  });

  test("an edit to a file that is still to be renumbered follows its lesson", async ({ studio }) => {
    const course = await studio.import({
      ...CLAY,
      "lessons/1.1.md": "Wedge.\n",
      "lessons/1.2.md": "Pinch.\n",
    });
    await course.outline({ ...OUTLINE, Shaping: ["Pinching", "Wedging"] });
    await course.sync();
    await elsewhere(studio, () => course.generate(ONLY_LESSONS));
    await course.write({ "lessons/1.1.md": "Wedge well.\n" });

    expect(await course.sync()).toEqual([]);
    expect(await course.files()).toMatchObject({
      "lessons/1.1.md": "Pinch.\n",
      "lessons/1.2.md": "Wedge well.\n",
    });
  });

  test("two syncs at once take each change in once, and delete nothing", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, [WEDGING]: "First.\n" });
    await (await course.start(ONLY_LESSONS)).ended();
    await course.write({ [WEDGING]: "Second.\n" });
    expect((await Promise.all([course.sync(), course.sync(), course.sync()])).flat()).toEqual([]);
    expect(await textsOf(course, "1.1")).toEqual(["Second.\n", "First.\n"]);
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "edited" });
  });

  test("what a process that was killed in mid-write left behind goes, and so can .state", async ({
    studio,
  }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying", ONLY_LESSONS);
    const temporary = `.${randomUUID()}.dogear-tmp`;
    await course.write({ [`lessons/${temporary}`]: "# Dry", [`.state/${temporary}`]: "checkp" });

    await course.generate();
    expect(await readdir(join(course.root, "lessons"))).not.toContain(temporary);
    expect(await readdir(course.root)).not.toContain(".state");
  });

  test("a followed course is copied out as its lessons finish", async ({ studio }) => {
    const course = await studio.import();
    const release = deferred();
    const hold = { after: 0, until: release.promise };
    studio.fake.script((each) => (callOf(each) === "project" ? { hold } : undefined));
    const warnings: string[] = [];
    const run = await course.start();
    const stop = followCourse(studio.db, course.ref.id, PERSON, (warning) => warnings.push(warning));

    await expect.poll(() => course.read(GLAZING).catch(() => "")).toContain("# Glazing");
    release.resolve();
    await run.ended();
    await stop();
    expect(Object.keys(await course.files())).toHaveLength(2 + 4 + 3 + 1);
    expect(warnings).toEqual([]);
  });
});

describe("staying inside the folder", () => {
  test("no id or title leads a write out of it", async ({ studio }) => {
    const lessons = [
      { id: "../../escape", title: "../../../title" },
      { id: "/root", title: "a/b\\c" },
    ];
    const yaml = JSON.stringify({ modules: [{ id: "../..", title: "../module", lessons }] });
    const course = await studio.open(await studio.folder({ "curriculum.yaml": yaml }, "a/b/course"));
    await course.generate();
    const paths = Object.keys(await readFiles(studio.home));
    expect(paths).toHaveLength(1 + 2 + 2 + 1);
    for (const path of paths) expect(path).toMatch(/^a\/b\/course\/(?:lessons\/|assessments\/)?[^/]+$/);
  });

  test("links are neither read nor written through", async ({ studio }) => {
    const outside = await studio.folder({ "secret.md": "Secret.\n" }, "outside");
    const root = await studio.folder(OWN);
    await symlink(join(outside, "secret.md"), join(root, DRYING));
    await symlink(outside, join(root, "assessments"));
    await symlink(outside, join(root, ".state"));
    const course = await studio.open(root);
    await course.pauseDuring("lesson Glazing");
    await course.generate();

    expect(await course.sync()).toContain(`${DRYING} was not written: something else is in its place.`);
    expect(await readFiles(outside)).toEqual({ "secret.md": "Secret.\n" });
    expect((await course.document("2.1")).text).toContain("# Drying");
  });

  test("lessons moved behind a link are not paid for again", async ({ studio }) => {
    const course = await studio.import(OWN);
    await rename(join(course.root, "lessons"), join(studio.home, "shared"));
    await symlink(join(studio.home, "shared"), join(course.root, "lessons"));
    expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Drying", "lesson Glazing"]);
  });
});

describe("a folder out of reach", () => {
  test("one that is gone is a warning, deletes nothing, and is not made again", async ({ studio }) => {
    const course = await studio.import(OWN);
    await rename(course.root, `${course.root}-away`);
    expect(await course.sync()).toEqual([expect.stringContaining(course.root)]);
    expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Drying", "lesson Glazing"]);

    await rename(`${course.root}-away`, course.root);
    expect(await course.sync()).toEqual([]);
    expect(await course.lessonPaths()).toHaveLength(4);
  });

  test("an empty mount point is neither read nor written", async ({ studio }) => {
    const course = await studio.import(OWN);
    await rm(course.root, { recursive: true });
    await mkdir(course.root);
    await saveText(course.editor, await course.document("2.1"), "New.\n");
    expect(await course.sync()).toEqual([expect.stringContaining("is empty")]);
    expect(await readdir(course.root)).toEqual([]);
    expect((await course.view()).lessons.map(({ done }) => done)).toEqual([true, true, true, false]);
  });

  test("one that is read-only is a warning, and catches up later", async ({ studio }) => {
    const course = await studio.import(OWN);
    await (await course.start(ONLY_LESSONS)).ended();
    await chmod(studio.home, 0o755);
    await chmod(join(course.root, "lessons"), 0o555);

    expect(await asOrdinaryUser(() => course.sync())).toEqual([expect.stringContaining("EACCES")]);
    expect((await courseView(studio.db, course.ref, REAL)).lessons.every(({ done }) => done)).toBe(true);
    await chmod(join(course.root, "lessons"), 0o755);
    expect(await course.generate(ONLY_LESSONS)).toEqual([]);
    expect(await course.lessonPaths()).toHaveLength(4);
  });
});

/** Permissions do not bind root, so a test run as root gives that up for a moment. */
async function asOrdinaryUser<T>(work: () => Promise<T>): Promise<T> {
  if (process.geteuid?.() !== 0) return work();
  process.seteuid?.(65534);
  return work().finally(() => process.seteuid?.(0));
}
