import { addTo } from "@dogear/basics";
import type { Curriculum, LessonEntry } from "../curriculum/curriculum.ts";
import { moduleNumbers, numbersIn } from "../curriculum/numbering.ts";
import { isLessonWord, isModuleWord } from "../curriculum/vocabulary.ts";
import { fold } from "../text/words.ts";

/** One way to read the start of a name as a lesson's id or number. */
export interface NumberReading {
  lesson: LessonEntry;
  /** The rest of the name, which may be a title. */
  rest: string;
  /** A guess that needs a title to back it, such as `03` for the third lesson of the whole course. */
  weak: boolean;
}

const LONGEST_ID = 80;

/** Finds lessons by id, by the numbers in their id, and by position. */
export class NumberIndex {
  readonly #lessons: LessonEntry[];
  readonly #modules: string[];
  readonly #byId = new Map<string, LessonEntry[]>();
  readonly #byNumbers = new Map<string, LessonEntry[]>();
  readonly #byPosition = new Map<string, LessonEntry>();

  constructor({ modules, lessons }: Curriculum) {
    this.#lessons = lessons;
    this.#modules = moduleNumbers(modules);
    const counts = new Map<number, number>();
    for (const lesson of lessons) {
      const place = (counts.get(lesson.moduleIndex) ?? 0) + 1;
      counts.set(lesson.moduleIndex, place);
      const id = fold(lesson.id);
      addTo(this.#byId, id, lesson);
      const numbers = numbersIn(id).join(".");
      // In A.1 and 1.1b the letter is part of the number.
      const lettered = /^[a-z]\.\d|\d[a-z]$/.test(id);
      if (numbers !== "" && !lettered) addTo(this.#byNumbers, numbers, lesson);
      // Where the curriculum goes 1.1, 1.3, a file 1.2 is a removed lesson's, not the second one's.
      if (!numbers.includes("."))
        this.#byPosition.set(`${this.#modules[lesson.moduleIndex]}.${place}`, lesson);
    }
  }

  moduleOf(lesson: LessonEntry): string | undefined {
    return this.#modules[lesson.moduleIndex];
  }

  /** The readings of a name, likeliest first. `module` is the number of the folder it is in. */
  read(name: string, module: string | undefined): NumberReading[] {
    const folded = fold(name).trim();
    const inModule = (lesson: LessonEntry) => module === undefined || this.moduleOf(lesson) === module;
    const unlabelled = folded.replace(/^(\p{L}+)[-_ ]+/u, (all, word: string) =>
      isLessonWord(word) ? "" : all,
    );
    const readings = [...new Set([folded, unlabelled])]
      .flatMap((text) => this.#readId(text))
      .filter(({ lesson }) => inModule(lesson) || numbersIn(lesson.id).length > 1);

    for (const { numbers, rest, partial } of leadingNumbers(folded)) {
      const [only] = numbers.length === 1 ? numbers : [];
      const keys =
        only !== undefined && module !== undefined ? [only, `${module}.${only}`] : [numbers.join(".")];
      const byNumbers = keys
        .flatMap((key) => this.#byNumbers.get(key) ?? [])
        .filter((lesson) => only === undefined || inModule(lesson));
      const lessons =
        byNumbers.length > 0 ? byNumbers : keys.flatMap((key) => this.#byPosition.get(key) ?? []);
      readings.push(...lessons.map((lesson) => ({ lesson, rest, weak: lessons.length > 1 })));
      const nth =
        only !== undefined && !partial && lessons.length === 0 ? this.#lessons[Number(only) - 1] : undefined;
      if (nth && inModule(nth) && numbersIn(nth.id).length !== 1)
        readings.push({ lesson: nth, rest, weak: true });
    }
    return readings.sort((a, b) => Number(a.weak) - Number(b.weak) || a.rest.length - b.rest.length);
  }

  #readId(name: string): NumberReading[] {
    const ends = [...name.slice(0, LONGEST_ID).matchAll(/[^\p{L}\d.]|\.(?!\d)/gu)].map(({ index }) => index);
    return [...ends, name.length].flatMap((end) =>
      (this.#byId.get(name.slice(0, end)) ?? []).map((lesson) => ({
        lesson,
        rest: name.slice(end),
        // The id `intro` starts many names that are not its own.
        weak: !/\d/.test(lesson.id) && end < name.length,
      })),
    );
  }
}

interface LeadingNumbers {
  numbers: string[];
  rest: string;
  /** More numbers follow, which this reading leaves to the title. */
  partial: boolean;
}

/** The ways to read the numbers a folded name starts with: `1-2-ways` is lesson 1.2, or lesson 1, "2 ways". */
export function leadingNumbers(name: string): LeadingNumbers[] {
  const found: Omit<LeadingNumbers, "partial">[] = [];
  let numbers: string[] = [];
  let rest = name;
  while (numbers.length < 4) {
    const [all, word, digits] = rest.match(/^[-_ .]*(?:(\p{L}+)[-_ .]*)?(\d+(?:\.\d+)*)/u) ?? [];
    if (all === undefined || digits === undefined) break;
    const isModule = word !== undefined && (isModuleWord(word) || /^(m|mod|u|w)$/.test(word));
    if (word !== undefined && !isModule && !isLessonWord(word) && word !== "l") break;
    numbers = [...numbers, ...numbersIn(digits)];
    rest = rest.slice(all.length);
    const dotted = digits.includes(".");
    if (!/^\p{L}/u.test(rest) && (!isModule || dotted)) found.unshift({ numbers, rest });
    if (dotted) break;
  }
  return found.map((each, index) => ({ ...each, partial: index > 0 }));
}
