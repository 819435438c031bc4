import { capitalise } from "@dogear/basics";
import { badInput } from "@dogear/errors";
import { Document, isMap, isNode, isScalar, isSeq, LineCounter, parseDocument, YAMLMap, YAMLSeq } from "yaml";
import type { z } from "zod";
import { cleanPasted } from "../text/normalise-text.ts";
import { pairUp } from "../text/pair-up.ts";
import { CODE_FENCE, readYaml } from "../text/read-yaml.ts";
import { type Blueprint, blueprintSchema, type Card, cardSchema } from "./blueprint.ts";

const INTRODUCTION = ` The blueprint: what the lessons share, and a card for each. Learners never see it.
 Edit any text. Delete a card to have it drawn again. Leave each "seal" as it is: it ties a card to its lesson.`;

/** Every scalar stays as written, so that lesson 1.10 does not become 1.1, and a state keeps its lines. */
function documentOf(text: string, lineCounter = new LineCounter()): Document {
  return parseDocument(cleanPasted(text).replace(CODE_FENCE, ""), { schema: "failsafe", lineCounter });
}

/** Throws a DogearError that names the file, the line and what belongs there. */
export function parseBlueprint(text: string, path: string): Blueprint {
  return openBlueprint(text, path).blueprint;
}

function openBlueprint(text: string, path: string): { blueprint: Blueprint; document: Document } {
  const documents: Document[] = [];
  // Its messages about syntax, and its limits, are those of every YAML file.
  if (readYaml(text, path, { documents, origins: new Map() }).length > 1) {
    throw badInput(
      "invalid-blueprint",
      `${path} holds more than one YAML document.`,
      'Remove the "---" line.',
    );
  }
  const document = documents.find(({ contents }) => isMap(contents)) ?? documentOf(text);
  const { data, error } = blueprintSchema.safeParse(document.toJS({ maxAliasCount: -1 }) || {});
  if (data) return { blueprint: data, document };
  const [issue] = error.issues;
  throw issue ? describeIssue(issue, text, path) : error;
}

function describeIssue(issue: z.core.$ZodIssue, text: string, path: string) {
  const lines = new LineCounter();
  const node = documentOf(text, lines).getIn(issue.path, true);
  const place = (at: unknown) => `${path}, line ${lines.linePos((isNode(at) && at.range?.[0]) || 0).line}`;
  if (issue.code !== "unrecognized_keys") {
    const name = issue.path.findLast((key) => typeof key === "string");
    const cause = name ? `"${name}" cannot be read` : "this is not a blueprint";
    return badInput("invalid-blueprint", `${place(node)}: ${cause}.`, `${capitalise(issue.message)}.`);
  }
  const [key] = issue.keys;
  const pair = isMap(node)
    ? node.items.find((each) => isScalar(each.key) && each.key.value === key)
    : undefined;
  const [whose, { shape }] =
    issue.path.length > 0 ? ["a card", cardSchema] : ["a blueprint", blueprintSchema];
  return badInput(
    "invalid-blueprint",
    `${place(pair?.key)}: ${whose} has no "${key}".`,
    `Use one of these, or make it a # comment: ${Object.keys(shape).join(", ")}.`,
  );
}

/** The blueprint as a file. What is as it was in the `earlier` file keeps its layout and its comments. */
export function writeBlueprint({ cards, ...shared }: Blueprint, earlier = ""): string {
  const { blueprint, document } = openBlueprint(earlier, "");
  const { cards: oldCards, ...oldShared } = blueprint;
  if (!isMap(document.contents)) {
    document.contents = new YAMLMap();
    document.commentBefore ??= INTRODUCTION;
  }
  const top = document.contents as YAMLMap;
  const listed = top.get("cards");
  const oldNodes = isSeq(listed) ? listed.items : [];
  const was = pairUp(
    cards.map((card) => [card, card] as const),
    oldCards.map((card, index) => [{ card, node: oldNodes[index] }, card] as const),
    [({ seal }: Card) => seal || undefined, ({ title }) => title || undefined, ({ lesson }) => lesson],
  );

  update(top, shared, oldShared);
  const nodes = isSeq(listed) ? listed : new YAMLSeq();
  nodes.flow = false;
  nodes.items = cards.map((card, index) => {
    const old = was.get(card);
    const node = isMap(old?.node) ? old.node : new YAMLMap();
    update(node, cardSchema.parse(card), node === old?.node ? old.card : {});
    node.spaceBefore = index > 0;
    return node;
  });
  top.delete("cards");
  top.set("cards", nodes);
  return document.toString({ lineWidth: 0, blockQuote: "literal" });
}

function update(node: YAMLMap, next: object, before: Partial<Record<string, unknown>>): void {
  for (const [key, value] of Object.entries(next)) {
    if (JSON.stringify(value) === JSON.stringify(before[key])) continue;
    if (Object.keys(value).length === 0) node.delete(key);
    else node.set(key, typeof value === "string" ? value : new Document(value).contents);
  }
}
