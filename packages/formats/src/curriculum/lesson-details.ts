import { wordSet } from "../text/words.ts";
import { fieldsOf, textOf, type YamlField, type YamlNode } from "../text/yaml-tree.ts";
import type { Detail } from "./curriculum.ts";
import { type Entry, ownName } from "./entries.ts";
import { looksLikeId } from "./numbering.ts";
import { hasWord, isLessonWord, isModuleWord, MODULE_WORDS, NUMBER_KEYS } from "./vocabulary.ts";

const BOOKKEEPING = wordSet(
  "slug status state estado statut stato done completed generated published file filename filepath path",
  "arquivo archivo fichier datei caminho ruta created updated created_at updated_at generated_at last_updated",
);
const BOOKKEEPING_ENDINGS = wordSet("id ids slug file filename path");
export const PLACE = wordSet(
  "order sort_order index position sequence seq code key identifier codigo codice",
  "ordem orden ordre ordine reihenfolge posicao posicion",
);
export const REFERENCE = wordSet(
  "prerequisite prerequisites prereq prereqs requires required depends dependencies next previous prev after",
  "before follows related builds unlocks leads see links ref refs references reviews",
  "requisitos prerequisitos depende proxima anterior siguiente prerequis suivante precedente",
  "voraussetzungen prerequisiti",
);

/** What an entry says about its lesson, less everything that renumbering or reformatting would change. */
export function lessonDetails(
  entry: Entry,
  titleField: YamlField | undefined,
  ids: ReadonlySet<string>,
): Record<string, Detail> {
  if (entry.node.kind === "list") {
    const topics = toDetail(entry.node, ids, false);
    return topics === undefined ? {} : { topics };
  }
  const fields = fieldsOf(entry.node).filter((field) => field !== titleField && !isAboutPlace(field));
  return toRecord(fields, ids, false);
}

function isAboutPlace(field: YamlField): boolean {
  const name = ownName(field, "lesson");
  if (BOOKKEEPING.has(name) || NUMBER_KEYS.has(name)) return true;
  if (hasWord(field.words, MODULE_WORDS)) return true;
  const text = textOf(field.value);
  if (text === undefined) return false;
  if (field.words.some(isModuleWord) && /^(title|name|number)?$/.test(ownName(field, "module"))) return true;
  // `position` can also be prose about where the student stands.
  return (name === "" || PLACE.has(name)) && (looksLikeId(text) || /^[\w.-]+$/.test(text));
}

function toRecord(
  fields: YamlField[],
  ids: ReadonlySet<string>,
  inReference: boolean,
): Record<string, Detail> {
  const pairs = fields.flatMap(({ key, words, value }): [string, Detail][] => {
    const last = words.at(-1) ?? "";
    if (BOOKKEEPING_ENDINGS.has(last)) return [];
    const refers = inReference || hasWord(words, REFERENCE) || (isLessonWord(last) && value.kind === "list");
    const detail = toDetail(value, ids, refers);
    return detail === undefined ? [] : [[key, detail]];
  });
  return Object.fromEntries(pairs.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** Undefined where nothing is left, so that `prerequisites: []` equals no prerequisites at all. */
function toDetail(node: YamlNode, ids: ReadonlySet<string>, inReference: boolean): Detail | undefined {
  if (node.kind === "text")
    return node.text === "" || isLessonId(node.text, ids, inReference) ? undefined : node.text;
  if (node.kind === "map") {
    const record = toRecord(node.fields, ids, inReference);
    return Object.keys(record).length > 0 ? record : undefined;
  }
  const onlyIds = node.items.every(
    (item) => ids.has(textOf(item) ?? "") && /\d\D+\d/.test(textOf(item) ?? ""),
  );
  const items = node.items
    .map((item) => toDetail(item, ids, inReference || onlyIds))
    .filter((item) => item !== undefined);
  return items.length > 0 ? items : undefined;
}

/** A plain number is an id only under a key that refers: `hours: 1.5` stays, though there is a lesson 1.5. */
function isLessonId(text: string, ids: ReadonlySet<string>, inReference: boolean): boolean {
  if (!inReference) return ids.has(text) && /\d/.test(text) && /\p{L}/u.test(text);
  return ids.has(text) || looksLikeId(text) || /^\d+\.\d+-[\w.-]+$/.test(text);
}
