import fc from "fast-check";
import { expect } from "vitest";
import { saveOutline, sayWhichIsWhich } from "../src/index.ts";
import { curriculum } from "./support/files.ts";
import { test } from "./support/studio.ts";
import type { TestCourse } from "./support/test-course.ts";

/** A lesson or a module as the person thinks of it. `document` is the one that it began with, or was first given. */
interface Row {
  title: string;
  from?: string | number | undefined;
  document?: string | undefined;
}
type Module = Row & { lessons: Row[] };

const KINDS = [
  "add",
  "remove",
  "move",
  "reword",
  "retitle",
  "add-module",
  "remove-module",
  "move-module",
  "retitle-module",
];
/** No reader of the text could tell these from a move, so only the editor is held to them. */
const ONLY_THE_EDITOR_KNOWS = ["add-twin", "swap-titles"];

const editsOf = (kinds: string[]) =>
  fc.array(fc.record({ kind: fc.constantFrom(...kinds), at: fc.nat(99), to: fc.nat(99) }), {
    minLength: 1,
    maxLength: 5,
  });
const round = fc.oneof(
  fc.record({
    by: fc.constant("editor"),
    edits: editsOf([...KINDS, ...ONLY_THE_EDITOR_KNOWS]),
    resume: fc.boolean(),
  }),
  fc.record({ by: fc.constant("text"), edits: editsOf(KINDS), resume: fc.boolean() }),
);

function apply(
  modules: Module[],
  { kind, at, to }: { kind: string; at: number; to: number },
  word: () => string,
) {
  const [home, other] = [modules[at % modules.length], modules[to % modules.length]];
  const [index, place] = [(at >> 2) % home.lessons.length, (to >> 2) % other.lessons.length];
  const [lesson, second] = [home.lessons[index], other.lessons[place]];
  const title = () => `${word()} ${word()} ${word()}`;
  const take = () => (home.lessons.length > 1 ? home.lessons.splice(index, 1) : []);
  if (kind === "add") other.lessons.splice(place, 0, { title: title() });
  if (kind === "add-twin") other.lessons.splice(place, 0, { title: lesson.title });
  if (kind === "remove") take();
  if (kind === "move") other.lessons.splice(place, 0, ...take());
  if (kind === "reword") lesson.title = lesson.title.replace(/\w+$/, word());
  if (kind === "retitle") lesson.title = title();
  if (kind === "swap-titles") [lesson.title, second.title] = [second.title, lesson.title];
  if (kind === "add-module")
    modules.splice(to % modules.length, 0, { title: title(), lessons: [{ title: title() }] });
  if (kind === "remove-module" && modules.length > 1) modules.splice(at % modules.length, 1);
  if (kind === "move-module")
    modules.splice(to % modules.length, 0, ...modules.splice(at % modules.length, 1));
  if (kind === "retitle-module") home.title = title();
}

const outlineOf = (modules: Module[]) =>
  Object.fromEntries(modules.map(({ title, lessons }) => [title, lessons.map((lesson) => lesson.title)]));

/** Each row by the key that a plan has for it. */
const keyed = (modules: Module[]) =>
  new Map(
    modules.flatMap((module, at): [string, Row][] => [
      [`quiz:${at + 1}`, module],
      ...module.lessons.map((lesson, index): [string, Row] => [`${at + 1}.${index + 1}`, lesson]),
    ]),
  );

async function saveInEditor(course: TestCourse, modules: Module[]) {
  const edit = modules.map(({ from = null, title, lessons }) => ({
    from,
    title,
    lessons: lessons.map(({ from = null, title }) => ({ from, title })),
  }));
  await saveOutline(course.editor, (await course.document("curriculum")).base, { modules: edit });
}

async function answerTruthfully(course: TestCourse, modules: Module[]) {
  const rows = keyed(modules);
  const { questions, texts } = (await course.quote()).doubts;
  const answers = { same: [], new: [] };
  for (const { key } of questions) {
    const text = texts.find(({ documentId }) => documentId === rows.get(key).document);
    if (text) answers.same.push(`${key}=${text.documentId}`);
    else answers.new.push(key);
  }
  if (questions.length > 0) await sayWhichIsWhich(course.editor, answers);
}

/** Checks that each row has the text that it had and no other, and notes the texts that are new. */
async function check(course: TestCourse, modules: Module[], everSeen: Set<string>) {
  const { lessons, assessments } = await course.view();
  const texts = new Map(
    [...lessons, ...assessments].map((each) => [each.key, each.readable ? each.documentId : undefined]),
  );
  for (const [key, row] of keyed(modules)) {
    const text = texts.get(key);
    if (row.document) expect(text, `${key} ${row.title}`).toBe(row.document);
    else expect(everSeen.has(text), `${key} ${row.title} has another's text`).toBe(false);
    if (text) everSeen.add(text);
    row.document = text;
    row.from = key.startsWith("quiz:") ? Number(key.slice(5)) - 1 : key;
  }
}

test("through random adds, removals, moves and new titles, every text ends under the row it began with", {
  tags: ["long"],
}, async ({ studio }) => {
  const property = fc.asyncProperty(fc.array(round, { minLength: 4, maxLength: 4 }), async (rounds) => {
    let words = 0;
    const word = () => `w${++words}`;
    const row = () => ({ title: `${word()} ${word()} ${word()}` });
    const modules: Module[] = [3, 2, 2].map((length) => ({ ...row(), lessons: Array.from({ length }, row) }));
    const files = [...keyed(modules).keys()].map((key) => [
      key.startsWith("quiz:") ? `assessments/quiz-${key.slice(5)}.md` : `lessons/${key}.md`,
      `The text of ${key}.\n`,
    ]);
    const course = await studio.import({
      "curriculum.yaml": curriculum(outlineOf(modules)),
      "assessments/final-project.md": "Make a pot.\n",
      ...Object.fromEntries(files),
    });
    const everSeen = new Set<string>();
    await check(course, modules, everSeen);
    expect(everSeen.size).toBe(files.length);

    for (const { by, edits, resume } of rounds) {
      const titles = () => modules.flatMap(({ lessons }) => lessons.map(({ title }) => title));
      const inText = by === "text" && new Set(titles()).size === titles().length;
      for (const edit of edits) apply(modules, edit, word);
      if (inText) {
        await course.outline(outlineOf(modules));
        await answerTruthfully(course, modules);
      } else {
        await saveInEditor(course, modules);
        expect((await course.quote()).doubts.questions).toEqual([]);
      }
      await check(course, modules, everSeen);
      if (!resume) continue;
      const unwritten = [...keyed(modules).values()].filter(({ document }) => !document);
      expect(await course.generate({ choices: { drift: "keep" } })).toHaveLength(unwritten.length);
      await check(course, modules, everSeen);
    }
  });
  await fc.assert(property, { numRuns: 6, endOnFailure: true });
});
