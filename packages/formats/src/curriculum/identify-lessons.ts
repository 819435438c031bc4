import { badInput } from "@dogear/errors";
import { textOf } from "../text/yaml-tree.ts";
import type { LessonEntry } from "./curriculum.ts";
import { type Entry, type Naming, nameOf, ownField } from "./entries.ts";
import { lessonDetails } from "./lesson-details.ts";
import { moduleNumbers, numbersIn, splitNumber } from "./numbering.ts";
import { lessonPath } from "./paths.ts";
import type { PlacedModule } from "./place-lessons.ts";

interface Named extends Naming {
  title: string;
  entry: Entry;
  moduleIndex: number;
  moduleNumber: string;
  /** Its number by place alone, such as 2.3. */
  position: string;
}

/** Gives each lesson a title and a unique id, or refuses the file where only its author can say which is meant. */
export function identifyLessons(placed: PlacedModule[], fileName: string): LessonEntry[] {
  const numbers = moduleNumbers(placed.map(({ module }) => module));
  const modules = placed.map(({ lessons }, index) =>
    nameLessons(lessons, index, numbers[index] ?? "", fileName),
  );
  const qualify = idsRestart(modules);
  const named = modules.flat();
  const writtenId = ({ id, moduleNumber }: Named) =>
    id !== undefined && qualify ? `${moduleNumber}.${id}` : id;

  const taken = new Set(named.map(writtenId));
  const identified = named.map((lesson) => ({
    ...lesson,
    id: writtenId(lesson) ?? freeId(lesson.position, taken),
  }));
  refuseDuplicates(identified, fileName);

  const ids = new Set([...identified, ...named].flatMap(({ id }) => id ?? []));
  return identified.map(({ id, title, moduleIndex, entry, titleField }) => ({
    id,
    title,
    moduleIndex,
    details: lessonDetails(entry, titleField, ids),
  }));
}

function nameLessons(entries: Entry[], moduleIndex: number, moduleNumber: string, fileName: string): Named[] {
  const namings = entries.map((entry) => ({ entry, ...nameOf(entry, "lesson") }));
  const allNumbered = namings.length > 1 && namings.every(({ title }) => splitNumber(title ?? ""));
  return namings.map((naming, index) => {
    const { entry, id } = naming;
    const title = naming.title ?? textOf(ownField(entry, "lesson", ["slug"])?.value) ?? wordyId(id);
    if (title === undefined) {
      throw badInput(
        "lesson-without-title",
        `${fileName}, line ${entry.line}: ${id === undefined ? "a lesson" : `lesson ${id}`} has no title.`,
        'Give it one, as in: - { id: "1.1", title: "Holding the pen" }',
      );
    }
    const position = `${moduleNumber}.${index + 1}`;
    const place = { moduleIndex, moduleNumber, position };
    // A number inside the title would turn every renumbering into a change of content.
    const split = splitNumber(title);
    const isOwnNumber =
      split &&
      (split.certain ||
        split.number === numbersIn(id ?? position).join(".") ||
        (allNumbered && id === undefined));
    return isOwnNumber
      ? { ...naming, ...place, id: id ?? split.number, title: split.title }
      : { ...naming, ...place, title };
  });
}

function wordyId(id: string | undefined): string | undefined {
  return id !== undefined && !/\d/.test(id) ? id : undefined;
}

/** 1,2,3 and 1,2,3 restart, and so does an `intro` in each module. 1.1 twice, or 1,2,3 and 3,4, is a slip. */
function idsRestart(modules: Named[][]): boolean {
  const repeats = (ids: string[]) => new Set(ids).size < ids.length;
  const firsts = modules.flatMap(
    (lessons) => lessons.find(({ id }) => id !== undefined && numbersIn(id).length === 1)?.id ?? [],
  );
  const words = modules.flatMap((lessons) => [...new Set(lessons.flatMap(({ id }) => wordyId(id) ?? []))]);
  return repeats(firsts) || repeats(words);
}

function freeId(position: string, taken: Set<string | undefined>): string {
  let id = position;
  for (let copy = 2; taken.has(id); copy += 1) id = `${position}_${copy}`;
  taken.add(id);
  return id;
}

function refuseDuplicates(lessons: (Named & { id: string })[], fileName: string): void {
  const lineById = new Map<string, number>();
  const lineByPath = new Map<string, number>();
  for (const lesson of lessons) {
    const { line } = lesson.entry;
    // Windows and macOS would store two names that differ only in case as one file.
    const path = lessonPath(lesson).toLowerCase();
    const earlier = lineById.get(lesson.id) ?? lineByPath.get(path);
    if (earlier !== undefined) {
      const shared = lineById.has(lesson.id) ? `the id "${lesson.id}"` : `the file name ${path}`;
      throw badInput(
        "duplicate-lesson-id",
        `${fileName} gives two lessons ${shared}, on line ${earlier} and line ${line}.`,
        "Give one of them another id.",
      );
    }
    lineById.set(lesson.id, line);
    lineByPath.set(path, line);
  }
}
