import { openPreview } from "@dogear/export/preview";
import { listDocuments } from "@dogear/state";
import { png, SECRET } from "@dogear/testing/illustrated-course";
import { PERSON } from "@dogear/testing/rig";
import { expect } from "vitest";
import {
  forkCourse,
  importZip,
  publishingView,
  restoreCourse,
  reviewFiles,
  savePublishing,
} from "../src/index.ts";
import { exported, exportTo } from "./support/exports.ts";
import { CLAY, WEDGING } from "./support/files.ts";
import { test } from "./support/studio.ts";
import { TestCourse } from "./support/test-course.ts";

const pageOf = async (course) => (await exported(course, "html")).bytes.toString();
const viewOf = (course) => publishingView(course.studio.db, course.ref);

test("publishing details make nothing stale, and are versioned, forked, restored and moved like any document", async ({
  studio,
}) => {
  const course = await studio.finished();
  const before = await course.verdicts();
  const checkpoint = (await course.checkpoints()).at(-1);
  await course.write({
    ".gitignore": "*.png\npublishing.yaml\n",
    "publishing.yaml": "# Ask before changing this.\nauthor: The studio\naccent: #ffee00\n",
  });
  await course.sync();

  const { base, publishing } = await viewOf(course);
  const change = { base, publishing: { ...publishing, author: "The kiln room" } };
  await expect(
    savePublishing(course.editor, { ...change, images: { cover: png(9, 9), logo: Buffer.from("Not one") } }),
  ).rejects.toMatchObject({ code: "not-an-image" });
  expect(Object.keys(await course.files()).join()).not.toContain("images/");
  await savePublishing(course.editor, { ...change, images: { cover: png(9, 9) } });
  await expect(savePublishing(course.editor, change)).rejects.toMatchObject({ code: "edit-conflict" });
  expect(await course.read("publishing.yaml")).toMatch(
    /^# Ask before changing this.\nauthor: The kiln room\naccent: "#ffee00"\ncover: lessons\/images\/\w{12}.png\n$/,
  );
  expect(await studio.db.prisma.auditEntry.count({ where: { action: "changed-publishing" } })).toBe(1);
  expect((await reviewFiles(studio.db, course.ref)).filter(({ match }) => match === "unused")).toEqual([]);
  expect(await course.verdicts()).toEqual(before);
  expect(await course.view()).toMatchObject({ hasWork: false, drift: undefined });

  const moved = await importZip(studio.db, await exportTo(course, "zip", "moved.zip"), PERSON, {
    slug: "moved",
  });
  for (const each of [course, new TestCourse(studio, moved)]) {
    expect(await pageOf(each)).toContain("<bdi>The kiln room</bdi>");
    expect(await pageOf(each)).toContain(png(9, 9).toString("base64"));
  }

  await restoreCourse(studio.db, course.ref, PERSON, checkpoint.number, { discardEdits: false });
  expect(await pageOf(course)).toContain("The kiln room");
  const latest = (await course.checkpoints()).at(-1);
  const fork = await forkCourse(studio.db, course.ref, PERSON, latest.number, "fork");
  expect(await pageOf(new TestCourse(studio, fork))).toContain("The kiln room");
  await restoreCourse(studio.db, course.ref, PERSON, checkpoint.number, { discardEdits: true });
  expect(await pageOf(course)).not.toContain("The kiln room");
});

test("learners are told only of the sources that were credited, and not of one that has become private", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    [WEDGING]: "Wedge.",
    [`sources/${SECRET}-notes.md`]: `# ${SECRET}\n\nAuthor: ${SECRET}\n\nWhat the class said.`,
    [`sources/${SECRET}-page.html`]: `<meta name="author" content="The guild &amp; friends"><h1>Glazes</h1><p>Dip it twice.</p>
      <footer><a rel="license" href="https://creativecommons.org/licenses/by-sa/4.0/">Terms</a></footer>`,
  });
  const { base, publishing, uncredited } = await viewOf(course);
  const glazes = { title: "Glazes", author: "The guild & friends", licence: "CC BY-SA 4.0" };
  expect(uncredited).toMatchObject([{ title: SECRET, author: SECRET, licence: "" }, glazes]);
  expect((await exported(course, "html")).notes).toEqual([
    expect.stringContaining(`${SECRET}-page.html names the licence CC BY-SA 4.0, and has no credit`),
  ]);
  expect(await pageOf(course)).not.toContain('id="credits"');

  await savePublishing(course.editor, { base, publishing: { ...publishing, credits: uncredited.slice(1) } });
  const credited = await pageOf(course);
  expect(credited).toContain('<a href="https://creativecommons.org/licenses/by-sa/4.0/">CC BY-SA 4.0</a>');
  expect(credited).not.toContain(SECRET);

  await course.remove(`sources/${SECRET}-page.html`);
  expect(await pageOf(course)).toContain("Glazes");
  await course.write({ ".dogearignore": "*.html\n" });
  const { bytes, notes } = await exported(course, "html");
  expect(bytes.toString()).not.toContain("Glazes");
  expect(notes).toEqual([expect.stringContaining("The credits leave out 1 work")]);

  await course.write({ "publishing.yaml": "cover: COURSE-BRIEF.md\n" });
  expect((await exported(course, "html")).notes).toEqual([expect.stringContaining("is not a usable image")]);
  await course.write({ "publishing.yaml": "author: Us\ncredits:\n  - title: Glazes\n    adress: x\n" });
  await expect(exported(course, "html")).rejects.toThrow(
    'publishing.yaml, line 4: "adress" is not known here.',
  );
  expect(await viewOf(course)).toMatchObject({
    publishing: undefined,
    trouble: expect.stringContaining("line 4"),
  });
  await expect(openPreview(studio.db, course.ref)).rejects.toThrow(/^The course cannot be shown just now.$/);
  expect((await exported(course, "zip")).bytes.length).toBeGreaterThan(0);
  const kinds = (await listDocuments(studio.db.prisma, course.ref.id)).map(({ kind }) => kind);
  expect(kinds.filter((kind) => kind === "publishing")).toHaveLength(1);
});
