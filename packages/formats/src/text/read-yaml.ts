import { badInput, DogearError } from "@dogear/errors";
import {
  type Document,
  isAlias,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  type Node,
  parseAllDocuments,
  type YAMLError,
  type YAMLMap,
} from "yaml";
import { LIMITS } from "../limits.ts";
import { cleanPasted, normaliseText } from "./normalise-text.ts";
import { fieldsOf, keyWords, nestedFields, type YamlField, type YamlNode } from "./yaml-tree.ts";

// YAML copied from a chat often keeps its fence. Unindented, that can never be part of a value.
export const CODE_FENCE = /^```(?:ya?ml)? *$/gim;

interface Reader {
  fileName: string;
  lines: LineCounter;
  anchors: Map<string, { node: YamlNode; values: number }>;
  /** How many values there would be so far if every alias were written out. */
  values: number;
  origins: Map<YamlNode, Node> | undefined;
}

/**
 * The file's documents, empty ones left out. Throws a DogearError that names the file and the line. For an editor,
 * `kept` is filled with the library's documents, and with the node of theirs that each node was read from.
 */
export function readYaml(
  text: string,
  fileName: string,
  kept?: { documents: Document[]; origins: Map<YamlNode, Node> },
): YamlNode[] {
  if (text.length > LIMITS.yamlLength) throw tooLarge(fileName, "is too long");
  const source = cleanPasted(text).replace(CODE_FENCE, "");
  if (source.split("\n", LIMITS.yamlLines + 1).length > LIMITS.yamlLines) {
    throw tooLarge(fileName, `has more than ${LIMITS.yamlLines.toLocaleString("en")} lines`);
  }
  const reader: Reader = {
    fileName,
    lines: new LineCounter(),
    anchors: new Map(),
    values: 0,
    origins: kept?.origins,
  };
  const documents = parseAllDocuments(source, {
    schema: "failsafe",
    lineCounter: reader.lines,
    prettyErrors: false,
    // The library's check is quadratic, and names only one of the two lines.
    uniqueKeys: false,
  });
  return documents.flatMap((document) => {
    const [error] = document.errors;
    if (error) throw syntaxError(error, source, reader);
    kept?.documents.push(document);
    const node = convert(document.contents, reader, 0);
    return node.kind === "text" && node.text === "" ? [] : [node];
  });
}

/** For a file that says nothing if it is not YAML. Undefined then. */
export function tryYaml(text: string): YamlNode[] | undefined {
  try {
    return readYaml(text, "");
  } catch (error) {
    if (error instanceof DogearError) return undefined;
    throw error;
  }
}

function convert(source: unknown, reader: Reader, depth: number): YamlNode {
  if (!isNode(source)) return { kind: "text", text: "", line: 0 };
  if (depth > LIMITS.yamlDepth) throw tooLarge(reader.fileName, "is nested too deeply");
  const line = reader.lines.linePos(source.range?.[0] ?? 0).line;
  const before = reader.values;
  const node = convertValue(source, line, reader, depth);
  if (reader.values > LIMITS.yamlValues) {
    throw tooLarge(reader.fileName, `holds too much by line ${line}, once its aliases (*name) are expanded`);
  }
  if (source.anchor) reader.anchors.set(source.anchor, { node, values: reader.values - before });
  reader.origins?.set(node, source);
  return node;
}

function convertValue(source: Node, line: number, reader: Reader, depth: number): YamlNode {
  reader.values += 1;
  if (isAlias(source)) {
    const target = reader.anchors.get(source.source);
    if (!target) {
      const cause = `*${source.source} is read as an alias, and no such anchor is complete before it`;
      throw invalid(reader, line, cause, "If it is ordinary text, put it in double quotes.");
    }
    reader.values += target.values;
    return { ...target.node, line };
  }
  if (isSeq(source)) {
    return { kind: "list", items: source.items.map((item) => convert(item, reader, depth + 1)), line };
  }
  if (isMap(source)) return { kind: "map", fields: convertFields(source, reader, depth), line };
  const written = isScalar(source) ? (source.source ?? "") : "";
  const isNull = isScalar(source) && source.type === "PLAIN" && /^(~|null|Null|NULL)$/.test(written);
  // Long text weighs more, or a few aliases of one huge string would get under the limit.
  reader.values += Math.floor(written.length / 100);
  return { kind: "text", text: isNull ? "" : normaliseText(written), line };
}

function convertFields(source: YAMLMap, reader: Reader, depth: number): YamlField[] {
  const fields = new Map<string, YamlField>();
  const merged: YamlNode[] = [];
  for (const pair of source.items) {
    const keyNode = convert(pair.key, reader, depth + 1);
    const value = convert(pair.value, reader, depth + 1);
    if (keyNode.kind !== "text") continue;
    const { text: key, line } = keyNode;
    const earlier = fields.get(key);
    if (earlier) {
      throw badInput(
        "duplicate-key",
        `${reader.fileName} has "${key}" twice in one entry, on line ${earlier.line} and line ${line}.`,
        'Remove or rename one of them. If the second starts a new entry, put "- " before it.',
      );
    }
    if (key === "<<") merged.push(...(value.kind === "list" ? value.items : [value]));
    else fields.set(key, { key, words: keyWords(key), value, line });
  }
  for (const field of merged.flatMap(fieldsOf)) {
    if (!fields.has(field.key)) fields.set(field.key, field);
  }
  return [...fields.values()];
}

function syntaxError(error: YAMLError, source: string, reader: Reader): DogearError {
  const { line } = reader.lines.linePos(error.pos[0]);
  const written = (source.split("\n")[line - 1] ?? "").trim().slice(0, 200);
  const [, key, value] = written.match(/^(?:- )?([^:"'{[]+): +([^"'{[].*:(?: .*)?)$/) ?? [];
  if (error.code === "BLOCK_AS_IMPLICIT_KEY" && key && value) {
    const hint = `Put the text in quotes: ${key}: ${JSON.stringify(value)}`;
    return invalid(reader, line, `"${value}" has an unquoted colon`, hint);
  }
  if (error.code === "TAB_AS_INDENT") {
    return invalid(reader, line, "it is indented with a tab", "Indent with spaces instead.");
  }
  const hint = "Check the indentation, quotes and brackets on that line and the one before it.";
  return invalid(reader, line, error.message, hint);
}

function invalid({ fileName }: Reader, line: number, cause: string, hint: string): DogearError {
  return badInput("invalid-yaml", `${fileName}, line ${line}, is not valid YAML: ${cause}.`, hint);
}

function tooLarge(fileName: string, cause: string): DogearError {
  const hint = "Keep only the outline in it, written out plainly, and put long text in files of its own.";
  return badInput("yaml-too-large", `${fileName} ${cause}.`, hint);
}

const FRONT_MATTER = /^\s*---[ \t]*\n((?:[^\n]*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n|$)/;
const STARTS_WITH_KEY = /^(?:[ \t]*(?:#.*)?\n)*["']?[\p{L}_][\p{L}\d_ -]*["']?:(?:\s|$)/u;

/** Separates front matter from the body. Never throws: of broken front matter, the sound lines are kept. */
export function splitFrontMatter(text: string): { fields: YamlField[]; body: string } {
  const [block, yaml] = text.match(FRONT_MATTER) ?? [];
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
