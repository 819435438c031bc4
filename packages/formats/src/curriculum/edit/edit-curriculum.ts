import { isDeepStrictEqual } from "node:util";
import { badInput, DogearError } from "@dogear/errors";
import { type Curriculum, inModule } from "../curriculum.ts";
import { parseCurriculum } from "../parse-curriculum.ts";
import { Unsupported } from "./nodes.ts";
import { type OutlineEdit, outlineEditSchema } from "./outline-edit.ts";
import { planOutline, presentOutline } from "./plan-outline.ts";
import { renamesOf, updateReferences, updateTotals } from "./update-references.ts";
import { writeOutline } from "./write-outline.ts";
import { YamlFile } from "./yaml-file.ts";

/**
 * Gives a curriculum the outline asked for, and keeps its shape, other keys and comments. The result is read back before
 * it is returned: where that would not give this outline with every lesson's details intact, throws a bad-input
 * DogearError instead.
 */
export function editCurriculum(text: string, fileName: string, outline: OutlineEdit): string {
  const before = parseCurriculum(text, fileName);
  const edit = validEdit(outline, before, fileName);
  if (isDeepStrictEqual(edit, outlineOf(before))) return text;

  let cause: unknown;
  for (const spellOut of [false, true]) {
    try {
      const edited = applyEdit(text, fileName, before, edit, spellOut);
      if (isAsAsked(parseCurriculum(edited, fileName), before, edit)) return edited;
      throw new Unsupported("The result reads differently");
    } catch (error) {
      if (!(error instanceof Unsupported || error instanceof DogearError)) throw error;
      cause ??= error;
    }
  }
  throw new DogearError({
    kind: "bad-input",
    code: "outline-not-editable",
    message: `The way ${fileName} is written leaves no safe way to make this change, so nothing was changed.`,
    hint: "Edit the YAML as text instead.",
    cause,
  });
}

/** The edit that changes nothing: where an outline editor starts. */
export function outlineOf({ modules, lessons }: Curriculum): OutlineEdit {
  return {
    modules: modules.map(({ title }, from) => ({
      from,
      title,
      lessons: inModule(lessons, from).map(({ id, title }) => ({ from: id, title })),
    })),
  };
}

function validEdit(outline: OutlineEdit, before: Curriculum, fileName: string): OutlineEdit {
  const { data, error } = outlineEditSchema.safeParse(outline);
  if (!data) {
    throw badInput(
      "invalid-outline",
      error.issues[0]?.message ?? error.message,
      "Correct the outline and save again.",
    );
  }
  const ids = new Set([null, ...before.lessons.map(({ id }) => id)]);
  const isKnown = data.modules.every(
    ({ from, lessons }) =>
      (from ?? -1) < before.modules.length && lessons.every((lesson) => ids.has(lesson.from)),
  );
  if (isKnown) return data;
  throw badInput(
    "outline-out-of-date",
    `The outline has a module or lesson that is not in ${fileName}.`,
    "Reload the outline and make the change again.",
  );
}

/** References are changed in a second pass, since only the parser can say what the new ids are. */
function applyEdit(
  text: string,
  fileName: string,
  before: Curriculum,
  edit: OutlineEdit,
  spellOut: boolean,
): string {
  const file = new YamlFile(text, fileName);
  const present = presentOutline(file.root, before);
  if (spellOut && present.flat.length === 0) throw new Unsupported("Nothing is left to spell out");
  writeOutline({ file, present, future: planOutline(present, edit), spellOut });

  const written = file.toString();
  const after = parseCurriculum(written, fileName);
  const arranged = new YamlFile(written, fileName);
  const outline = presentOutline(arranged.root, after);
  updateReferences(arranged, outline, renamesOf(present, outline, edit));
  updateTotals(arranged, outline, before, after);
  return arranged.toString();
}

function isAsAsked(after: Curriculum, before: Curriculum, edit: OutlineEdit): boolean {
  const details = new Map<string | null, unknown>(
    before.lessons.map((lesson) => [lesson.id, lesson.details]),
  );
  const asked = edit.modules.flatMap(({ lessons }, moduleIndex) =>
    lessons.map(({ from, title }) => [moduleIndex, title, details.get(from) ?? {}]),
  );
  return (
    isDeepStrictEqual(
      after.modules.map(({ title }) => title),
      edit.modules.map(({ title }) => title),
    ) &&
    isDeepStrictEqual(
      after.lessons.map(({ moduleIndex, title, details }) => [moduleIndex, title, details]),
      asked,
    )
  );
}
