import { readdirSync, readFileSync } from "node:fs";
import { fixture } from "@dogear/testing/course-files";
import { expect, test } from "vitest";
import type { Module } from "../src/curriculum/curriculum.ts";
import { parseCurriculum } from "../src/curriculum/parse-curriculum.ts";
import { listFromFiles, looksLikeLessonFile } from "../src/recognise/list-from-files.ts";

const file = (path: string, text = "Some text.") => ({ path, bytes: new TextEncoder().encode(text) });
const counted = parseCurriculum(
  readFileSync(fixture("curricula/counts-only/curriculum.yaml"), "utf8"),
  "curriculum.yaml",
).modules;

function outline(paths: string[], modules: Module[] = []): string[] | undefined {
  const files = paths.map((path) => file(path));
  const list = listFromFiles(files, modules);
  expect(listFromFiles(files.toReversed(), modules)).toEqual(list);
  return list?.modules.map(
    ({ title, lessons }) => `${title}: ${lessons.map((each) => `${each.id} ${each.title}`).join(", ")}`,
  );
}

test.each([
  [
    "1.10 comes after 1.9, and module 10 after module 2",
    ["lessons/1.10-c.md", "lessons/10.1-e.md", "lessons/1.9-b.md", "lessons/2.1-d.md", "lessons/00.1-a.md"],
    ["0: 0.1 A", "1: 1.9 B, 1.10 C", "2: 2.1 D", "10: 10.1 E"],
  ],
  [
    "a module's folder names it, and numbers the lessons that only count from 1",
    ["modulo-1/aula-1.1-pão.md", "modulo-2/01-água%20fria.md", "modulo-2/sal.md"],
    ["modulo-1: 1.1 Pão", "modulo-2: 2.1 Água fria, 2.2 Sal"],
  ],
  ["days are lessons even at the top", ["day_10.md", "day_2.md"], ["1: 2 Day 2, 10 Day 10"]],
  [
    "unnumbered files are in natural order",
    ["lessons/knot 10.md", "lessons/knot 9.md", "lessons/Bends.md"],
    ["1: 1.1 Bends, 1.2 Knot 9, 1.3 Knot 10"],
  ],
  [
    "unnumbered folders are modules",
    ["lessons/basics/rope.md", "lessons/hitches/clove.md"],
    ["basics: 1.1 Rope", "hitches: 2.1 Clove"],
  ],
  [
    "a number that starts a title is not part of the id",
    ["lessons/01-soil.md", "lessons/02-seeds.md", "lessons/03-5-ways.md"],
    ["1: 1 Soil, 2 Seeds, 3 5 ways"],
  ],
  [
    "letters are part of an id",
    ["lessons/A.1-data.md", "lessons/1.1b-more.md", "lessons/1.1-clay.md"],
    ["1: 1.1 Clay, 1.1b More", "A: A.1 Data"],
  ],
  [
    "a lesson's notes are left out, and a lesson about notes is not",
    ["lessons/1.1-clay.md", "lessons/1.1-clay-notes.md", "lessons/1.2-taking-notes.md"],
    ["1: 1.1 Clay, 1.2 Taking notes"],
  ],
  [
    "a folder's index is a lesson unless the folder holds lessons",
    ["lessons/1.1-clay/index.md", "lessons/02-seeds/index.md", "lessons/02-seeds/01-sowing.md"],
    ["1: 1.1 Clay", "02-seeds: 2.1 Sowing"],
  ],
  ["a made-up id is never a written one", ["lessons/1.2-b.md", "lessons/z.md"], ["1: 1.2 B, 1.3 Z"]],
])("%s", (_, paths, expected) => {
  expect(outline(paths)).toEqual(expected);
});

test("front matter outranks the heading, which outranks the name, and numbers leave the title", () => {
  const files = [
    file("lessons/1.1-x.md", "---\ntitle: Clay\n---\n# Other"),
    file("lessons/1.2-x.md", "# Aula 1.2: Sand"),
    file("lessons/1.3-x.md", "# 2.4 GHz probes"),
    file("lessons/sowing.md", "---\nlesson_id: m2-l1\n---\n# Sowing"),
  ];
  expect(listFromFiles(files, [])?.modules.flatMap(({ lessons }) => lessons)).toEqual([
    { id: "1.1", title: "Clay", path: "lessons/1.1-x.md" },
    { id: "1.2", title: "Sand", path: "lessons/1.2-x.md" },
    { id: "1.3", title: "2.4 GHz probes", path: "lessons/1.3-x.md" },
    { id: "m2-l1", title: "Sowing", path: "lessons/sowing.md" },
  ]);
});

test("an id that two files claim is listed once with no path, unless one of them is empty", () => {
  const files = ["1.1-clay", "01.1-loam", "1.2-sand"].map((name) => file(`lessons/${name}.md`));
  expect(listFromFiles([...files, file("lessons/1.2-a.md", "")], [])?.modules[0]?.lessons).toStrictEqual([
    { id: "1.1", title: "Clay" },
    { id: "1.2", title: "Sand", path: "lessons/1.2-sand.md" },
  ]);
});

test("counted modules keep their titles, with or without files", () => {
  expect(outline(["lessons/2.1-a.md", "lessons/3.1-b.md"], counted)).toEqual([
    "Soil: ",
    "Seeds: 2.1 A",
    "3: 3.1 B",
  ]);
});

test("files that name no module are shared out by the counts", () => {
  const paths = ["a", "b", "c", "d"].map((name, index) => `lessons/${index + 1}-${name}.md`);
  expect(outline(paths, counted)).toEqual(["Soil: 1 A, 2 B, 3 C", "Seeds: 4 D"]);
});

test("the sample course's files give the ids and titles of its curriculum", () => {
  const files = readdirSync(fixture("pao-em-casa/lessons")).map((name) => ({
    path: `lessons/${name}`,
    bytes: readFileSync(fixture(`pao-em-casa/lessons/${name}`)),
  }));
  const written = parseCurriculum(readFileSync(fixture("pao-em-casa/curriculum.yaml"), "utf8"), "c.yaml");
  const listed = listFromFiles(files, [])?.modules.flatMap(({ lessons }) => lessons);
  expect(listed?.map(({ id, title }) => [id, title])).toEqual(
    written.lessons
      .slice(0, 13)
      .filter(({ id }) => id !== "2.2")
      .map(({ id, title }) => [id, title]),
  );
});

test.each([
  "README.md",
  "COURSE-BRIEF.md",
  "01-interview.md",
  "video-1.txt",
  "2024.03-ideas.md",
  "2024-research/soil.md",
  "videos/intro.txt",
  "lessons/README.md",
  "lessons/glossary.md",
  "lessons/course-outline.md",
  "lessons/1.1-notes.md",
  "lessons/1.1-clay.pdf",
  "modulo-1/README.md",
  "modulo-1/index.md",
  "sources/lesson-1.md",
  "assessments/1.1-clay.md",
])("%s is not a lesson", (path) => {
  expect([looksLikeLessonFile(path), listFromFiles([file(path)], counted)]).toEqual([false, undefined]);
});

test.each([
  "1.1-clay.md",
  "Aula 3.md",
  "m1-l2.md",
  "module-1-lesson-2.md",
  "content/lesson-1.md",
  "aulas/sal.md",
])("%s is a lesson", (path) => {
  expect(looksLikeLessonFile(path)).toBe(true);
});
