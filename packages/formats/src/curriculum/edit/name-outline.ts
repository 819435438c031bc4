import { badInput, DogearError } from "@dogear/errors";
import { isMap, parseAllDocuments, stringify } from "yaml";
import { readYaml } from "../../text/read-yaml.ts";
import { fieldsOf, textAt } from "../../text/yaml-tree.ts";
import { OUTLINE_KEY } from "../choose-outline.ts";
import { mergeDocuments } from "../merge-documents.ts";
import { parseCurriculum } from "../parse-curriculum.ts";

const OWN_LINE = new RegExp(`^ *${OUTLINE_KEY}:.*\\n?`, "m");

/** Writes into a curriculum which of its lists is the outline, and leaves the rest of its text alone. */
export function nameOutline(original: string, fileName: string, list: string): string {
  const text = original.replace(OWN_LINE, "");
  const top = parseAllDocuments(text)[0]?.contents;
  const inserted = (at: number, added: string) => text.slice(0, at) + added + text.slice(at);
  const line = stringify({ [OUTLINE_KEY]: list }, { lineWidth: 0 });
  const start = top?.range[0] ?? 0;
  const indent = text.slice(text.lastIndexOf("\n", start) + 1, start);
  const candidates = [
    isMap(top) && top.flow
      ? inserted(start + 1, `"${OUTLINE_KEY}": ${JSON.stringify(list)}, `)
      : inserted(start, line + indent),
    // Inside a code fence.
    inserted(text.indexOf("\n", text.indexOf("```")) + 1, line),
  ];
  const named = candidates.find((candidate) => nameIn(candidate, fileName) === list);
  if (named === undefined) {
    throw badInput(
      "outline-not-editable",
      `The way ${fileName} is written leaves no safe place for the choice, so nothing was changed.`,
      "Edit the YAML as text, and remove the list that is not the outline.",
    );
  }
  parseCurriculum(named, fileName);
  return named;
}

function nameIn(text: string, fileName: string): string | undefined {
  try {
    return textAt(fieldsOf(mergeDocuments(readYaml(text, fileName))), [OUTLINE_KEY]);
  } catch (error) {
    if (error instanceof DogearError) return undefined;
    throw error;
  }
}
