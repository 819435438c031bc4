import { wordsOf } from "../text/words.ts";
import { fieldsOf, textOf } from "../text/yaml-tree.ts";
import type { Module } from "./curriculum.ts";
import { type Entry, nameOf, ownField, ownName } from "./entries.ts";
import { declaredLessons, type Group } from "./find-groups.ts";
import type { Outline } from "./find-outline.ts";
import { looksLikeId, moduleNumbers, numbersIn, splitNumber } from "./numbering.ts";
import {
  DESCRIPTION_KEYS,
  hasWord,
  ID_KEYS,
  isModuleWord,
  MODULE_WORDS,
  NUMBER_KEYS,
  TITLE_KEYS,
} from "./vocabulary.ts";

export interface PlacedModule {
  module: Module;
  lessons: Entry[];
}

/** The modules in order, each with its lessons. No lesson is dropped for want of a module. */
export function placeLessons(
  { groups, flat }: Outline,
  courseTitle: string | undefined,
  warnings: string[],
): PlacedModule[] {
  const placed = groups.map((group, index) => ({
    module: toModule(group, index),
    lessons: flat.length > 0 ? [] : group.lessons,
  }));
  // Modules gathered from several parts may each be numbered from 1.
  if (new Set(placed.map(({ module }) => module.id)).size < placed.length) {
    for (const [index, { module }] of placed.entries()) module.id = String(index + 1);
  }

  const byName = new Map<string, PlacedModule>();
  const byLesson = new Map<string, PlacedModule>();
  const numbers = moduleNumbers(placed.map(({ module }) => module));
  for (const [index, each] of placed.entries()) {
    byName.set(nameKey(numbers[index] ?? ""), each);
    const group = groups[index];
    for (const name of [
      each.module.title,
      group && textOf(ownField(group.entry, "module", ["slug"])?.value),
    ]) {
      if (name) byName.set(nameKey(name), each);
    }
    for (const name of group?.lessons.flatMap(namesOf) ?? []) byLesson.set(name, each);
  }
  for (const each of placed) byName.set(nameKey(each.module.id), each);

  const add = (name: string, title: string): PlacedModule => {
    const taken = placed.some(({ module }) => module.id === name);
    const id = looksLikeId(name) && !taken ? name : unusedNumber(placed);
    const added = { module: { id, title, description: undefined, declaredLessons: undefined }, lessons: [] };
    placed.push(added);
    byName.set(nameKey(name), added);
    return added;
  };

  const byCount = modulesByCount(placed, flat.length);
  for (const [index, entry] of flat.entries()) {
    const pointer = modulePointer(entry);
    let home = pointer === undefined ? undefined : byName.get(nameKey(pointer));
    home ??= namesOf(entry)
      .map((name) => byLesson.get(name))
      .find((found) => found);
    if (!home && pointer !== undefined) {
      if (groups.length > 0) {
        warnings.push(
          `The lesson on line ${entry.line} is in module "${pointer}", which is not listed, so it was added.`,
        );
      }
      home = add(pointer, /^\d+$/.test(pointer) ? `Module ${pointer}` : pointer);
    }
    const [first, second] = numbersIn(nameOf(entry, "lesson").id ?? "");
    if (groups.length > 0 && first && second) home ??= byName.get(nameKey(first));
    home ??= byCount[index] ?? (groups.length === 1 ? placed[0] : byName.get(""));
    home ??= add("", placed.length > 0 ? "Other lessons" : (courseTitle ?? "Lessons"));
    home.lessons.push(entry);
  }
  return placed;
}

function toModule({ entry }: Group, index: number): Module {
  const naming = nameOf(entry, "module");
  const numbered = naming.title === undefined ? undefined : splitNumber(naming.title);
  const id = naming.id ?? (numbered?.certain ? numbered.number : String(index + 1));
  return {
    id,
    title: naming.title ?? (/^\d+$/.test(id) ? `Module ${id}` : id),
    description: textOf(ownField(entry, "module", DESCRIPTION_KEYS)?.value),
    declaredLessons: declaredLessons(entry),
  };
}

/** `2`, `02`, `m2` and `modulo-2` all name the same module. */
function nameKey(name: string): string {
  return looksLikeId(name) ? numbersIn(name).join(".") : wordsOf(name).join(" ");
}

function namesOf(entry: Entry): string[] {
  const { id, title } = nameOf(entry, "lesson");
  return [id, title].filter((name) => name !== undefined);
}

function modulePointer(entry: Entry): string | undefined {
  const pointers = fieldsOf(entry.node).filter(
    ({ words, value }) => words.some(isModuleWord) && textOf(value),
  );
  const direct = pointers.filter(({ words }) => hasWord(words, MODULE_WORDS));
  for (const name of [...ID_KEYS, "", ...NUMBER_KEYS, "slug", ...TITLE_KEYS]) {
    const found = (direct.length > 0 ? direct : pointers).find((field) => ownName(field, "module") === name);
    if (found) return textOf(found.value);
  }
  return undefined;
}

/** Where the modules' counts add up to the list, they say which lessons are whose. */
function modulesByCount(placed: PlacedModule[], total: number): PlacedModule[] {
  const counts = placed.map(({ module }) => module.declaredLessons ?? 0);
  if (counts.reduce((sum, count) => sum + count, 0) !== total) return [];
  return placed.flatMap((each, index) => Array.from({ length: counts[index] ?? 0 }, () => each));
}

function unusedNumber(placed: PlacedModule[]): string {
  const taken = new Set(placed.map(({ module }) => module.id));
  let number = placed.length + 1;
  while (taken.has(String(number))) number += 1;
  return String(number);
}
