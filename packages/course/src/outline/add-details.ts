import { isDeepStrictEqual } from "node:util";
import { DogearError } from "@dogear/errors";
import { isMap, type Node, stringify } from "yaml";
import type { Detail, LessonEntry } from "../curriculum/curriculum.ts";
import { parseCurriculum } from "../curriculum/parse-curriculum.ts";
import { cleanLines } from "./clean-lines.ts";
import { presentOutline } from "./plan-outline.ts";
import { Source } from "./source.ts";
import { required, Unsupported } from "./unsupported.ts";
import { addField, type Value } from "./write-list.ts";

/**
 * Gives the lesson at `index`, if it has only a title, the details that it once had. Where the way that the file is
 * written has no room for them, the text comes back as it was.
 */
export function addDetails(
  text: string,
  fileName: string,
  index: number,
  details: LessonEntry["details"],
): string {
  const before = parseCurriculum(text, fileName);
  if (isDeepStrictEqual(before.lessons[index]?.details, details)) return text;
  const wanted = before.lessons.map((lesson, at) => (at === index ? { ...lesson, details } : lesson));
  try {
    const { text: clean, restore } = cleanLines(text);
    const source = new Source(clean, fileName);
    const { entry, title } = required(presentOutline(source.root, before).lessons[index], "lesson");
    write(source, source.origin(entry.node), title, details);
    const edited = restore(source.take());
    return isDeepStrictEqual(parseCurriculum(edited, fileName).lessons, wanted) ? edited : text;
  } catch (error) {
    if (error instanceof Unsupported || error instanceof DogearError) return text;
    throw error;
  }
}

function write(source: Source, node: Node, title: string, details: LessonEntry["details"]): void {
  if (isMap(node)) {
    for (const [key, detail] of Object.entries(details))
      addField(source, node, inFlow(key), node.flow ? { inline: inFlow(detail) } : inBlock(detail));
    return;
  }
  const isList = source.written(node) === "[]" && details.topics !== undefined;
  source.replace(
    source.start(node),
    source.end(node),
    inFlow(isList ? (details.topics ?? []) : { title, ...details }),
  );
}

const STYLE = { schema: "failsafe", lineWidth: 0 } as const;

function inFlow(detail: Detail): string {
  // Inside brackets, a text with a comma needs quotes that it would not need alone.
  return stringify([detail], { ...STYLE, collectionStyle: "flow" }).replace(/^\[ | \]\n$/g, "");
}

function inBlock(detail: Detail): Value {
  const text = stringify(detail, STYLE).trimEnd();
  return typeof detail === "string" ? { inline: text } : { lines: text.replace(/^/gm, "  ") };
}
