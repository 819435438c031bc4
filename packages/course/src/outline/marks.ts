import { type Entry, nameOf, ownName, type Role } from "../curriculum/entries.ts";
import { PLACE } from "../curriculum/lesson-details.ts";
import { looksLikeId, splitNumber } from "../curriculum/numbering.ts";
import { ID_KEYS, isModuleWord, NUMBER_KEYS } from "../curriculum/vocabulary.ts";
import { fieldsOf, textOf } from "../text/yaml-tree.ts";
import { findPattern, freshId, type Position, type Sample } from "./id-pattern.ts";

/** What an entry says about its place, by the key of the field that says it, or by one of the two names below. */
export type Marks = Map<string, string>;

export const OWN_KEY = "\0key";
/** The number in `1.2 Sand` or `Lesson 1.2: Sand`. */
export const TITLE_NUMBER = "\0title";

/** A module or lesson as it is written now. */
export interface Present extends Position {
  entry: Entry | undefined;
  id: string;
  title: string;
}

/** A module or lesson as it should be. */
export interface Future<Old extends Present> extends Position {
  old: Old | undefined;
  /** The entry whose keys and style it copies, if it is new. */
  like: Old | undefined;
  title: string;
}

export function marksOf({ entry, title }: Present, role: Role): Marks {
  const marks: Marks = new Map();
  if (!entry) return marks;
  const naming = nameOf(entry, role);
  if (entry.key !== undefined && (entry.key === naming.id || looksLikeId(entry.key)))
    marks.set(OWN_KEY, entry.key);
  for (const field of fieldsOf(entry.node)) {
    const value = textOf(field.value);
    if (value === undefined || field === naming.titleField) continue;
    if (role === "lesson" && field.words.some(isModuleWord) && value !== naming.id) continue;
    const name = ownName(field, role);
    // `week: 1` is a place, and `weeks: 1` a length.
    const isBareNumber = name === "" && looksLikeId(value) && !field.key.endsWith("s");
    if (isBareNumber || [ID_KEYS, NUMBER_KEYS, PLACE].some((keys) => keys.has(name)))
      marks.set(field.key, value);
  }
  const number = role === "lesson" && naming.title !== title && splitNumber(naming.title ?? "")?.number;
  if (number) marks.set(TITLE_NUMBER, number);
  return marks;
}

/** The mark that holds an entry's id, if its id is written at all. */
export function idMark(entry: Entry | undefined, marks: Marks, role: Role): string | undefined {
  const id = entry && nameOf(entry, role).id;
  const names = [...marks.keys()].filter((name) =>
    id === undefined ? name === TITLE_NUMBER : marks.get(name) === id,
  );
  return names.find((name) => !/order|index|position/i.test(name)) ?? names[0];
}

/** Each future entry's marks. Those that follow position are renumbered; of the rest, a new entry gets only an id. */
export function renumber(present: Present[], future: Future<Present>[], role: Role): Marks[] {
  const marks = new Map(present.map((each) => [each, marksOf(each, role)]));
  const renumbered = future.map((): Marks => new Map());
  for (const name of new Set([...marks.values()].flatMap((each) => [...each.keys()]))) {
    const markOf = (each: Present | undefined) => each && marks.get(each)?.get(name);
    const isId = (each: Present) => idMark(each.entry, marks.get(each) ?? new Map(), role) === name;
    // An appendix "A" or an "intro" stands outside the count of the modules around it.
    const isCounted = (each: Present | undefined) => role === "lesson" || /\d/.test(markOf(each) ?? "1");
    const samples = counted(present.filter(isCounted), role).flatMap(([each, at]): Sample[] => {
      const value = markOf(each);
      return value === undefined ? [] : [{ ...at, value }];
    });
    const pattern = findPattern(samples, present.some(isId) ? "overall" : "place");
    const positions = new Map(
      counted(
        future.filter(({ old }) => isCounted(old)),
        role,
      ),
    );
    const taken = new Set(present.flatMap((each) => [each.id, markOf(each) ?? each.id]));
    const isRare = name === TITLE_NUMBER && samples.length * 2 <= present.length;

    for (const [index, each] of future.entries()) {
      const model = each.old?.entry ? each.old : each.like;
      const value = markOf(model);
      if (!model || value === undefined || (isRare && model !== each.old)) continue;
      const at = positions.get(each);
      if (pattern && at) renumbered[index]?.set(name, pattern(at));
      else if (model === each.old) renumbered[index]?.set(name, value);
      else if (isId(model))
        renumbered[index]?.set(name, freshId({ ...model, value }, each.module, each.title, taken));
    }
  }
  return renumbered;
}

function counted<T extends Position>(entries: T[], role: Role): [T, Position][] {
  return entries.map((each, index) => [
    each,
    role === "lesson" ? each : { module: "", place: index, overall: index },
  ]);
}
