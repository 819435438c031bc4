import { listDocuments } from "@dogear/state";
import { expect } from "vitest";
import { countKinds, KINDS, kindOf } from "../src/kinds/table.ts";
import { CLAY } from "./support/files.ts";
import { ONE_LESSON, reviewed } from "./support/panel.ts";
import { test } from "./support/studio.ts";

test("every kind's codec gives back the bytes that are stored, and views name each kind", async ({
  studio,
}) => {
  const course = await studio.import({
    ...CLAY,
    ...ONE_LESSON,
    "sources/talk.md": "Wedge it well.\n",
    "kiln.csv": "a,b\n",
    "publishing.yaml": "author: The pottery studio\n",
  });
  const { items } = await course.quote();
  expect(items.map(({ key, label, caption }) => [key, label, caption])).toEqual([
    ["1.1", "Lesson 1.1", "1.1 Wedging"],
    ["quiz:1", "The quiz of module 1", "Quiz: Shaping"],
    ["project", "The final project", "Final project"],
  ]);
  expect(countKinds(items)).toEqual(["1 lesson", "1 quiz", "the final project"]);

  await course.generate(reviewed({ onlyLessons: false, blueprint: true, factCheck: true }));
  await course.generate({ choices: { suggest: [{ lesson: "1.1", instruction: "Shorter." }] } });
  const documents = await listDocuments(studio.db.prisma, course.ref.id);
  expect(new Set(documents.map(({ kind }) => kind))).toEqual(
    new Set(Object.keys(KINDS).filter((kind) => kind !== "dismissals" && kind !== "figure")),
  );
  for (const document of documents) {
    const { attributes: codec } = kindOf(document);
    expect(JSON.stringify(codec.encode(codec.decode(document.attributes)))).toBe(
      JSON.stringify(document.attributes),
    );
  }
  for (const { kind, id, title, documentId } of items)
    expect(documents.find((each) => each.documentId === documentId)?.path).toBe(
      KINDS[kind].path({ id, title }),
    );
});
