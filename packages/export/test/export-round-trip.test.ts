import { randomUUID } from "node:crypto";
import { mkdir, readFile, symlink } from "node:fs/promises";
import { join } from "node:path";
import { createCourse, importZip, validateCourse } from "@dogear/course";
import { RECORD_PATH } from "@dogear/formats/recognise";
import { addRevision, appendTo, listDocuments, textContent } from "@dogear/state";
import { createTestDatabase } from "@dogear/testing";
import { PERSON, Rig } from "@dogear/testing/rig";
import { unzipSync } from "fflate";
import { describe, expect, onTestFinished } from "vitest";
import { exported, exportTo } from "../../course/test/support/exports.ts";
import {
  asUpload,
  BRIEF,
  CLAY,
  DRYING,
  GLAZING,
  PINCHING,
  readFiles,
  WEDGING,
  writeFiles,
} from "../../course/test/support/files.ts";
import { Studio, test } from "../../course/test/support/studio.ts";
import { atRevision, flipByte } from "../../course/test/support/tamper.ts";
import { callOf, DEMO, TestCourse } from "../../course/test/support/test-course.ts";

/** Another installation: its own database, and the same provider. */
async function elsewhere({ fake, home }: Studio): Promise<Studio> {
  const rig = new Rig(await createTestDatabase());
  onTestFinished(() => rig.close().finally(rig.db.close));
  return new Studio(rig, fake, home);
}

async function kinds({ studio, ref }: TestCourse) {
  const documents = await listDocuments(studio.db.prisma, ref.id);
  const files = documents.filter(({ presence, kind }) => presence !== "deleted" && kind !== "source-text");
  return Object.fromEntries(files.map(({ path, kind }) => [path, kind]));
}

describe("an export imports as the same course", () => {
  test("on another installation, as a folder, a zip and an upload, with every file as it was", async ({
    studio,
  }) => {
    const own = {
      ...CLAY,
      "pictures/forno à lenha.png": Buffer.from([137, 80, 0, 1]),
      "sources/notes.txt": Buffer.from("\ufeffWedge it.\r\n", "utf16le"),
      "empty.txt": "",
    };
    const course = await studio.finished(own);
    const { bytes, complete } = await exported(course, "zip");
    expect(complete).toBe(true);
    const zipped = unzipSync(bytes);
    for (const [path, content] of Object.entries(own))
      expect(Buffer.from(zipped[path])).toEqual(Buffer.from(content));
    const folder = await exportTo(course, "folder", "exported");
    expect(await readFiles(folder)).toEqual({ ...(await course.files()), [RECORD_PATH]: expect.any(String) });

    const other = await elsewhere(studio);
    const copies = [
      await other.open(folder),
      new TestCourse(other, await importZip(other.db, await exportTo(course, "zip", "Copy One.zip"), PERSON)),
      new TestCourse(other, await createCourse(other.db, PERSON, { folder: [{ path: "x.zip", bytes }] })),
    ];
    expect(copies.map(({ ref }) => ref.slug)).toEqual(["exported", "copy-one", course.ref.slug]);
    for (const copy of copies) {
      expect(copy.warnings).toEqual([expect.stringContaining("sources/notes.txt is not UTF-8")]);
      expect(await kinds(copy)).toEqual(await kinds(course));
      expect(await copy.quote()).toMatchObject({ drift: false, complete: true });
      expect(await copy.verdicts()).toEqual({});
    }
    const taken = importZip(other.db, join(studio.home, "Copy One.zip"), PERSON);
    await expect(taken).rejects.toMatchObject({ code: "slug-taken" });
  });

  test("an unfinished one continues there, and pays only for what is missing", async ({ studio }) => {
    const course = await studio.import();
    await course.pauseDuring("lesson Drying");
    expect((await exported(course, "zip")).missing).toContain("Lesson 2.1 is not written.");
    const copy = await (await elsewhere(studio)).open(await exportTo(course, "folder", "half"));

    expect((await copy.quote()).drift).toBe(false);
    expect(await copy.generate()).toEqual([
      "lesson Drying",
      "lesson Glazing",
      "project",
      "quiz Firing",
      "quiz Shaping",
    ]);
    expect(await copy.read(WEDGING)).toBe(await course.read(WEDGING));
  });

  test("the demo's text is still simulated", async ({ studio }) => {
    const course = await studio.import();
    course.model = DEMO;
    await course.generate();
    const again = await studio.open(await exportTo(course, "folder", "exported"));
    expect(Object.values(await again.verdicts())).toEqual(Array(7).fill("stale"));
    again.model = DEMO;
    expect(await again.quote()).toMatchObject({ drift: false, complete: true });
    expect((await validateCourse(studio.db, again.ref)).simulated).toHaveLength(7);
  });

  test("a model's text is credited to it and stays flagged, and the outline goes on following the curriculum", async ({
    studio,
  }) => {
    studio.fake.script((request) =>
      callOf(request) === "lesson Glazing" ? { text: "# Glazing\n\nDip it." } : undefined,
    );
    const course = await studio.import();
    await course.generate({ options: { revisions: 0 } });
    await course.write({ [PINCHING]: "# Pinching\n\nMy own words.\n" });
    const folder = await exportTo(course, "folder", "exported");
    await writeFiles(folder, {
      [DRYING]: "# Drying\n\nEdited after the export.\n",
      // As git on Windows checks it out, which is nobody's edit.
      [WEDGING]: (await course.read(WEDGING)).replaceAll("\n", "\r\n"),
    });
    const copy = await studio.open(folder);

    const documents = await listDocuments(studio.db.prisma, copy.ref.id);
    expect(Object.fromEntries(documents.map(({ path, author }) => [path, author]))).toMatchObject({
      [WEDGING]: `${PERSON}, as written by anthropic:claude-sonnet-4-6`,
      [PINCHING]: PERSON,
      [DRYING]: PERSON,
    });
    expect((await validateCourse(studio.db, copy.ref)).flagged).toEqual(["Lesson 2.2"]);
    expect(await readFile(join(folder, RECORD_PATH), "utf8")).not.toContain(PERSON);
    await copy.outline({ Shaping: ["Wedging", "Pinching", "Coiling"], Firing: ["Drying", "Glazing"] });
    await copy.generate({ choices: { drift: "keep" } });
    expect(await copy.read("course-outline.md")).toContain("Coiling");
  });

  test("a person's rulings hold, and so does a kind of document that names cannot tell", async ({
    studio,
  }) => {
    const files = {
      ...CLAY,
      "lessons/first.md": "One.",
      [PINCHING]: "Not a lesson.",
      "curriculum-2.yaml": "x: 1",
    };
    const course = await studio.import(files, {
      choices: { lessons: { "lessons/first.md": "2.2", [PINCHING]: null } },
    });
    const content = await textContent("What the reviewers said.");
    await appendTo(studio.db, { workspaceId: course.ref.id, actor: PERSON }, (log) =>
      addRevision(log, {
        ...{
          documentId: randomUUID(),
          kind: "transcript",
          path: "transcripts/first.md",
          attributes: {},
          content,
        },
        ...{ origin: "model", author: "demo", provenance: { inputs: {}, notes: {} } },
      }),
    );
    const copy = await studio.open(await exportTo(course, "folder", "exported"));
    expect(await kinds(copy)).toEqual(await kinds(course));
    expect((await copy.view()).lessons.map(({ done }) => done)).toEqual([false, false, false, true]);
  });

  test("lessons keep their places when the curriculum was changed and not yet resumed", async ({
    studio,
  }) => {
    const course = await studio.finished();
    await course.outline({ Firing: ["Drying", "Glazing", "Kilns"], Shaping: ["Pinching"] });
    const { notes } = await exported(course, "zip");
    expect(notes).toContain(
      `${WEDGING} is no longer in the curriculum, and is exported as an ordinary file.`,
    );

    const copy = await studio.open(await exportTo(course, "folder", "exported"));
    expect((await copy.quote()).drift).toBe(false);
    expect(await copy.generate()).toEqual(["lesson Kilns"]);
    expect((await copy.document("1.2")).path).toBe(GLAZING);
  });

  test("a drafted curriculum still waits for its approval", async ({ studio }) => {
    const course = await studio.import({ "COURSE-BRIEF.md": BRIEF });
    await course.generate({}, "waiting");
    const copy = await studio.open(await exportTo(course, "folder", "exported"));
    expect((await copy.view()).awaitsApproval).toBe(true);
  });

  test("a record that cannot be read is a warning, and a damaged file is left out by name", async ({
    studio,
  }) => {
    const course = await studio.finished();
    await flipByte(studio.db, "revision", atRevision(await course.document("1.1")));
    await course.remove("");
    const { bytes, notes } = await exported(course, "zip");
    expect(notes).toEqual([`${WEDGING} is left out: its stored copy is damaged.`]);

    const folder = asUpload({ ...unzipSync(bytes), [RECORD_PATH]: "{" });
    const copy = new TestCourse(studio, await createCourse(studio.db, PERSON, { folder }));
    expect(copy.warnings).toEqual([expect.stringContaining(`${RECORD_PATH} cannot be read`)]);
    expect(await copy.verdicts()).toEqual({ "1.1": "new" });
  });
});

describe("writing to a path", () => {
  const refused = { code: "export-would-overwrite" };

  test("nothing different is replaced unasked, and nothing is written through a link", async ({ studio }) => {
    const course = await studio.import();
    const folder = await studio.folder({ "curriculum.yaml": "mine", "course.zip": "mine" }, "out");
    await symlink(join(folder, "course.zip"), join(studio.home, "link.zip"));
    await mkdir(join(studio.home, "blocked/curriculum.yaml"), { recursive: true });
    await expect(exportTo(course, "folder", "out")).rejects.toMatchObject(refused);
    await expect(exportTo(course, "zip", "out/course.zip")).rejects.toMatchObject(refused);
    for (const [format, name] of [
      ["zip", "out"],
      ["zip", "link.zip"],
      ["folder", "blocked"],
    ])
      await expect(exportTo(course, format, name, true)).rejects.toMatchObject(refused);
    await expect(exportTo(course, "folder", "out/course.zip")).rejects.toMatchObject({
      code: "cannot-write",
    });
    expect(await readFiles(folder)).toEqual({ "curriculum.yaml": "mine", "course.zip": "mine" });

    await exportTo(course, "zip", "out/course.zip", true);
    await exportTo(course, "zip", "out/course.zip");
  });

  test("forcing a folder clears away the earlier export's files, and nobody else's", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, "a.bin": "a", "b.bin": "b" });
    const folder = await exportTo(course, "folder", "out");
    await writeFiles(folder, { "b.bin": "edited", "mine.bin": "mine" });
    await Promise.all(["a.bin", "b.bin"].map((path) => course.remove(path)));
    await expect(exportTo(course, "folder", "out")).rejects.toMatchObject(refused);
    await exportTo(course, "folder", "out", true);
    expect(Object.keys(await readFiles(folder)).filter((path) => path.endsWith(".bin"))).toEqual([
      "b.bin",
      "mine.bin",
    ]);
  });
});
