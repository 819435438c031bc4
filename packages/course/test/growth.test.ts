import { PERSON } from "@dogear/testing/rig";
import pg from "pg";
import { expect, vi } from "vitest";
import {
  courseView,
  createCourse,
  quoteCourse,
  startCourse,
  uploadInto,
  validateCourse,
} from "../src/index.ts";
import { asUpload, BRIEF, curriculum } from "./support/files.ts";
import { type Studio, test } from "./support/studio.ts";
import { REAL } from "./support/test-course.ts";

/** How many statements each thing takes, for a course of this many lessons. */
async function statementsFor({ db }: Studio, lessons: number): Promise<Record<string, number>> {
  const statements = vi.spyOn(pg.Client.prototype, "query");
  const counts: Record<string, number> = {};
  async function count<T>(name: string, work: () => Promise<T>): Promise<T> {
    statements.mockClear();
    const result = await work();
    // A new connection makes its settings first, and looks for a pooler.
    counts[name] = statements.mock.calls.filter(
      (call) => !/SET TIME ZONE|SET jit|pg_backend_pid/.test(JSON.stringify(call[0])),
    ).length;
    return result;
  }

  const titles = Array.from({ length: lessons }, (_, index) => `Pot ${index + 1}`);
  const folder = asUpload({
    "COURSE-BRIEF.md": BRIEF,
    "curriculum.yaml": curriculum({ Pots: titles }),
    ...Object.fromEntries(
      titles.map((title, index) => [`lessons/1.${index + 1}-pot.md`, `# ${title}\n\nText.`]),
    ),
  });
  const course = await count("import", () => createCourse(db, PERSON, { name: `pots-${lessons}`, folder }));
  await count("view", () => courseView(db, course, REAL));
  await count("quote", () => quoteCourse(db, course, REAL, {}));
  expect((await count("validate", () => validateCourse(db, course))).lessons).toHaveLength(lessons);

  const reversed = asUpload({ "curriculum.yaml": curriculum({ Pots: titles.toReversed() }) });
  await uploadInto(db, course, PERSON, { folder: reversed });
  const request = { options: { onlyLessons: true } };
  await count("renumber", () => startCourse(db, course, { actor: PERSON, model: REAL, request }));
  const after = await courseView(db, course, REAL);
  expect(after.lessons.map(({ title, verdict }) => [title, verdict])).toEqual(
    titles.toReversed().map((title) => [title, "keep"]),
  );
  statements.mockRestore();
  return counts;
}

test("ten times the lessons take no more statements to import, view, price, check or renumber", async ({
  studio,
}) => {
  const few = await statementsFor(studio, 8);
  expect(Math.min(...Object.values(few))).toBeGreaterThan(0);
  expect(await statementsFor(studio, 80)).toEqual(few);
});
