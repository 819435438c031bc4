import { decodeFile } from "@dogear/formats/text";
import iconv from "iconv-lite";
import { expect } from "vitest";
import { chooseOutline, saveOutline } from "../src/index.ts";
import { CLAY } from "./support/files.ts";
import { test } from "./support/studio.ts";

const ONLY_LESSONS = { options: { onlyLessons: true } };

test("where two lists could be the outline, nothing is bought until a person has said which", async ({
  studio,
}) => {
  const text =
    "# Mine\nmodules:\n  - {title: Old, lessons: [Coils]}\nunits:\n  - {title: New, lessons: [Slabs]}\n";
  const course = await studio.import({ ...CLAY, "curriculum.yaml": text });
  expect((await course.view()).curriculum.choices).toEqual([
    { name: "modules", line: 2, sample: "Old" },
    { name: "units", line: 4, sample: "New" },
  ]);
  await expect(course.start()).rejects.toThrow(/more than one list.*outline_from: units/);

  await chooseOutline(course.editor, "units");
  expect(await course.read("curriculum.yaml")).toBe(
    text.replace("modules:", "outline_from: units\nmodules:"),
  );
  expect(await course.generate(ONLY_LESSONS)).toEqual(["lesson Slabs"]);
});

// Each course is first given a text that reads today as the real file did in release 0.1.0, and then the real file.
test("lessons that were written from a list that is no longer taken keep their place, and can be edited", async ({
  studio,
}) => {
  const text = "student:\n  prefers: [Photos, Stories]\nchapters: [The hive, Swarms]\n";
  const course = await studio.import({ ...CLAY, "curriculum.yaml": `outline_from: student\n${text}` });
  await course.generate(ONLY_LESSONS);
  const before = await course.verdicts(ONLY_LESSONS);
  await course.write({ "curriculum.yaml": text });
  expect(await course.verdicts(ONLY_LESSONS)).toEqual(before);
  expect((await course.view()).warnings.join()).toContain('"student" stays the outline');

  const lessons = [
    { from: "1.2", title: "Stories" },
    { from: "1.1", title: "Photos" },
  ];
  const { base } = await course.document("curriculum");
  await saveOutline(course.editor, base, { modules: [{ from: 0, title: "prefers", lessons }] });
  expect((await course.view()).lessons.map(({ title, done }) => [title, done])).toEqual([
    ["Stories", true],
    ["Photos", true],
  ]);
});

test("lessons that were written from files misread as Windows-1252 do not turn stale", async ({ studio }) => {
  const real = {
    "COURSE-BRIEF.md": iconv.encode(
      "# Brief\n\n## Audience\nСадоводы, которые впервые обрезают яблоню.\n\n## Voice\nPlain.\n",
      "win1251",
    ),
    "curriculum.yaml": iconv.encode("lessons:\n  - Обрезка яблони в марте\n", "win1251"),
  };
  const misread = Object.entries(real).map(([path, bytes]) => [path, decodeFile(bytes, "Windows-1252").text]);
  const course = await studio.import({
    ...Object.fromEntries(misread),
    "lessons/1.1-x.md": "# One\n\nWords.\n",
  });
  const before = await course.verdicts(ONLY_LESSONS);
  expect(before).not.toHaveProperty(["1.1"]);
  await course.write(real);
  expect(await course.verdicts(ONLY_LESSONS)).toEqual(before);

  const fresh = await studio.import({
    ...real,
    "lessons/1.1-x.md": iconv.encode("# Pão\n\nÁgua.\n", "win1252"),
  });
  expect((await fresh.view()).lessons[0]?.title).toBe("Обрезка яблони в марте");
  expect(fresh.warnings).toEqual([
    expect.stringMatching(/^COURSE-BRIEF.md .* read as Windows-1251/),
    expect.stringMatching(/^curriculum.yaml .* read as Windows-1251/),
    expect.stringMatching(/^lessons\/1.1-x.md .* read as Windows-1252/),
  ]);
});

test("lessons that were written from a brief whose code was ended too early do not turn stale", async ({
  studio,
}) => {
  const brief = (comment: string) => ({
    "COURSE-BRIEF.md": `## Audience\nCoders.\n\n~~~\n~~~html\n${comment}<p>\n~~~\n`,
  });
  const course = await studio.import({
    ...brief(""),
    "curriculum.yaml": "lessons:\n  - One\n",
    "lessons/1.1-x.md": "# One\n\nWords.\n",
  });
  await course.write(brief("<!-- shown -->"));
  expect(await course.verdicts(ONLY_LESSONS)).toEqual({});
  await course.write(brief("<br>"));
  expect(await course.verdicts(ONLY_LESSONS)).toHaveProperty(["1.1"]);
});
