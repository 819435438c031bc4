import { wordSet } from "../../text/words.ts";
import type { YamlField, YamlList, YamlNode } from "../../text/yaml-tree.ts";
import { countOf, fieldsOf, nestedFields, textOf } from "../../text/yaml-tree.ts";
import type { Curriculum } from "../curriculum.ts";
import { isLessonCountKey, nameOf, type Role } from "../entries.ts";
import { REFERENCE } from "../lesson-details.ts";
import {
  ASIDE_WORDS,
  COUNT_WORDS,
  FILLER_WORDS,
  hasWord,
  isLessonWord,
  isModuleWord,
  MODULE_WORDS,
} from "../vocabulary.ts";
import { bare, valueLike } from "./nodes.ts";
import type { OutlineEdit } from "./outline-edit.ts";
import type { PresentLesson, PresentOutline } from "./plan-outline.ts";
import { marksOf } from "./renumber.ts";
import type { YamlFile } from "./yaml-file.ts";

/** From each old id to the new one, or to null for what was removed. */
type NewIds = Map<string, string | null>;

type Siblings = (id: string) => string | null | undefined;

interface Renames extends Record<Role, NewIds> {
  /** Where ids start again in each module, what the ids of its old module mean inside each lesson. */
  siblings: Map<YamlNode, Siblings>;
}

export function renamesOf(before: PresentOutline, after: PresentOutline, edit: OutlineEdit): Renames {
  const origins = edit.modules.flatMap(({ lessons }) => lessons.map(({ from }) => from));
  const lessons = new Map(origins.map((from, index) => [from, after.lessons[index]]));
  const modules = new Map(edit.modules.map(({ from }, index) => [from, after.modules[index]]));
  const written = new Map(
    [...before.lessons, ...after.lessons].map((each) => [each, nameOf(each.entry, "lesson").id ?? each.id]),
  );

  const locals = new Map(
    before.modules.map((home) => {
      const local = home.lessons.filter((each) => written.get(each) !== each.id);
      return [home, new Map(local.map((each) => [written.get(each), each]))];
    }),
  );
  const siblingsOf =
    ({ home }: PresentLesson, now: PresentLesson): Siblings =>
    (text) => {
      const sibling = locals.get(home)?.get(text);
      if (!sibling) return undefined;
      const target = lessons.get(sibling.id);
      return (target?.home === now.home ? written.get(target) : target?.id) ?? null;
    };
  return {
    lesson: new Map(before.lessons.map(({ id }) => [id, lessons.get(id)?.id ?? null])),
    module: new Map(before.modules.map(({ id }, index) => [id, modules.get(index)?.id ?? null])),
    siblings: new Map(
      before.lessons.flatMap((old) => {
        const now = lessons.get(old.id);
        return now && written.get(old) !== old.id ? [[now.entry.node, siblingsOf(old, now)] as const] : [];
      }),
    ),
  };
}

interface Context {
  file: YamlFile;
  renames: Renames;
  siblings?: Siblings | undefined;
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
export function updateReferences(file: YamlFile, outline: PresentOutline, renames: Renames): void {
  const context: Context = { file, renames, settled: new Set(), roles: new Map() };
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
  visit(context, file.root, [], "lesson");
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
    const origin = context.file.origin(node);
    context.file.set(origin, renamed === null ? bare("null") : valueLike(renamed, origin));
  }
}

function visitList(context: Context, { items }: YamlList, named: Role[], owner: Role): void {
  const { file, renames, settled } = context;
  const texts = items.map((item) => textOf(item) ?? "");
  const onlyIds = texts.every((text) => renames.lesson.has(text) && /\d\D+\d/.test(text));
  const meant: Role[] = onlyIds ? ["lesson"] : named;
  const kept = items.filter(
    (item, index) => settled.has(item) || rename(context, texts[index] ?? "", meant) !== null,
  );
  for (const item of kept) visit(context, item, meant, owner);
  if (kept.length === items.length) return;
  for (const item of items) settled.add(item);
  file.arrange(
    items.map((item) => file.origin(item)),
    kept.map((item) => file.origin(item)),
  );
}

function rename({ renames, siblings }: Context, text: string, meant: Role[]): string | null | undefined {
  const sibling = meant[0] === "lesson" ? siblings?.(text) : undefined;
  if (sibling !== undefined) return sibling;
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

/** Keeps right the course's totals of lessons and modules, where they were right. */
export function updateTotals(
  file: YamlFile,
  outline: PresentOutline,
  before: Curriculum,
  after: Curriculum,
): void {
  const entries = new Set([...outline.modules, ...outline.lessons].map(({ entry }) => entry?.node));
  const header = nestedFields(
    file.root,
    ({ words, value }) => !entries.has(value) && !hasWord(words, ASIDE_WORDS),
  );
  for (const field of header) {
    const total = isLessonCountKey(field) ? lessonTotal : isModuleCountKey(field) ? moduleTotal : undefined;
    if (!total || countOf(field.value) !== total(before) || total(before) === total(after)) continue;
    const written = (textOf(field.value) ?? "").replace(/\d+/, String(total(after)));
    const origin = file.origin(field.value);
    file.set(origin, valueLike(written, origin));
  }
}

function lessonTotal({ lessons, modules }: Curriculum): number {
  return lessons.length || modules.reduce((sum, { declaredLessons = 0 }) => sum + declaredLessons, 0);
}

function moduleTotal({ modules }: Curriculum): number {
  return modules.length;
}

/** `total_units` counts modules, but `weeks: 6` may be the course's length. */
function isModuleCountKey({ words }: YamlField): boolean {
  const [subject = "", ...more] = words.filter((word) => !COUNT_WORDS.has(word) && !FILLER_WORDS.has(word));
  const isCount = hasWord(words, COUNT_WORDS) || (MODULE_WORDS.has(subject) && subject.endsWith("s"));
  return more.length === 0 && isModuleWord(subject) && isCount;
}
