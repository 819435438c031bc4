import type { Module } from "../curriculum/curriculum.ts";
import { moduleNumbers, splitNumber } from "../curriculum/numbering.ts";
import { quizPath, quizPathStart } from "../curriculum/paths.ts";
import { FILLER_WORDS } from "../curriculum/vocabulary.ts";
import { keyWords } from "../text/yaml-tree.ts";
import { LESSER_QUIZ_WORDS, QUIZ_WORDS } from "./assessment-candidate.ts";
import { isModuleLabel, type ModuleReference, readReference } from "./module-references.ts";

/** Finds modules, as indexes, by what a name or a field calls them. What fits two modules finds neither. */
export class ModuleFinder {
  readonly #numbers: string[];
  readonly #modules: { id: string; path: string; pathStart: string; names: string[] }[];

  constructor(modules: Module[]) {
    this.#numbers = moduleNumbers(modules);
    this.#modules = modules.map((module) => ({
      id: module.id,
      path: quizPath(module),
      pathStart: quizPathStart(module.id),
      names: [module.title, splitNumber(module.title)?.title ?? "", /\d/.test(module.id) ? "" : module.id]
        .map((name) => nameKey(keyWords(name)))
        .filter((key) => key !== ""),
    }));
  }

  /** The module whose `quizPath` this is. */
  byPath(path: string): number[] {
    const index = this.#modules.findIndex((module) => module.path === path);
    return index < 0 ? [] : [index];
  }

  /** The module whose `quizPath` this was under another title. */
  byFormerPath(path: string): number[] {
    return this.#only(
      ({ pathStart }) => path.startsWith(pathStart) && /^\D.*\.yaml$/.test(path.slice(pathStart.length)),
    );
  }

  /** The module whose whole title, or whose id if that is a word, is all that the text says besides a number. */
  byName(text: string): number[] {
    const found = [keyWords(text), readReference(text).rest]
      .map(nameKey)
      .map((key) => this.#only(({ names }) => names.includes(key)));
    return found.find((indexes) => indexes.length > 0) ?? [];
  }

  byNumber({ spans }: ModuleReference): number[] {
    const indexes = spans.flatMap(([first, last]) => {
      const [from, to] = [this.#numbers.indexOf(first), this.#numbers.indexOf(last)];
      return from < 0 || to < from ? [] : Array.from({ length: to - from + 1 }, (_, step) => from + step);
    });
    return [...new Set(indexes)];
  }

  /** For the value of a `module` field, where even a bare number is certain. */
  byValue(value: string): number[] {
    const found = [
      this.#only(({ id }) => id === value),
      this.byName(value),
      this.byNumber(readReference(/^\d/.test(value) ? `modules ${value}` : value)),
    ];
    return found.find((indexes) => indexes.length > 0) ?? [];
  }

  #only(fits: (module: { id: string; pathStart: string; names: string[] }) => boolean): number[] {
    const indexes = this.#modules.flatMap((module, index) => (fits(module) ? [index] : []));
    return indexes.length === 1 ? indexes : [];
  }
}

/** Whether a word says something other than "the quiz of module". */
export function isSubjectWord(word: string): boolean {
  return !(
    QUIZ_WORDS.has(word) ||
    LESSER_QUIZ_WORDS.has(word) ||
    FILLER_WORDS.has(word) ||
    isModuleLabel(word)
  );
}

function nameKey(words: string[]): string {
  return words.filter(isSubjectWord).join("");
}
