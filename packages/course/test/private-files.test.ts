import { randomBytes } from "node:crypto";
import { readFileSync } from "node:fs";
import { cp, mkdir, rename, symlink } from "node:fs/promises";
import { join } from "node:path";
import { prepareExport, saveExport } from "@dogear/export";
import { addRevision, appendTo, bytesContent, listRevisions } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { inspectCall } from "@dogear/workspaces";
import { zipSync } from "fflate";
import { describe, expect } from "vitest";
import {
  chooseMaterial,
  courseKind,
  createCourse,
  deleteDocument,
  forkCourse,
  listWithheld,
  purgeWithheld,
  restoreCourse,
  startCourse,
  uploadInto,
} from "../src/index.ts";
import { asUpload, BRIEF, CLAY, type Files, TRANSCRIPTS, WEDGING } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { REAL, TestCourse } from "./support/test-course.ts";

/** One at a time, so that the checkpoint of a lesson holds exactly those before it. */
const ONLY_LESSONS = { options: { onlyLessons: true, concurrency: 1 } };
const FRESH = { ...ONLY_LESSONS, choices: { drift: "fresh" } } as const;
// Each says "wedging", so that a lesson would be given it if it were material.
const STUDENTS = "Wedging class: Zofia Quillfeather.\n";
const BACKUP = Buffer.concat([Buffer.from("PGDMP"), Buffer.alloc(2000), randomBytes(40_000)]);

const sentSince = ({ fake }: Studio, from = 0) => JSON.stringify(fake.requests.slice(from));

async function material(course: TestCourse): Promise<string[]> {
  return (await course.quote(FRESH)).material.filter(({ sent }) => sent).map(({ path }) => path);
}

async function exported({ studio, ref }: TestCourse): Promise<string[]> {
  const { files = [] } = await prepareExport(studio.db, ref, { format: "zip" });
  return files.map(({ path }) => path).filter((path) => !path.startsWith(".state/"));
}

async function storedPaths({ db }: Studio): Promise<string[]> {
  const rows = await db.prisma.revision.findMany({ select: { path: true }, distinct: "path" });
  return rows.map(({ path }) => path).sort();
}

const choose = (course: TestCourse, path: string, send: boolean) =>
  chooseMaterial(course.editor, [{ path, send }]);

describe("what a model is sent", () => {
  test("beside a brief, it is sources/ alone", async ({ studio }) => {
    const course = await studio.import({
      ...CLAY,
      ...TRANSCRIPTS,
      "COURSE-BRIEF copy.md": `${BRIEF}Wedging costs us $11.\n`,
      "student-list.txt": STUDENTS,
      "notes/class.md": STUDENTS,
    });
    expect(await material(course)).toEqual(Object.keys(TRANSCRIPTS));
    await course.generate(ONLY_LESSONS);
    expect(sentSince(studio)).toContain("forty times");
    expect(sentSince(studio)).not.toMatch(/Quillfeather|\$11|\$40/);
  });

  test("in a folder of loose material it is all of that, and nothing that is added after the brief", async ({
    studio,
  }) => {
    const beside = { "class.csv": STUDENTS, "notes/enrol.py": STUDENTS, id_rsa: STUDENTS };
    const course = await studio.import({ "day-one.txt": "Wedge.\n", "notes/kiln.md": "Fire.\n", ...beside });
    await course.write({ ...CLAY, "day-one.txt": "Wedge well.\n", "student-list.txt": STUDENTS });
    expect(await material(course)).toEqual(["day-one.txt", "notes/kiln.md"]);
  });

  test("under sources/ it is tables and code too, but not settings, nor what git ignores of those", async ({
    studio,
  }) => {
    const course = await studio.import({
      ...CLAY,
      ".gitignore": "grades.csv\n",
      "sources/grades.csv": STUDENTS,
      "sources/cones.csv": "Cone,Heat\n6,1222\n",
      "sources/server.ini": "password=wedging\n",
    });
    expect(await material(course)).toEqual(["sources/cones.csv"]);
    expect(course.warnings.join()).toMatch(/sources\/server.ini was not used: .*passwords/);
    expect(await storedPaths(studio)).not.toContain("sources/grades.csv");
  });

  test("an empty sources/ is enough to say where the material goes", async ({ studio }) => {
    const root = await studio.folder({ "student-list.txt": STUDENTS });
    await mkdir(join(root, "sources"));
    expect(await material(await studio.open(root))).toEqual([]);
  });

  test("a person's choice holds through an edit, a rename, a restore and an export", async ({ studio }) => {
    const files = {
      ...CLAY,
      "sources/class.txt": STUDENTS,
      "reading/clay.md": "Wedging ends in a ram's head.\n",
    };
    const course = await studio.import(files);
    await course.generate(ONLY_LESSONS);
    await choose(course, "sources/class.txt", false);
    await choose(course, "reading/clay.md", true);
    // Only the lesson that was given the file which is now left out.
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({ "1.1": "stale" });

    await restoreCourse(studio.db, course.ref, PERSON, await course.checkpoint("Lesson 1.1"), {
      discardEdits: false,
    });
    await course.write({
      "sources/class.txt": `${STUDENTS}And more.\n`,
      "reading/clay.md": "Wedging ends in a spiral.\n",
    });
    await course.sync();
    await rename(join(course.root, "sources/class.txt"), join(course.root, "sources/group.txt"));
    const from = studio.fake.requests.length;
    await course.generate(FRESH);
    expect(sentSince(studio, from)).toContain("in a spiral");
    expect(sentSince(studio, from)).not.toContain("Quillfeather");

    const out = join(studio.home, "exported");
    await saveExport(await prepareExport(studio.db, course.ref, { format: "folder" }), {
      format: "folder",
      out,
    });
    expect(await material(await studio.open(out))).toEqual(["reading/clay.md"]);
  });

  test.for<[string, (course: TestCourse) => Promise<string[]>]>([
    ["left out", (course) => choose(course, "sources/class.txt", false)],
    ["ignored", (course) => course.write({ ".dogearignore": "class.txt" }).then(() => course.sync())],
    ["deleted", (course) => course.remove("sources/class.txt").then(() => course.sync())],
  ])("a file that is %s during a run is not sent again", async ([, withdraw], { studio }) => {
    const course = await studio.import({ ...CLAY, ...TRANSCRIPTS, "sources/class.txt": STUDENTS });
    studio.fake.script(() => ({ after: 10, end: "silence" }));
    const run = await course.start({ options: { onlyLessons: true, concurrency: 1 } });
    await studio.fake.waitFor(({ prompt }) => prompt.includes("Quillfeather"));
    await rename(join(course.root, "sources/day-1.txt"), join(course.root, "sources/monday.txt"));
    expect(await course.sync(), "a new name withdraws nothing").toEqual([]);

    expect(await withdraw(course)).toContainEqual(expect.stringContaining("The run was paused"));
    expect(await run.ended()).toMatchObject({ status: "paused" });
    studio.fake.script();
    const from = studio.fake.requests.length;
    expect(await course.generate(ONLY_LESSONS)).toHaveLength(4);
    expect(sentSince(studio, from)).not.toContain("Quillfeather");
  });

  test("removing material in the dashboard pauses a run that is waiting for a worker", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, "sources/class.txt": STUDENTS });
    await startCourse(studio.db, course.ref, { actor: PERSON, model: REAL, request: ONLY_LESSONS });
    const revisions = await listRevisions(studio.db.prisma, course.ref.id);
    for (const { documentId, position } of revisions.filter(({ kind }) => kind === "source"))
      await deleteDocument(course.editor, { documentId, base: position });
    expect(await course.view()).toMatchObject({ status: "paused" });
  });

  test("a fork leaves out what its original does, and withholds it too", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, ...TRANSCRIPTS, "sources/class.txt": STUDENTS });
    await course.generate(ONLY_LESSONS);
    await choose(course, "sources/day-2.srt", false);
    const number = await course.checkpoint("Lesson 1.1");
    const fork = new TestCourse(studio, await forkCourse(studio.db, course.ref, PERSON, number, "fork"));
    expect(await material(fork)).toEqual(["sources/class.txt", "sources/day-1.txt"]);

    await course.write({ ".dogearignore": "*.txt" });
    await course.sync();
    expect(await material(fork)).toEqual([]);
    await course.write({ ".dogearignore": "class.txt" });
    await course.sync();
    await choose(fork, "sources/day-1.txt", true);
    expect(await material(fork)).toEqual(["sources/day-1.txt"]);
    expect(await purgeWithheld(studio.db, await listWithheld(studio.db), PERSON)).toBe(2);
    expect(await storedPaths(studio)).not.toContain("sources/class.txt");
  });

  test("a file that arrives after the list was shown is not sent unseen", async ({ studio }) => {
    const course = await studio.import();
    const { token } = await course.quote();
    await course.write({ "sources/class.txt": STUDENTS });
    const start = startCourse(studio.db, course.ref, { actor: PERSON, model: REAL, request: {}, token });
    await expect(start).rejects.toMatchObject({ code: "plan-changed" });
  });

  test("only a file that can be read, and is no part of the course, can be chosen", async ({ studio }) => {
    const course = await studio.import({ ...CLAY, "clip.mp4": "x" });
    await expect(choose(course, "clip.mp4", true)).rejects.toThrow("of a type that a model cannot be sent");
    await expect(choose(course, "COURSE-BRIEF.md", false)).rejects.toThrow("the course's own brief");
    await expect(choose(course, "none.md", true)).rejects.toMatchObject({ code: "unknown-file" });
  });
});

describe("what is never taken in", () => {
  const KEPT = {
    ...CLAY,
    ...TRANSCRIPTS,
    [WEDGING]: "Mine.\n",
    "lessons/ram.png": "x",
    "logs/keep.log": "x",
  };
  const FOLDER: Files = {
    ...KEPT,
    ".gitignore": "\ufeffsources/\r\nlessons/\r\n*copy*\r\n*.log\r\n!keep.log\r\nbuild/\r\n",
    ".dogearignore": "# Not for the course\nContratação/\n",
    "sources/.dogearignore": "class.txt\n",
    ".envrc": "x",
    ".aws/credentials": "x",
    "sources/.notes.md": STUDENTS,
    "sources/class.txt": STUDENTS,
    "sources/key.pem": "x",
    "lessons/notes.md": STUDENTS,
    "COURSE-BRIEF copy.md": BRIEF,
    ["contratação/fees.md".normalize("NFD")]: "x",
    "logs/run.log": "x",
    "build/lessons/1.2-pinching.md": "x",
    monday: BACKUP,
  };
  const wrapped = asUpload(FOLDER).map(({ path, bytes }) => ({ path: `clay/${path}`, bytes }));
  const zip = zipSync(Object.fromEntries(wrapped.map(({ path, bytes }) => [path, bytes])));
  const ways = {
    folder: (studio: Studio) => studio.import(FOLDER),
    upload: ({ db }: Studio) => createCourse(db, PERSON, { folder: wrapped }),
    zip: ({ db }: Studio) => createCourse(db, PERSON, { folder: [{ path: "clay.zip", bytes: zip }] }),
  };

  test.for(["folder", "upload", "zip"] as const)("is the same by %s", async (way, { studio }) => {
    const { warnings } = await ways[way](studio);
    expect(await storedPaths(studio)).toEqual(Object.keys(KEPT).sort());
    expect(warnings.join()).toMatch(/\.envrc \(hidden\)/);
  });

  test("is not read in later either, nor through a link, and is not counted as a change", async ({
    studio,
  }) => {
    const course = await studio.import();
    await course.write(FOLDER);
    await symlink("../.envrc", join(course.root, "sources/env.txt"));
    await course.sync();
    const events = await studio.db.prisma.event.count();
    await course.sync();
    expect(await storedPaths(studio)).toEqual(Object.keys(KEPT).sort());
    expect(await studio.db.prisma.event.count()).toBe(events);
  });

  test("includes what the repository around the folder ignores, unless that is the whole course", async ({
    studio,
  }) => {
    await studio.folder({ ".git/HEAD": "", ".gitignore": "*.key\n/drafts/\n" }, "repo");
    const files = { ...CLAY, "deploy.key": "x" };
    const inside = await studio.open(await studio.folder(files, "repo/courses/clay"));
    const ignored = await studio.open(await studio.folder({ ...CLAY, "logo.png": "x" }, "repo/drafts/pots"));
    expect(await exported(inside)).toEqual(Object.keys(CLAY));
    expect(await exported(ignored)).toContain("logo.png");
  });
});

describe("what was stored already", () => {
  test("is withheld once .dogearignore names it, stays in every folder, and comes back left out", async ({
    studio,
  }) => {
    const course = await studio.import({ ...CLAY, "sources/class.txt": STUDENTS });
    await course.generate(ONLY_LESSONS);
    await cp(course.root, `${course.root}-clone`, { recursive: true });
    const clone = await studio.open(`${course.root}-clone`, { slug: course.ref.slug, link: true });

    await course.write({ ".dogearignore": "class.txt\n" });
    expect(await course.sync()).toEqual([expect.stringContaining("no longer sent or exported")]);
    await restoreCourse(studio.db, course.ref, PERSON, await course.checkpoint("Lesson 2.2"), {
      discardEdits: true,
    });
    expect(await material(course)).toEqual([]);
    expect(await exported(course)).not.toContain("sources/class.txt");
    expect([await course.read("sources/class.txt"), await clone.read("sources/class.txt")]).toEqual([
      STUDENTS,
      STUDENTS,
    ]);
    expect((await course.quote()).items.filter(({ drift }) => drift)).toMatchObject([
      { key: "1.1", reasons: ["A source is no longer among the material."] },
    ]);

    // As when a branch from before the line is checked out.
    await course.remove(".dogearignore");
    expect(await course.sync()).toEqual([
      expect.stringContaining("left out of the material: sources/class.txt"),
    ]);
    expect(await material(course)).toEqual([]);
    await choose(course, "sources/class.txt", true);
    expect(await material(course)).toEqual(["sources/class.txt"]);
    expect(await listWithheld(studio.db)).toEqual([]);
  });

  test("is withheld when a newer copy that is uploaded ignores it", async ({ studio }) => {
    const files = { ...CLAY, "fees.csv": "x" };
    const course = new TestCourse(studio, await createCourse(studio.db, PERSON, { folder: asUpload(files) }));
    await uploadInto(studio.db, course.ref, PERSON, {
      folder: asUpload({ ...files, ".gitignore": "*.csv" }),
    });
    expect(await exported(course)).toEqual(Object.keys(CLAY));
  });

  test("a lesson that .dogearignore names is kept, and not paid for again", async ({ studio }) => {
    const course = await studio.finished();
    await course.write({ ".dogearignore": "lessons/\n" });
    expect(await course.sync()).toEqual([expect.stringContaining("changes in the folder are not read")]);
    expect(await course.generate()).toEqual([]);
  });

  /** Stores files as release 0.1.0 did, each source with its text. */
  async function storeAsReleased({ db }: Studio, { ref }: TestCourse, files: Files): Promise<void> {
    await appendTo(db, { workspaceId: ref.id, actor: PERSON }, async (log) => {
      for (const [path, text] of Object.entries(files)) {
        const content = await bytesContent(Buffer.from(text), { blank: false });
        const kinds = path.endsWith(".txt")
          ? { source: { kind: "notes" }, "source-text": { characters: String(text.length) } }
          : { file: {} };
        for (const [kind, attributes] of Object.entries(kinds)) {
          const by = { origin: "import", author: PERSON, provenance: { inputs: {}, notes: {} } } as const;
          await addRevision(log, { documentId: crypto.randomUUID(), kind, path, attributes, content, ...by });
        }
      }
    });
  }

  async function upgrade({ db }: Studio): Promise<void> {
    const file = new URL(
      "../../../prisma/migrations/20261230060500_private_files/migration.sql",
      import.meta.url,
    );
    const sql = readFileSync(file, "utf8");
    await db.pool.query(sql.slice(sql.indexOf("UPDATE workspace")));
  }

  test("by release 0.1.0 stops being sent and exported, makes nothing stale, and can be purged", async ({
    studio,
  }) => {
    const course = new TestCourse(studio, await createCourse(studio.db, PERSON, { folder: asUpload(CLAY) }));
    const secret = {
      ".aws/credentials": "x",
      ".gitignore": "*.csv\n",
      "fees.csv": "x",
      monday: BACKUP,
      "sources/.class.txt": STUDENTS,
    };
    await storeAsReleased(studio, course, { ...secret, "student-list.txt": STUDENTS });
    // The lessons are written from the list, as they were then.
    await choose(course, "student-list.txt", true);
    await course.generate(ONLY_LESSONS);
    const { position } = await studio.db.prisma.attempt.findFirstOrThrow();
    const inspect = () => inspectCall(studio.db, courseKind, course.ref, position);
    expect((await inspect()).prompt).toHaveProperty("text");
    await studio.db.pool.query(`
      SET session_replication_role = replica;
      UPDATE revision SET attributes = '{"kind":"notes"}' WHERE kind = 'source';
      UPDATE revision SET provenance = (provenance::jsonb #- '{notes,given}')::text;
      RESET session_replication_role`);
    await upgrade(studio);

    const fork = await forkCourse(
      studio.db,
      course.ref,
      PERSON,
      await course.checkpoint("Lesson 2.2"),
      "copy",
    );
    const forked = (await listRevisions(studio.db.prisma, fork.id)).map(({ path }) => path);
    for (const paths of [await exported(course), forked])
      expect(paths.filter((path) => path in secret)).toEqual([]);
    expect(await material(course)).toEqual([]);
    expect(await course.verdicts(ONLY_LESSONS)).toEqual({});

    const withheld = await listWithheld(studio.db);
    expect(Object.fromEntries(withheld.map(({ path, reason }) => [path, reason]))).toEqual({
      ".aws/credentials": "hidden",
      ".gitignore": "hidden",
      "fees.csv": "named in .gitignore",
      monday: "a database backup",
      "sources/.class.txt": "hidden",
    });
    expect(await inspect()).toMatchObject({
      instructions: undefined,
      prompt: { absent: expect.stringContaining("withheld") },
    });
    expect(await studio.db.prisma.attemptPrompt.count()).toBe(4);
    expect(
      await purgeWithheld(studio.db, [...withheld, { slug: course.ref.slug, path: WEDGING }], PERSON),
    ).toBe(5);
    expect(await studio.db.prisma.attemptPrompt.count(), "prompts that may quote them").toBe(0);
    expect((await storedPaths(studio)).filter((path) => path in secret)).toEqual([]);
    expect(await listWithheld(studio.db)).toEqual([]);
    expect(await course.generate(ONLY_LESSONS)).toEqual([]);
  });

  test("by release 0.1.0 from a folder of loose material stays material", async ({ studio }) => {
    const course = await studio.import({ "logo.png": "x" });
    await storeAsReleased(studio, course, { "day-one.txt": "Wedge.\n" });
    await course.write(CLAY);
    await uploadInto(studio.db, course.ref, PERSON, { material: asUpload({ "more.txt": "More.\n" }) });
    await storeAsReleased(studio, course, { "student-list.txt": STUDENTS });
    await upgrade(studio);
    expect(await material(course)).toEqual(["day-one.txt", "sources/more.txt"]);
  });
});
