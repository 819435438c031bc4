import { createHash, randomBytes } from "node:crypto";
import { appendTo, listDocuments, RevisionBatch, textContent } from "@dogear/state";
import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  chooseMaterial,
  forkCourse,
  listWithheld,
  materialView,
  purgeWithheld,
  readAgain,
  restoreCourse,
  reviewFiles,
  sourcePart,
  sourceView,
} from "../src/index.ts";
import { textNotes } from "../src/model/documents.ts";
import { linkedImage } from "../src/model/images.ts";
import { exported, exportTo, textsIn } from "./support/exports.ts";
import { BRIEF, curriculum, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";

const ONE_LESSON = { "COURSE-BRIEF.md": BRIEF, "curriculum.yaml": curriculum({ Shaping: ["Wedging"] }) };
const LESSONS_ONLY = { options: { onlyLessons: true } };

function picture(name: string) {
  const bytes = Buffer.from(`\x89PNG\r\n\x1a\n\0\0\0\rIHDR${name}`, "latin1");
  const path = `figures/${createHash("sha256").update(bytes).digest("hex").slice(0, 12)}.png`;
  return { bytes, path, embedded: `![${name}](data:image/png;base64,${bytes.toString("base64")})` };
}
const [KILN, WHEEL, CONE] = [picture("kiln"), picture("wheel"), picture("cone")];
const figuresIn = (files: object) =>
  Object.keys(files).filter((path) => /(?:^|\/)(?:figures|images)\//.test(path));

test("a figure goes wherever a lesson shows it, outlasts its source's text, and is private when its source is", async ({
  studio,
}) => {
  const { db } = studio;
  const NOTES = "sources/notes.md";
  const course = await studio.import({
    ...ONE_LESSON,
    [NOTES]: `Fire it.\n\n${KILN.embedded}\n\n${WHEEL.embedded}\n`,
  });
  const shows = (ref, { path }) =>
    linkedImage(db.prisma, ref, { from: WEDGING, link: `../${path}` }).then(
      () => true,
      () => false,
    );
  expect((await sourceView(db, course.ref, NOTES)).figures).toEqual([KILN.path, WHEEL.path]);
  await course.generate(LESSONS_ONLY);
  const written = (await course.checkpoints()).at(-1)?.number ?? 0;
  const fork = await forkCourse(db, course.ref, PERSON, written, "fork");
  expect(await shows(fork, WHEEL)).toBe(true);

  await course.write({ [WEDGING]: `# Wedging\n\n![A kiln](../${KILN.path})\n` });
  expect(figuresIn(textsIn((await exported(course, "scorm")).bytes))).toHaveLength(1);
  expect(figuresIn(await course.files())).toEqual([KILN.path]);
  const copy = await studio.open(await exportTo(course, "folder", "copy"));
  await copy.sync();
  expect(figuresIn(await copy.files())).toEqual([KILN.path, WHEEL.path].sort());
  expect((await listDocuments(db.prisma, copy.ref.id)).filter(({ kind }) => kind === "file")).toEqual([]);

  await course.write({ [NOTES]: `Fire it slowly.\n\n${CONE.embedded}\n` });
  await course.sync();
  await course.remove(NOTES);
  await course.sync();
  expect(figuresIn(await course.files())).toEqual([KILN.path]);
  await restoreCourse(db, course.ref, PERSON, written, { discardEdits: false });
  expect((await sourceView(db, course.ref, NOTES)).figures).toEqual([KILN.path, WHEEL.path]);

  await course.write({ "sources/renamed.md": await course.read(NOTES) });
  await course.remove(NOTES);
  await course.sync();
  await course.write({ ".dogearignore": "sources/renamed.md\n" });
  await course.sync();
  expect([await shows(course.ref, KILN), await shows(fork, KILN)]).toEqual([false, false]);
  expect(figuresIn(await course.files())).toEqual([]);
  await purgeWithheld(db, await listWithheld(db), PERSON);
  const where = {
    path: { startsWith: "sources/" },
    document: { workspaceId: { in: [course.ref.id, fork.id] } },
  };
  expect(await db.prisma.revision.count({ where })).toBe(0);
});

test("an import names whatever it could not take, and a long source is shown in parts that leave nothing out", async ({
  studio: { db },
  studio,
}) => {
  const chapters = Array.from(
    { length: 60 },
    (_, at) => `## Glaze ${at}\n\n${`Mix batch ${at}. `.repeat(60)}`,
  );
  const course = await studio.import({
    ...ONE_LESSON,
    "sources/book.md": ["![A kiln](img/kiln.png) ![Lost](img/gone.png) `![code](x.png)`", ...chapters].join(
      "\n\n",
    ),
    "sources/img/kiln.png": KILN.bytes,
    "sources/wheel.png": WHEEL.bytes,
    "sources/café.txt": Buffer.from(
      "Le tour du potier est très régulier, déjà prêt à côté du café.",
      "latin1",
    ),
    "sources/talk.mp4": "\0\0\0\x18ftypmp42",
  });
  expect(course.warnings).toEqual([
    expect.stringMatching(/^sources\/talk\.mp4 was not used/),
    expect.stringMatching(/^sources\/book\.md: .*: img\/gone\.png\.$/),
    expect.stringMatching(/^sources\/wheel\.png: .*kept as figures/),
    expect.stringMatching(/^sources\/café\.txt .*read as windows-1252/i),
  ]);
  const talk = (await reviewFiles(db, course.ref)).find(({ path }) => path === "sources/talk.mp4");
  expect(talk).toMatchObject({ match: "unused", warning: expect.stringContaining("subtitles") });
  expect((await materialView(db, course.ref)).map(({ path }) => path)).toEqual([
    "sources/book.md",
    "sources/café.txt",
    "sources/wheel.png",
  ]);

  const path = "sources/book.md";
  const { text, figures } = await sourceView(db, course.ref, path);
  expect(figures).toEqual(["sources/img/kiln.png"]);
  const last = await sourcePart(db, course.ref, { path, section: "book.md#glaze-59" });
  expect(last.part).toBe(3);
  const parts = await Promise.all([1, 2, 3].map((part) => sourcePart(db, course.ref, { path, part })));
  expect(parts.flatMap(({ passages }) => passages.map((each) => each.text)).join("")).toBe(text);
});

test("an upgrade sends nothing new, and reading again outdates no lesson", async ({ studio }) => {
  const { db } = studio;
  const NOTES = "sources/notes.md";
  const course = await studio.import({
    ...ONE_LESSON,
    ".gitignore": "sources/private/\n",
    [NOTES]: `# Wedging\n\nFold the clay forty times when wedging.\n\n${KILN.embedded}\n`,
    "sources/prices.csv": "clay,price\nstoneware,12\n",
  });
  // As a release that read only plain text, and no CSV, stored them.
  await appendTo(db, { workspaceId: course.ref.id, actor: PERSON }, (log) =>
    RevisionBatch.within(log, async (batch) => {
      for (const head of await listDocuments(log.tx, course.ref.id)) {
        const text = "Wedging Fold the clay forty times when wedging.";
        const provenance = { inputs: {}, notes: textNotes(text) };
        if (head.kind === "source-text")
          await batch.add({
            ...head,
            attributes: { characters: "47" },
            provenance,
            content: await textContent(text),
          });
        if (head.kind === "source" && head.path !== NOTES)
          await batch.copy(head, { kind: "file", attributes: {} });
      }
    }),
  );
  await course.write({ "sources/private/grades.html": "<p>Marks of the class of 2020.</p>" });
  const sent = async () =>
    (await course.quote()).material.filter((file) => file.sent).map(({ path }) => path);
  expect(await sent()).toEqual([NOTES]);
  await course.generate(LESSONS_ONLY);
  expect(await sourceView(db, course.ref, NOTES)).toMatchObject({ isEarlier: true, figures: [] });

  expect(await readAgain(course.editor)).toMatchObject({ renewed: [NOTES], warnings: [] });
  expect(await sourceView(db, course.ref, NOTES)).toMatchObject({ isEarlier: false, figures: [KILN.path] });
  expect(await course.quote(LESSONS_ONLY)).toMatchObject({
    drift: false,
    items: [{ verdict: "keep", write: false, reasons: [] }],
  });
  expect(await readAgain(course.editor, [NOTES])).toMatchObject({ renewed: [], unchanged: [NOTES] });
  expect(await sent()).toEqual([NOTES]);

  await chooseMaterial(course.editor, [{ path: "sources/prices.csv", send: true }]);
  expect((await sourceView(db, course.ref, "sources/prices.csv")).text).toMatch(/\| *stoneware *\| *12 *\|/);
});

test("small notes are condensed in packs, and a new one costs only the packs around it", async ({
  studio,
}) => {
  const note = (at: number) => [`sources/note-${at}.md`, `Note ${at}. `.padEnd(3000, "Wedge the clay. ")];
  const notes = Object.fromEntries(Array.from({ length: 60 }, (_, at) => note(at)));
  const course = await studio.import({ "COURSE-BRIEF.md": BRIEF, ...notes });
  const condensed = async (request) =>
    (await course.generate(request, "waiting")).filter((call) => call.startsWith("condense")).length;
  const first = await condensed({});
  expect(first).toBeGreaterThan(4);
  expect(first).toBeLessThan(9);

  const redraft = { choices: { redraft: "Shorter." } };
  const price = (await course.quote(redraft)).estimateUsd ?? 0;
  await course.write(Object.fromEntries([note(250)]));
  expect((await course.quote(redraft)).estimateUsd).toBeGreaterThan(price);
  expect([1, 2]).toContain(await condensed(redraft));
});

test("a source whose text is stored in pieces comes back whole", async ({ studio }) => {
  const text = randomBytes(400_000).toString("hex").replace(/.{80}/g, "$&\n").trim();
  const course = await studio.import({ "sources/long.txt": text });
  expect((await sourceView(studio.db, course.ref, "sources/long.txt")).text === text).toBe(true);
});
