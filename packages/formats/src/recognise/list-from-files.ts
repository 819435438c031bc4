import type { CourseFile } from "../archive/course-file.ts";
import type { Module } from "../curriculum/curriculum.ts";
import { moduleNumbers, numbersIn, splitNumber } from "../curriculum/numbering.ts";
import { normaliseText } from "../text/normalise-text.ts";
import { fold, wordsOf } from "../text/words.ts";
import { contentClues, isEmptyFile } from "./file-clues.ts";
import { type LessonFile, lessonFile } from "./lesson-file.ts";

export interface ListFromFiles {
  modules: {
    id: string;
    title: string;
    /** A lesson has no `path` where several files claim its id, and a person must choose. */
    lessons: { id: string; title: string; path?: string }[];
  }[];
}

interface Found extends LessonFile {
  file: CourseFile;
  id: string | undefined;
  title: string;
}

/** The files that claim one id, or one file that claims none. */
type Claim = [Found, ...Found[]];

interface Home {
  id: string;
  title: string;
  number: string;
  claims: Claim[];
}

const natural = new Intl.Collator("en", { numeric: true }).compare;

/** By its path alone. Beside other files it may still give way, as `1.1-clay-notes.md` does to `1.1-clay.md`. */
export function looksLikeLessonFile(path: string): boolean {
  return lessonFile(path) !== undefined;
}

/**
 * The lesson list that a folder's files imply, or undefined if none is a lesson. `modules` are those of a
 * curriculum that only counts its lessons; all are kept. Independent of the order of `files`.
 */
export function listFromFiles(files: CourseFile[], modules: Module[]): ListFromFiles | undefined {
  const claims = claimsOf(findLessons(files));
  if (claims.length === 0) return undefined;
  const taken = new Set(claims.flatMap(([{ id }]) => id ?? []));
  return {
    modules: sortIntoModules(claims, modules).map((home) => ({
      id: home.id,
      title: home.title,
      lessons: home.claims.map(([{ id, title, file }, ...rivals], index) => ({
        id: id ?? freeId(home, index + 1, taken),
        title,
        ...(rivals.length === 0 && { path: file.path }),
      })),
    })),
  };
}

function findLessons(files: CourseFile[]): Found[] {
  const all = files
    .toSorted((a, b) => natural(a.path, b.path) || (a.path < b.path ? -1 : 1))
    .flatMap((file) => {
      const clues = lessonFile(file.path);
      return clues ? [{ ...clues, file }] : [];
    });
  const moduleFolders = new Set(all.map(({ folder }) => folder));
  const lessons = all.filter(({ isIndex, name }) => !(isIndex && moduleFolders.has(name)));
  // Among `01-soil` and `02-seeds`, `03-5-ways-to-water` is the third lesson and not lesson 3.5.
  const single = lessons.filter(({ readings }) => readings[0]?.numbers.length === 1).length;
  return lessons.map((lesson) => {
    const reading = single * 2 > lessons.length ? lesson.readings.at(-1) : lesson.readings[0];
    const content = contentClues(lesson.file);
    const written = reading?.numbers.join(".") ?? content.id ?? content.number;
    const isInModule = written !== undefined && /^\d+$/.test(written) && lesson.module !== undefined;
    const id = isInModule ? `${lesson.module}.${Number(written)}` : written;
    const title = withoutNumber(content.titles[0], id) ?? titleFromName(lesson.name, reading?.rest);
    return { ...lesson, id, title };
  });
}

function withoutNumber(title: string | undefined, id: string | undefined): string | undefined {
  const split = splitNumber(title ?? "");
  const isOwn =
    split && `.${numbersIn(id ?? "").join(".")}`.endsWith(`.${numbersIn(split.number).join(".")}`);
  return split && (split.certain || isOwn) ? split.title : title;
}

/** `rest` is folded, so the same letters are looked up in the name, to keep their accents and case. */
function titleFromName(name: string, rest: string | undefined): string {
  const start = name.split("").findIndex((_, index) => fold(name.slice(index)) === rest);
  const spaced = (text: string) => normaliseText(text.replace(/[-_]+/g, " ").replace(/^[ .]+/, ""));
  const title = spaced(name.slice(Math.max(start, 0))) || spaced(name) || name;
  return title.replace(/^\p{Ll}/u, (letter) => letter.toUpperCase());
}

/** In teaching order: by id, then the files that have none. */
function claimsOf(found: Found[]): Claim[] {
  const rank = ({ mayBeCompanion, file }: Found) => Number(mayBeCompanion) * 2 + Number(isEmptyFile(file));
  const byId = new Map<string, Claim>();
  for (const lesson of found) {
    if (lesson.id === undefined) continue;
    const claim = byId.get(fold(lesson.id));
    if (!claim || rank(lesson) < rank(claim[0])) byId.set(fold(lesson.id), [lesson]);
    else if (rank(lesson) === rank(claim[0]) && !isEmptyFile(lesson.file)) claim.push(lesson);
  }
  const isNumbered = ({ id }: Found) => /\d/.test(id ?? "");
  const numbered = [...byId.values()].filter(([first]) => isNumbered(first));
  const others = found
    .filter((lesson) => !isNumbered(lesson))
    .flatMap((lesson): Claim[] => {
      const claim = lesson.id === undefined ? undefined : byId.get(fold(lesson.id));
      if (!claim) return [[lesson]];
      return claim[0] === lesson ? [claim] : [];
    });
  return [...numbered.sort(([a], [b]) => natural(a.id ?? "", b.id ?? "")), ...others];
}

function sortIntoModules(claims: Claim[], modules: Module[]): Home[] {
  const numbers = moduleNumbers(modules);
  const homes = modules.map(
    ({ id, title }, index): Home => ({ id, title, number: numbers[index] ?? id, claims: [] }),
  );
  const byCount = homes.flatMap((home, index) =>
    Array<Home>(modules[index]?.declaredLessons ?? 0).fill(home),
  );
  const add = (wanted: string | undefined, folder: string | undefined): Home => {
    let free = homes.length + 1;
    while (homes.some(({ number, id }) => number === `${free}` || id === `${free}`)) free += 1;
    const number = wanted ?? `${free}`;
    const id = homes.some((home) => home.id === number) ? `${free}` : number;
    const home = { id, title: normaliseText(folder ?? "") || number, number, claims: [] };
    homes.push(home);
    return home;
  };

  const loose: Claim[] = [];
  for (const claim of claims) {
    const number = moduleNumberOf(claim[0]);
    if (number === undefined) loose.push(claim);
    else (homes.find((home) => home.number === number) ?? add(number, claim[0].folder)).claims.push(claim);
  }
  homes.push(...homes.splice(modules.length).sort((a, b) => natural(a.number, b.number)));

  const last = homes.at(-1);
  const isCounted = loose.length === claims.length;
  for (const [index, claim] of loose.entries()) {
    const { folder } = claim[0];
    const titled = (name: string) =>
      homes.find(({ title }) => wordsOf(title).join() === wordsOf(name).join());
    const home =
      folder === undefined
        ? ((isCounted ? byCount[index] : undefined) ??
          last ??
          homes.find((each) => each.title === each.number))
        : titled(folder);
    (home ?? add(undefined, folder)).claims.push(claim);
  }
  return homes;
}

function moduleNumberOf({ id = "", module }: Found): string | undefined {
  const [first, second] = numbersIn(id);
  return id.match(/^([A-Z])\.\d/)?.[1] ?? (second === undefined ? module : first);
}

function freeId({ number, claims }: Home, from: number, taken: Set<string>): string {
  const prefix = /^\d+$/.test(claims[0]?.[0].id ?? "") ? "" : `${number}.`;
  let place = from;
  while (taken.has(`${prefix}${place}`)) place += 1;
  taken.add(`${prefix}${place}`);
  return `${prefix}${place}`;
}
