import fc from "fast-check";
import { expect } from "vitest";
import { type QuoteItem, sayWhichIsWhich } from "../src/index.ts";
import { curriculum } from "./support/files.ts";
import { test } from "./support/studio.ts";

type Modules = [title: string, lessons: string[]][];

const edit = fc.record({
  kind: fc.constantFrom(
    "insert",
    "remove",
    "retitle",
    "move",
    "twin",
    "add-module",
    "drop-module",
    "swap-modules",
  ),
  module: fc.nat(),
  other: fc.nat(),
  place: fc.nat(),
});
type Edit = typeof edit extends fc.Arbitrary<infer T> ? T : never;

const round = fc.record({
  edits: fc.array(edit, { minLength: 1, maxLength: 4 }),
  drift: fc.constantFrom("update" as const, "update" as const, "keep" as const),
});

function apply(modules: Modules, { kind, module, other, place }: Edit, newTitle: string): void {
  const lessons = modules[module % modules.length]?.[1] ?? [];
  const others = modules[other % modules.length]?.[1] ?? [];
  const at = place % lessons.length;
  if (kind === "insert") lessons.splice(at, 0, newTitle);
  if (kind === "retitle") lessons[at] = newTitle;
  if (kind === "twin") lessons.splice(at, 0, "Review");
  if (kind === "remove" && lessons.length > 1) lessons.splice(at, 1);
  if (kind === "move" && lessons.length > 1)
    others.splice(other % others.length, 0, ...lessons.splice(at, 1));
  if (kind === "add-module") modules.splice(module % modules.length, 0, [`On ${newTitle}`, [newTitle]]);
  if (kind === "drop-module" && modules.length > 1) modules.splice(module % modules.length, 1);
  if (kind === "swap-modules") modules.reverse();
}

const callFor = ({ kind, title }: QuoteItem) => (kind === "project" ? kind : `${kind} ${title}`);

test("for random edits of a curriculum, a resume writes exactly what its plan listed, and leaves no drift", {
  tags: ["long"],
}, async ({ studio }) => {
  const property = fc.asyncProperty(fc.array(round, { minLength: 3, maxLength: 3 }), async (rounds) => {
    const modules: Modules = [
      ["Shaping", ["Wedging", "Pinching", "Review"]],
      ["Firing", ["Drying", "Review"]],
    ];
    const course = await studio.finished({ "curriculum.yaml": curriculum(Object.fromEntries(modules)) });
    let titles = 0;

    for (const { edits, drift } of rounds) {
      for (const each of edits) apply(modules, each, `Topic ${++titles}`);
      await course.outline(Object.fromEntries(modules));
      await sayWhichIsWhich(course.editor, { same: ["all"], new: ["all"] });
      const request = { choices: { drift } };
      const listed = (await course.quote(request)).items.filter(({ write }) => write);
      const { position } = await studio.db.prisma.workspace.findUniqueOrThrow({
        where: { id: course.ref.id },
      });

      expect(await course.generate(request)).toEqual(listed.map(callFor).sort());
      const { lessons, assessments } = await course.view();
      const written = [...lessons, ...assessments].filter(({ writtenAt = 0 }) => writtenAt > position);
      expect(written.map(({ documentId }) => documentId)).toEqual(listed.map(({ documentId }) => documentId));
      expect(await course.quote()).toMatchObject({ drift: false, complete: true });
      expect(await course.verdicts()).toEqual({});
      const numbers = (await course.lessonPaths()).map((path) => /[\d.]+/.exec(path)?.[0]);
      expect(numbers.sort()).toEqual(lessons.map(({ id }) => id).sort());
    }
  });
  await fc.assert(property, { seed: 22, numRuns: 4, endOnFailure: true });
});
