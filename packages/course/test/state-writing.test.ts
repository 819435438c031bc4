import { readFile } from "node:fs/promises";
import { readStateFiles } from "@dogear/formats/recognise";
import { decodeText } from "@dogear/formats/text";
import { fixture } from "@dogear/testing/course-files";
import { expect, test } from "vitest";
import { parse } from "yaml";
import { renderStateFiles, STATE_FILES, type StateProgress } from "../src/files/linked/render-state-files.ts";

const at = new Date("2026-03-02T09:48:11.250Z");
const progress: StateProgress = {
  slug: "pao-em-casa",
  sources: 2,
  briefPath: "COURSE-BRIEF.md",
  curriculumPath: "curriculum.yaml",
  reached: { folder_organization: at, brief_completion: at, curriculum_approval: at, lesson_generation: at },
  lessons: [
    { path: "lessons/1.10.md", done: true },
    { path: "lessons/1.2-sal.md", done: false },
    { path: 'módulo-2/a: "b".md', done: true },
  ],
};

const keysIn = (yaml: string) => yaml.match(/^ *\w+:/gm);

test("the four files have the names and keys that other tools write", async () => {
  const files = renderStateFiles(progress);
  expect(files.map(({ path }) => path)).toEqual(STATE_FILES);
  expect(files).toHaveLength(4);
  for (const { path, bytes } of files) {
    const sample = await readFile(fixture(`pao-em-casa/${path}`), "utf8");
    expect(keysIn(decodeText(bytes))).toEqual(keysIn(sample));
  }
});

test("the lessons file says what is done and what comes next", () => {
  const files = renderStateFiles({ ...progress, briefPath: undefined, reached: { lesson_generation: at } });
  expect(files.map(({ bytes }) => parse(decodeText(bytes)))).toEqual([
    {
      checkpoint: "lesson_generation",
      timestamp: "2026-03-02T09:48:11Z",
      course_slug: "pao-em-casa",
      progress: {
        lessons_completed: 2,
        lessons_total: 3,
        completed_list: ["1.10", 'módulo-2/a: "b".md'],
        last_completed: 'módulo-2/a: "b".md',
        next_pending: "1.2-sal",
      },
      context: { brief_path: null, curriculum_path: "curriculum.yaml" },
      next_step: "continue_lessons",
    },
  ]);
});

test("what is written is read back", () => {
  expect(readStateFiles(renderStateFiles(progress))).toEqual({
    curriculumApproved: true,
    lessonsTotal: 3,
    completed: ["1.10", 'módulo-2/a: "b".md'],
    warnings: [],
  });
});

test("a milestone that was not reached has no file, and so approves nothing", () => {
  const files = renderStateFiles({ ...progress, reached: { folder_organization: at, brief_completion: at } });
  expect(files.map(({ path }) => path)).toEqual(STATE_FILES.slice(0, 2));
  expect(readStateFiles(files)).toEqual({
    curriculumApproved: false,
    lessonsTotal: undefined,
    completed: [],
    warnings: [],
  });
});
