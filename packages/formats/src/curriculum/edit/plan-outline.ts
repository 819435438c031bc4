import { fieldsOf, textOf, type YamlField, type YamlNode } from "../../text/yaml-tree.ts";
import { chooseOutline } from "../choose-outline.ts";
import type { Curriculum } from "../curriculum.ts";
import { type Entry, nameOf, ownField } from "../entries.ts";
import { looksLikeId, moduleNumbers, numbersIn, splitNumber } from "../numbering.ts";
import { placeLessons } from "../place-lessons.ts";
import { hasWord, isModuleWord, MODULE_WORDS } from "../vocabulary.ts";
import { required } from "./nodes.ts";
import type { OutlineEdit } from "./outline-edit.ts";
import { type Future, idMark, type Marks, marksOf, type Present, renumber } from "./renumber.ts";

export interface PresentLesson extends Present {
  entry: Entry;
  home: PresentModule;
  /** The fields by which it names its module. */
  pointers: YamlField[];
}

/** It has no `entry` where only its lessons name it. */
export interface PresentModule extends Present {
  slug: string | undefined;
  lessons: PresentLesson[];
  /** What is listed inside it: its lessons, or beside a flat list, references to them. */
  listed: Entry[];
}

export interface PresentOutline {
  modules: PresentModule[];
  lessons: PresentLesson[];
  /** The lessons in the file's order, if they are listed apart from the modules. */
  flat: Entry[];
}

export interface FutureLesson extends Future<PresentLesson> {
  marks: Marks;
  /** As written, or by position where it is not. */
  id: string;
}

export interface FutureModule extends Future<PresentModule> {
  marks: Marks;
  id: string;
  lessons: FutureLesson[];
}

/** Joins each module and lesson of a parsed curriculum to the entry it was read from. */
export function presentOutline(root: YamlNode, curriculum: Curriculum): PresentOutline {
  const outline = chooseOutline(root);
  const numbers = moduleNumbers(curriculum.modules);
  const lessons: PresentLesson[] = [];
  const modules = placeLessons(outline, curriculum.title, []).map((placed, index) => {
    const { entry, lessons: listed = [] } = outline.groups[index] ?? {};
    const { id, title } = placed.module;
    const module = numbers[index] ?? "";
    const slug = entry && textOf(ownField(entry, "module", ["slug"])?.value);
    const home: PresentModule = {
      entry,
      id,
      title,
      slug,
      listed,
      lessons: [],
      module,
      place: index,
      overall: index,
    };
    for (const [place, written] of placed.lessons.entries()) {
      const parsed = required(curriculum.lessons[lessons.length], "lesson");
      const lesson = {
        entry: written,
        id: parsed.id,
        title: parsed.title,
        home,
        pointers: [],
        module,
        place,
        overall: lessons.length,
      };
      home.lessons.push(lesson);
      lessons.push(lesson);
    }
    return home;
  });
  const pointers = findPointers(lessons);
  for (const [index, lesson] of lessons.entries()) lesson.pointers = pointers[index] ?? [];
  return { modules, lessons, flat: outline.flat };
}

/** For each lesson, the fields that name its module. A `week` that does so only now and then is about something else. */
function findPointers(lessons: PresentLesson[]): YamlField[][] {
  const unrelated = new Set<string>();
  const found = lessons.map(({ entry, home }) => {
    const { titleField } = nameOf(entry, "lesson");
    return fieldsOf(entry.node).filter((field) => {
      const text = textOf(field.value);
      if (text === undefined || field === titleField || !field.words.some(isModuleWord)) return false;
      const agrees = kindOfName(text, home) !== undefined;
      if (!agrees && !hasWord(field.words, MODULE_WORDS)) unrelated.add(field.key);
      return agrees;
    });
  });
  return found.map((fields) => fields.filter(({ key }) => !unrelated.has(key)));
}

/** Which of a module's names a text is, if any. */
export function kindOfName(text: string, { entry, id, title, slug, module }: PresentModule) {
  // Where no list gives the modules titles, the pointer is the only place for one.
  if (text === title && (!entry || text !== id)) return "title";
  if (text === id) return "id";
  if (text === slug) return "slug";
  if (looksLikeId(text)) return numbersIn(text).join() === module ? "number" : undefined;
  return text.toLowerCase() === title.toLowerCase() ? "title" : undefined;
}

/** The edited outline, with each entry's ids and numbers worked out. */
export function planOutline(present: PresentOutline, edit: OutlineEdit): FutureModule[] {
  const written = present.modules.filter(({ entry }) => entry);
  const olds = edit.modules.map(({ from }) => (from === null ? undefined : present.modules[from]));
  const likes = neighbours(
    olds.map((old) => (old?.entry ? old : undefined)),
    written[0],
  );
  const drafts = edit.modules.map(({ title }, index) => ({
    title,
    old: olds[index],
    like: likes[index],
    module: "",
    place: index,
    overall: index,
  }));
  const marks = renumber(written, drafts, "module");
  const keepsImpliedIds = written.length === 0 && olds.every((old, index) => old?.place === index);
  const ids = drafts.map((draft, index) => {
    if (keepsImpliedIds && draft.old) return draft.old.id;
    const numbered = splitNumber(draft.title);
    const unwritten = numbered?.certain ? numbered.number : String(index + 1);
    return writtenId(draft, marks[index], "module") ?? unwritten;
  });
  const numbers = moduleNumbers(ids.map((id) => ({ id })));
  const lessons = planLessons(present, edit, numbers);
  return drafts.map((draft, index) => ({
    ...draft,
    marks: marks[index] ?? new Map(),
    id: ids[index] ?? "",
    module: numbers[index] ?? "",
    lessons: lessons[index] ?? [],
  }));
}

function planLessons(present: PresentOutline, edit: OutlineEdit, numbers: string[]): FutureLesson[][] {
  const byId = new Map<string | null, PresentLesson>(present.lessons.map((lesson) => [lesson.id, lesson]));
  let overall = 0;
  let previous = present.lessons[0];
  const modules = edit.modules.map(({ from, lessons }, index) => {
    const olds = lessons.map((lesson) => byId.get(lesson.from));
    const home = from === null ? undefined : present.modules[from];
    const residents = olds.map((old) => (old?.home === home ? old : undefined));
    const likes = neighbours(residents, home?.lessons[0] ?? previous);
    previous = likes.at(-1) ?? previous;
    const module = numbers[index] ?? "";
    return lessons.map(({ title }, place) => {
      return { title, old: olds[place], like: likes[place], module, place, overall: overall++ };
    });
  });
  const marks = renumber(present.lessons, modules.flat(), "lesson");
  return modules.map((drafts) =>
    drafts.map((draft) => ({
      ...draft,
      marks: marks[draft.overall] ?? new Map(),
      id: writtenId(draft, marks[draft.overall], "lesson") ?? `${draft.module}.${draft.place + 1}`,
    })),
  );
}

function writtenId({ old, like }: Future<Present>, marks: Marks | undefined, role: "lesson" | "module") {
  const model = old?.entry ? old : like;
  const name = model && idMark(model.entry, marksOf(model, role), role);
  return name === undefined ? undefined : marks?.get(name);
}

/** For each place, the nearest old entry at or before it, or else the first. */
function neighbours<T>(olds: (T | undefined)[], fallback: T | undefined): (T | undefined)[] {
  let nearest = olds.find((old) => old !== undefined) ?? fallback;
  return olds.map((old) => {
    nearest = old ?? nearest;
    return nearest;
  });
}
