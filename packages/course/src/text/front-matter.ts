import { tryYaml } from "./read-yaml.ts";
import { nestedFields, type YamlField } from "./yaml-tree.ts";

const BLOCK = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const STARTS_WITH_KEY = /^(?:[ \t]*(?:#.*)?\n)*["']?[\p{L}_][\p{L}\d_ -]*["']?:(?:\s|$)/u;

/** Separates front matter from the body. Never throws: of broken front matter, the sound lines are kept. */
export function splitFrontMatter(text: string): { fields: YamlField[]; body: string } {
  const [block, yaml] = text.match(BLOCK) ?? [];
  if (block === undefined || yaml === undefined) return { fields: [], body: text };
  const whole = tryFields(yaml);
  // A page may also open with a horizontal rule, and what follows that is the author's text.
  const isProse = !whole?.length && yaml.trim() !== "" && !STARTS_WITH_KEY.test(yaml);
  if (isProse) return { fields: [], body: text };
  const fields = whole ?? yaml.split("\n", 200).flatMap((line) => tryFields(line) ?? []);
  return { fields, body: text.slice(block.length) };
}

function tryFields(yaml: string): YamlField[] | undefined {
  const documents = tryYaml(yaml);
  return documents && nestedFields(documents[0], ({ key }) => /^(course|curso|lesson|aula|meta)/i.test(key));
}
