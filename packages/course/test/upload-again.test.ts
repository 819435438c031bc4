import { PERSON } from "@dogear/testing/rig";
import { unzipSync } from "fflate";
import { expect } from "vitest";
import {
  createCourse,
  documentView,
  restoreFile,
  reviewFiles,
  saveText,
  uploadInto,
  versionText,
} from "../src/index.ts";
import { exported } from "./support/exports.ts";
import { asUpload, CLAY, type Files } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { TestCourse } from "./support/test-course.ts";

const NOTES = "sources/notes.md";
const LESSON = "lessons/1.1-wedging.md";
const lesson = (words: string) => `# Wedging\n\n${words}\n`;
const said = (words: string) => [expect.stringContaining(words)];

async function uploaded(studio: Studio, files: Files) {
  const { db } = studio;
  const course = new TestCourse(
    studio,
    await createCourse(db, PERSON, { folder: asUpload({ ...CLAY, ...files }) }),
  );
  const into = async (upload: Parameters<typeof uploadInto>[3]) =>
    (await uploadInto(db, course.ref, PERSON, upload)).warnings;
  return {
    course,
    add: (material: Files, replace?: string[]) => into({ material: asUpload(material), replace }),
    copy: (folder: Files) => into({ folder: asUpload(folder) }),
    async sources() {
      const sources = (await reviewFiles(db, course.ref)).filter(({ kind }) => kind === "source");
      const texts = sources.map(async (each) => [
        each.path,
        await versionText(db, course.ref, each.documentId, each.base),
      ]);
      return Object.fromEntries(await Promise.all(texts));
    },
    text: async () => (await course.document("1.1")).text,
  };
}

test("material with a name in use is kept beside the other file, once", async ({ studio }) => {
  const { add, sources } = await uploaded(studio, { [NOTES]: "Week one." });
  expect(await add({ "Notes.md": "Week two." })).toEqual(said("The new one is sources/Notes-2.md"));
  expect(await add({ "notes.md": "Week two." })).toEqual(said("this very file, as sources/Notes-2.md"));
  expect(await add({ "notes.md": "Week one." })).toEqual(said("this very file, as sources/notes.md"));
  expect(await sources()).toEqual({ [NOTES]: "Week one.", "sources/Notes-2.md": "Week two." });
});

test("of two uploads of one name at once, neither is lost unsaid", async ({ studio }) => {
  const { add, sources } = await uploaded(studio, {});
  const texts = ["Week one.", "Week two."];
  const outcomes = await Promise.allSettled(texts.map((text) => add({ "notes.md": text })));
  for (const [index, outcome] of outcomes.entries()) {
    if (outcome.status === "fulfilled") continue;
    expect(outcome.reason).toMatchObject({ code: "edit-conflict" });
    await add({ "notes.md": texts[index] });
  }
  expect(Object.values(await sources()).sort()).toEqual(texts);
});

test("replaced material has a history, and a restored version is what the model reads", async ({
  studio,
}) => {
  const { course, add, sources } = await uploaded(studio, { [NOTES]: "Wedging needs a plaster slab." });
  expect(await add({ "NOTES.md": "Wedging needs a canvas board." }, [NOTES])).toEqual([]);
  expect(await sources()).toEqual({ [NOTES]: "Wedging needs a canvas board." });

  const file = (await reviewFiles(studio.db, course.ref)).find(({ path }) => path === NOTES);
  const doc = await documentView(studio.db, course.ref, file.documentId);
  expect(doc.history).toHaveLength(2);
  await restoreFile(course.editor, doc, doc.history[1].position);
  expect(await sources()).toEqual({ [NOTES]: "Wedging needs a plaster slab." });
  await course.generate({ options: { onlyLessons: true } });
  const sent = studio.fake.requests.map(({ system, prompt }) => system + prompt).join();
  expect([sent.includes("plaster slab"), sent.includes("canvas board")]).toEqual([true, false]);
});

test("a newer copy conflicts only with a change in Dogear, and may go back to an earlier text", async ({
  studio,
}) => {
  const { course, copy, text } = await uploaded(studio, { [LESSON]: lesson("One.") });
  const send = (words: string) => copy({ ...CLAY, [LESSON]: lesson(words) });
  expect(await send("Two.")).toEqual([]);
  expect(await send("Three.")).toEqual([]);
  expect(await send("One.")).toEqual(said(`Back to an earlier version, as in the copy: ${LESSON}`));
  expect(await text()).toBe(lesson("One."));

  await saveText(course.editor, await course.document("1.1"), lesson("Typed here."));
  expect(await send("One.")).toEqual(said(`left alone: ${LESSON}`));
  expect(await text()).toBe(lesson("Typed here."));
  expect(await send("Four.")).toEqual(said("changed both here and in Dogear"));
  expect(await text()).toBe(lesson("Four."));
});

test("an export that comes back edited is no conflict, and an old one undoes nothing", async ({ studio }) => {
  const { course, copy, text } = await uploaded(studio, {});
  const exportNow = async () => unzipSync((await exported(course, "zip")).bytes);
  await course.generate({ options: { onlyLessons: true } });
  const old = await exportNow();
  await saveText(course.editor, await course.document("1.1"), lesson("Typed here."));
  const fresh = await exportNow();

  expect(await copy(fresh)).toEqual([]);
  expect(await copy(old)).toEqual(said(`left alone: ${LESSON}`));
  expect(await copy({ ...fresh, [LESSON]: lesson("Typed there.") })).toEqual([]);
  expect(await text()).toBe(lesson("Typed there."));
  expect(await copy(fresh)).toEqual(said("Back to an earlier version"));
  expect(await text()).toBe(lesson("Typed here."));
});
