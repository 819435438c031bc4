import { fieldsOf, type YamlField, type YamlNode } from "../text/yaml-tree.ts";
import { nameOf } from "./entries.ts";
import { collectionsIn, namesLessons } from "./find-groups.ts";
import { hasWord, MODULE_WORDS } from "./vocabulary.ts";

/** One tree from a file's YAML documents: maps merge and lists join. Documents that are each a module are listed. */
export function mergeDocuments(documents: YamlNode[]): YamlNode | undefined {
  const structured = documents.filter(({ kind }) => kind !== "text");
  const modules = structured.filter(isModule);
  if (modules.length < 2) return structured.reduce<YamlNode | undefined>(merge, undefined);
  const value: YamlNode = { kind: "list", items: modules, line: 1 };
  const listed: YamlNode = {
    kind: "map",
    fields: [{ key: "modules", words: ["modules"], value, line: 1 }],
    line: 1,
  };
  return [...structured.filter((node) => !isModule(node)), listed].reduce<YamlNode | undefined>(
    merge,
    undefined,
  );
}

function isModule(node: YamlNode): boolean {
  const [only, ...more] = fieldsOf(node);
  const inner = only && more.length === 0 && hasWord(only.words, MODULE_WORDS) ? only.value : node;
  const hasLessons = collectionsIn(inner).some(({ words }) => namesLessons(words));
  return hasLessons && nameOf({ key: undefined, node: inner, line: node.line }, "module").title !== undefined;
}

function merge(first: YamlNode | undefined, second: YamlNode): YamlNode {
  if (first === undefined) return second;
  if (first.kind === "list" && second.kind === "list")
    return { ...first, items: [...first.items, ...second.items] };
  // A count in a header gives way to the list that follows it, and a header to a bare list.
  if (first.kind !== "map" || second.kind !== "map") {
    return first.kind === "list" || second.kind === "text" ? first : second;
  }
  const fields = new Map<string, YamlField>(first.fields.map((field) => [field.key, field]));
  for (const field of second.fields) {
    fields.set(field.key, { ...field, value: merge(fields.get(field.key)?.value, field.value) });
  }
  return { ...first, fields: [...fields.values()] };
}
