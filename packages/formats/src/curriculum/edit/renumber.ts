import { slugify } from "../../text/words.ts";
import { fieldsOf, textOf } from "../../text/yaml-tree.ts";
import { type Entry, nameOf, ownName, type Role } from "../entries.ts";
import { PLACE } from "../lesson-details.ts";
import { looksLikeId, numbersIn, splitNumber } from "../numbering.ts";
import { ID_KEYS, isModuleWord, NUMBER_KEYS } from "../vocabulary.ts";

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

interface Position {
  /** The module's number or letter. */
  module: string;
  /** From 0, in its module and in the course. */
  place: number;
  overall: number;
}

interface Sample extends Position {
  value: string;
}

type Pattern = (position: Position) => string;

/** The rule by which every sample follows from its position, such as `m1-l2` or `day_07`, if there is one. */
function findPattern(samples: Sample[], preferred: "place" | "overall"): Pattern | undefined {
  const first = samples.find(({ module }) => /^\d+$/.test(module)) ?? samples[0];
  const [, head, digits, tail] = first?.value.match(/^(.*?)(\d+)(\D*)$/) ?? [];
  if (!first || head === undefined || digits === undefined) return undefined;
  const other = preferred === "place" ? "overall" : "place";
  const readings = [
    { prefix: modulePrefix(head, first), digits, counters: ["place", "overall"] as const },
    { prefix: () => head, digits, counters: [preferred, other] as const },
    // 101, 102, 201
    {
      prefix: modulePrefix(head + digits.slice(0, -2), first),
      digits: digits.slice(-2),
      counters: ["place"] as const,
    },
  ];
  for (const { prefix, digits, counters } of readings) {
    if (!prefix) continue;
    for (const counter of counters) {
      for (const step of [1, 10]) {
        const base = basesOf(samples, counter, step, prefix);
        const pattern: Pattern = (at) => prefix(at) + padLike(digits, (base(at) + at[counter]) * step) + tail;
        if (samples.every((sample) => pattern(sample) === sample.value)) return pattern;
      }
    }
  }
  return undefined;
}

function modulePrefix(head: string, { module }: Position): Pattern | undefined {
  const isNumber = /^\d+$/.test(module);
  const [, before, own, after] = head.match(isNumber ? /^(.*?)(\d+)(\D*)$/ : /^(.*?)([A-Z])(\W+)$/) ?? [];
  if (own === undefined) return undefined;
  const offset = isNumber ? Number(own) - Number(module) : 0;
  return (at) =>
    before + (/^\d+$/.test(at.module) ? padLike(own, Number(at.module) + offset) : at.module) + after;
}

/** Counting starts from 0 or 1, and a module 0 often starts from 0 where the others do not. */
function basesOf(samples: Sample[], counter: "place" | "overall", step: number, prefix: Pattern) {
  const scope = (at: Position) => (counter === "place" ? at.module : "");
  const isFromZero = (sample: Sample) =>
    Number.parseInt(sample.value.slice(prefix(sample).length), 10) === sample[counter] * step;
  const fromZero = new Set(samples.filter(isFromZero).map(scope));
  const always = samples.every((sample) => isFromZero(sample) && scope(sample) !== "0");
  const everyModule = always || (fromZero.size > 1 && samples.every(isFromZero));
  return (at: Position) => (everyModule || fromZero.has(scope(at)) ? 0 : 1);
}

export function padLike(digits: string, number: number): string {
  return String(number).padStart(digits.startsWith("0") ? digits.length : 1, "0");
}

/** An id of the same kind as a neighbour's that is not in `taken`, and is added to it. */
function freshId(like: Sample, module: string, title: string, taken: Set<string>): string {
  const nth = (count: number) => {
    if (/^[A-Z]$/.test(like.value) && count <= 26) return String.fromCharCode(64 + count);
    if (!looksLikeId(like.value)) {
      const slug = slugify(title).match(/^[a-z][a-z\d-]*$/)?.[0] ?? like.value;
      return count === 1 ? slug : `${slug}-${count}`;
    }
    const [first, second] = numbersIn(like.value);
    const isElsewhere = second !== undefined && first === like.module && module !== like.module;
    const model = isElsewhere ? like.value.replace(/\d+/, module) : like.value;
    return model.replace(/\d+(?=\D*$)/, (last) => padLike(last, (isElsewhere ? 0 : Number(last)) + count));
  };
  let count = 1;
  while (taken.has(nth(count))) count += 1;
  taken.add(nth(count));
  return nth(count);
}
