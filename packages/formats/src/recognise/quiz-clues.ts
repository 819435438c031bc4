import type { CourseFile } from "../archive/course-file.ts";
import { MODULE_WORDS, TITLE_KEYS } from "../curriculum/vocabulary.ts";
import { firstHeading } from "../markdown/find-headings.ts";
import { decodeText } from "../text/decode-text.ts";
import { splitFrontMatter, tryYaml } from "../text/read-yaml.ts";
import { wordSet } from "../text/words.ts";
import { fieldsOf, nestedFields, textAt, textOf, type YamlField, type YamlNode } from "../text/yaml-tree.ts";

/** What a quiz says about itself. */
export interface QuizClues {
  /** The values of a field such as `module` or `modules_covered`. */
  modules: string[];
  title: string | undefined;
  hasQuestions: boolean;
}

const QUESTION_KEYS = wordSet("questions perguntas questoes preguntas fragen domande");
const MODULE_KEY_WORDS = wordSet("id ids number numbers title name covered numero");
const MODULE_LINE = /^[\s>*_-]{0,8}(?:modules?|m[oó]dulos?|modul)[*_]{0,2}:[*_]{0,2}(.+)$/im;
const OPENING = 2_000;

/** Never throws: a file that cannot be parsed says nothing. */
export function quizClues({ path, bytes }: CourseFile): QuizClues {
  const text = decodeText(bytes);
  const isData = /\.(?:ya?ml|json)$/i.test(path);
  const { fields, body } = isData
    ? { fields: tryYaml(text)?.flatMap((document) => nestedFields(document)) ?? [], body: "" }
    : splitFrontMatter(text);
  const opening = body.slice(0, OPENING);
  const field = fields.find(isModuleField);
  const line = opening.match(MODULE_LINE)?.[1]?.trim();
  return {
    modules: field ? textsIn(field.value) : line ? [line] : [],
    title: textAt(fields, ["quiz_title", ...TITLE_KEYS, "quiz"]) ?? firstHeading(opening)?.text,
    hasQuestions: fields.some(({ words }) => QUESTION_KEYS.has(words.join("_"))),
  };
}

function isModuleField({ words }: YamlField): boolean {
  const others = words.filter((word) => !MODULE_WORDS.has(word));
  return others.length < words.length && others.every((word) => MODULE_KEY_WORDS.has(word));
}

function textsIn(node: YamlNode): string[] {
  const items = node.kind === "list" ? node.items : [node];
  return items.flatMap(
    (item) => textOf(item) ?? textAt(fieldsOf(item), ["id", "number", ...TITLE_KEYS]) ?? [],
  );
}
