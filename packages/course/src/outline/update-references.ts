import { nameOf, type Role } from "../curriculum/entries.ts";
import { REFERENCE } from "../curriculum/lesson-details.ts";
import { COUNT_WORDS, FILLER_WORDS, hasWord, isLessonWord, isModuleWord } from "../curriculum/vocabulary.ts";
import { wordSet } from "../text/words.ts";
import { fieldsOf, textOf, type YamlField, type YamlList, type YamlNode } from "../text/yaml-tree.ts";
import { arrange } from "./arrange.ts";
import { marksOf } from "./marks.ts";
import type { PresentOutline } from "./plan-outline.ts";
import type { NewIds, Renames } from "./renames.ts";
import type { Source } from "./source.ts";
import { setValue } from "./write-scalar.ts";

interface Context {
  source: Source;
  renames: Renames;
  siblings?: NewIds | undefined;
  /** The outline's own ids, titles and pointers, which are already up to date. */
  settled: Set<YamlNode>;
  roles: Map<YamlNode, Role>;
}

const COVERS = wordSet("covers covered cobre cubre couvre");
const NAMING_WORDS = wordSet("id ids free preview start end first last from to");
const ONE_LESSON = wordSet("lesson aula licao leccion clase lecon lektion lezione lekcja урок");
const ONE_MODULE = wordSet("module modulo modul модуль unit unidade unidad");
const RATE_WORDS = wordSet("per por par pro duration length hours minutes");

/** Makes each reference follow what it pointed at. One to something removed goes, or it would name a stranger. */
export function updateReferences(source: Source, outline: PresentOutline, renames: Renames): void {
  const context: Context = { source, renames, settled: new Set(), roles: new Map() };
  for (const [role, all] of [
    ["module", outline.modules],
    ["lesson", outline.lessons],
  ] as const) {
    for (const each of all) {
      if (!each.entry) continue;
      const { node } = each.entry;
      const marks = marksOf(each, role);
      const own = fieldsOf(node).filter(({ key }) => marks.has(key));
      for (const field of [...own, nameOf(each.entry, role).titleField])
        if (field) context.settled.add(field.value);
      if (node.kind === "text") context.settled.add(node);
      context.roles.set(node, role);
    }
  }
  for (const lesson of outline.lessons) {
    for (const { value } of lesson.pointers) context.settled.add(value);
  }
  for (const { node } of outline.modules.flatMap(({ listed }) => listed)) {
    if (node.kind === "text") context.settled.add(node);
  }
  visit(context, source.root, [], "lesson");
}

function visit(outer: Context, node: YamlNode, meant: Role[], owner: Role): void {
  // An anchored value is reached once for each alias of it, and must be changed only once.
  if (outer.settled.has(node)) return;
  outer.settled.add(node);
  const context = { ...outer, siblings: outer.renames.siblings.get(node) ?? outer.siblings };
  const role = context.roles.get(node) ?? owner;
  if (node.kind === "list") visitList(context, node, meant, role);
  else if (node.kind === "map") {
    for (const field of node.fields) {
      const isId = field.key === "id" && !/^\d+$/.test(textOf(field.value) ?? "");
      visit(context, field.value, isId ? meant : meantBy(field, role), role);
    }
  } else {
    const renamed = rename(context, node.text, meant);
    if (renamed === undefined || renamed === node.text) return;
    const origin = context.source.origin(node);
    if (renamed !== null) setValue(context.source, origin, renamed);
    else context.source.replace(context.source.start(origin), context.source.end(origin), "null");
  }
}

function visitList(context: Context, { items }: YamlList, named: Role[], owner: Role): void {
  const { source, renames, settled } = context;
  const texts = items.map((item) => textOf(item) ?? "");
  const onlyIds = texts.every((text) => renames.lesson.has(text) && /\d\D+\d/.test(text));
  const meant: Role[] = onlyIds ? ["lesson"] : named;
  const kept = items.filter(
    (item, index) => settled.has(item) || rename(context, texts[index] ?? "", meant) !== null,
  );
  for (const item of kept) visit(context, item, meant, owner);
  if (kept.length === items.length) return;
  for (const item of items) settled.add(item);
  arrange(
    source,
    items.map((item) => source.origin(item)),
    kept.map((item) => ({ item: source.origin(item) })),
  );
}

function rename({ renames, siblings }: Context, text: string, meant: Role[]): string | null | undefined {
  if (meant[0] === "lesson" && siblings?.has(text)) return siblings.get(text);
  // Nothing but a reference is written `m1-l2`, whatever its key.
  const roles: Role[] = /\p{L}.*\d\D+\d|\p{L}{2}[-_]\d/u.test(text) ? [...meant, "lesson", "module"] : meant;
  const role = roles.find((each) => renames[each].has(text));
  return role && renames[role].get(text);
}

/** What a field's ids are ids of, likeliest first. A bare number needs a key that leaves no doubt. */
function meantBy({ key, words, value }: YamlField, owner: Role): Role[] {
  const isNumber = /^\d+$/.test(textOf(value) ?? "");
  if (hasWord(words, RATE_WORDS) || (hasWord(words, COUNT_WORDS) && !/(number|numero)$/i.test(key)))
    return [];
  const refers = (word: string) => REFERENCE.has(word) || COVERS.has(word);
  const [subject, ...more] = words.filter(
    (word) => ![NAMING_WORDS, FILLER_WORDS, COUNT_WORDS].some((set) => set.has(word)) && !refers(word),
  );
  if (subject === undefined) {
    if (!words.some(refers)) return [];
    return owner === "module" ? ["module", "lesson"] : ["lesson", "module"];
  }
  if (isNumber) {
    if (more.length > 0) return [];
    if (ONE_LESSON.has(subject)) return ["lesson"];
    return ONE_MODULE.has(subject) ? ["module"] : [];
  }
  const last = more.at(-1) ?? subject;
  if (isLessonWord(last)) return ["lesson"];
  if (isModuleWord(last)) return ["module"];
  return words.some(refers) ? ["lesson", "module"] : [];
}
