import { badInput } from "@dogear/errors";
import { isMap, isSeq, parseDocument, Scalar, YAMLMap, YAMLSeq } from "yaml";
import type { z } from "zod";
import { cleanPasted } from "../text/normalise-text.ts";
import { pairUp } from "../text/pair-up.ts";
import { CODE_FENCE, readYaml } from "../text/read-yaml.ts";
import { fieldsOf, type YamlNode } from "../text/yaml-tree.ts";
import { type Credit, creditSchema, type Publishing, publishingSchema } from "./publishing.ts";

const INTRODUCTION = " How the course presents itself. Learners see all of this but each credit's source.";
const OWN_KEY = new RegExp(`^(?:${Object.keys(publishingSchema.shape).join("|")}):`, "m");

/** Other programs may have a file of the same name. */
export function looksLikePublishing(text: string): boolean {
  return OWN_KEY.test(text);
}

/** YAML would take the colour in `accent: #2a59b8` for a comment. Both spellings of "licence" are one key. */
function asMeant(text: string): string {
  return cleanPasted(text)
    .replace(CODE_FENCE, "")
    .replace(/^(accent: +)(#[\da-f]{3,8})(?=\s|$)/im, '$1"$2"')
    .replace(/^([ -]+)license:/gm, "$1licence:");
}

function plain(node: YamlNode): unknown {
  if (node.kind === "text") return node.text || undefined;
  if (node.kind === "list") return node.items.map(plain);
  return Object.fromEntries(node.fields.map(({ key, value }) => [key, plain(value)]));
}

/** Throws a DogearError that names the file, the line and what belongs there. */
export function parsePublishing(text: string, path: string): Publishing {
  const [top, second] = readYaml(asMeant(text), path);
  if (second)
    throw badInput("bad-publishing", `${path} holds more than one YAML document.`, 'Remove the "---" line.');
  const { data, error } = publishingSchema.safeParse(top ? plain(top) : {});
  if (data) return data;
  const [issue] = error.issues;
  throw issue && top ? describeIssue(issue, top, path) : error;
}

function describeIssue(issue: z.core.$ZodIssue, top: YamlNode, path: string) {
  const isUnknown = issue.code === "unrecognized_keys";
  const keys = isUnknown ? [...issue.path, ...issue.keys.slice(0, 1)] : issue.path;
  let node = top;
  for (const key of keys) {
    const inner = node.kind === "list" ? node.items[Number(key)] : undefined;
    node = inner ?? fieldsOf(node).find((field) => field.key === key)?.value ?? node;
  }
  const place = `${path}, line ${node.line || 1}`;
  const name = keys.at(-1);
  const known = Object.keys((issue.path.length > 0 ? creditSchema : publishingSchema).shape).join(", ");
  if (typeof name !== "string")
    return badInput(
      "bad-publishing",
      `${place}: this cannot be read.`,
      `Give these, as "key: text": ${known}.`,
    );
  return isUnknown
    ? badInput("bad-publishing", `${place}: "${name}" is not known here.`, `Use one of these: ${known}.`)
    : badInput("bad-publishing", `${place}: "${name}" cannot be used.`, `${issue.message}.`);
}

/** As a file. What is as it was in the `earlier` file keeps its layout and its comments. */
export function writePublishing({ credits, ...course }: Publishing, earlier = ""): string {
  const before = parsePublishing(earlier, "");
  const document = parseDocument(asMeant(earlier), { schema: "failsafe" });
  const top = isMap(document.contents) ? document.contents : new YAMLMap();
  if (top !== document.contents) Object.assign(document, { contents: top }).commentBefore ??= INTRODUCTION;
  const listed: unknown = top.get("credits");
  const list = isSeq(listed) ? listed : new YAMLSeq();
  const was = pairUp(
    credits.map((credit) => [credit, credit] as const),
    before.credits.map((credit, index) => [{ credit, node: list.items[index] }, credit] as const),
    [({ source }: Credit) => source || undefined, ({ title }) => title],
  );

  update(top, course, before);
  list.flow = false;
  list.items = credits.map((credit) => {
    const old = was.get(credit);
    const node = isMap(old?.node) ? old.node : new YAMLMap();
    update(node, credit, node === old?.node ? old.credit : {});
    return node;
  });
  if (credits.length > 0) top.set("credits", list);
  else top.delete("credits");
  // With no key at all it would be "{}", and no longer be known for what it is in a folder.
  if (top.items.length === 0) top.set("author", "");
  top.flow = false;
  return document.toString({ lineWidth: 0 });
}

/** Unquoted, these would be read as nothing. */
function scalarOf(text: string): Scalar | string {
  return /^(?:~|null)$/i.test(text) ? Object.assign(new Scalar(text), { type: Scalar.QUOTE_DOUBLE }) : text;
}

function update(node: YAMLMap, next: Record<string, string>, before: Record<string, unknown>): void {
  for (const [key, value] of Object.entries(next)) {
    if (value === before[key]) continue;
    if (value === "") node.delete(key);
    else node.set(key, scalarOf(value));
  }
}
