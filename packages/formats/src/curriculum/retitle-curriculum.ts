import { isDeepStrictEqual } from "node:util";
import { badInput, DogearError } from "@dogear/errors";
import { parseAllDocuments, Scalar, visit } from "yaml";
import { normaliseText } from "../text/normalise-text.ts";
import type { Curriculum } from "./curriculum.ts";
import { parseCurriculum } from "./parse-curriculum.ts";

/**
 * Gives a curriculum another title, and leaves the rest of its text alone. A title can stand under many keys, so
 * each way to write it is tried, and the first that reads back as asked is taken.
 */
export function retitleCurriculum(text: string, fileName: string, title: string): string {
  const before = parseCurriculum(text, fileName);
  if (before.title === title) return text;
  const quoted = JSON.stringify(title);
  const readsAsAsked = (candidate: string) => {
    try {
      const after = parseCurriculum(candidate, fileName);
      return after.title === title && isDeepStrictEqual(restOf(after), restOf(before));
    } catch (error) {
      if (error instanceof DogearError) return false;
      throw error;
    }
  };

  const documents = parseAllDocuments(text);
  const candidates: string[] = [];
  for (const document of documents) {
    visit(document, {
      Scalar(place, { source = "", range, type }) {
        if (place !== "value" || !range || normaliseText(source) !== before.title) return;
        const isBlock = type === Scalar.BLOCK_FOLDED || type === Scalar.BLOCK_LITERAL;
        candidates.push(`${text.slice(0, range[0])}${quoted}${isBlock ? "\n" : ""}${text.slice(range[1])}`);
      },
    });
  }
  const top = documents[0]?.contents?.range[0] ?? 0;
  const inserted = (at: number, added: string) => text.slice(0, at) + added + text.slice(at);
  candidates.push(
    inserted(top, `title: ${quoted}\n`),
    inserted(top, `course_title: ${quoted}\n`),
    inserted(top, `title: ${quoted}\nmodules:\n`),
    inserted(top + 1, `"title": ${quoted}, `),
    inserted(top, `title: ${quoted}\n---\n`),
  );

  const found = candidates.find(readsAsAsked);
  if (found !== undefined) return found;
  throw badInput(
    "outline-not-editable",
    `The way ${fileName} is written leaves no safe way to change its title, so nothing was changed.`,
    "Edit the YAML as text instead.",
  );
}

/** A list of lessons with no modules is one module, which is named after the course. */
function restOf({ language, modules, lessons }: Curriculum) {
  return {
    language,
    modules: modules.length === 1 ? [] : modules.map((module) => module.title),
    lessons: lessons.map(({ id, moduleIndex, title, details }) => [id, moduleIndex, title, details]),
  };
}
