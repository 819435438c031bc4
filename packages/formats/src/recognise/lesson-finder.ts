import type { CourseFile } from "../archive/course-file.ts";
import type { Curriculum, LessonEntry } from "../curriculum/curriculum.ts";
import { looksLikeId } from "../curriculum/numbering.ts";
import { lessonPath } from "../curriculum/paths.ts";
import { fold, wordsOf } from "../text/words.ts";
import { type ContentClues, contentClues, marksCompanion, type PathClues, pathClues } from "./file-clues.ts";
import { leadingNumbers, NumberIndex } from "./number-index.ts";
import { CLEARLY_ALIKE, likenessTo, TitleIndex } from "./title-index.ts";

/** The lessons a file may hold. Only a certain claim, which is always to one lesson, binds without asking. */
export interface Claim {
  lessons: LessonEntry[];
  certain: boolean;
  /** The file is outside the lesson folders, so it gives way to any that is inside. */
  stray: boolean;
}

type Verdict = Omit<Claim, "stray"> & { byNumber: boolean; byTitle: boolean };

const NO_CONTENT: ContentClues = { id: undefined, number: undefined, titles: [] };
/** How much better another lesson's title must fit before it casts doubt on a file's number. */
const DOUBT_MARGIN = 0.3;

/** Works out which lesson one file holds, from its path, front matter and first heading. */
export class LessonFinder {
  readonly #byPath: Map<string, LessonEntry>;
  readonly #numbers: NumberIndex;
  readonly #titles: TitleIndex;

  constructor(curriculum: Curriculum) {
    this.#byPath = new Map(curriculum.lessons.map((lesson) => [lessonPath(lesson), lesson]));
    this.#numbers = new NumberIndex(curriculum);
    this.#titles = new TitleIndex(curriculum.lessons);
  }

  claimOf(file: CourseFile): Claim | undefined {
    const own = this.#byPath.get(file.path.normalize("NFC"));
    if (own) return { lessons: [own], certain: true, stray: false };
    const path = pathClues(file.path);
    if (!path) return undefined;

    const { lessons, certain, byNumber, byTitle } = this.#judge(path, contentClues(file));
    const companion = marksCompanion(
      path.name,
      lessons.map(({ title }) => title),
    );
    const numberedAtTop = path.place === "top" && /\d\D\d/.test(path.name);
    const isEnough = path.place === "lessons" || (byNumber && (byTitle || numberedAtTop));
    if (lessons.length === 0 || companion === "yes" || !isEnough) return undefined;
    return { lessons, certain: certain && companion === "no", stray: path.place !== "lessons" };
  }

  /** The lesson that a bare id, a file's stem or a path surely means. */
  named(name: string): LessonEntry | undefined {
    const path = pathClues(`lessons/${name.split(/[\\/]/).at(-1)?.replace(/\.md$/i, "")}.md`);
    const verdict = path && this.#judge(path, NO_CONTENT);
    return verdict?.certain ? verdict.lessons[0] : undefined;
  }

  #judge({ name, module, isIndex }: PathClues, content: ContentClues): Verdict {
    const read = (text: string | undefined) => (text === undefined ? [] : this.#numbers.read(text, module));
    const fromName = read(name).filter(({ weak }) => !(weak && isIndex));
    const fromMatter = read(content.id).filter(({ weak }) => !weak);
    const readings = [...fromName, ...fromMatter];
    if (readings.length === 0) readings.push(...read(content.number));

    const rests = [...fromName, ...leadingNumbers(fold(name))].map(({ rest }) => rest);
    const nameTitles = [name, ...rests].filter((title) => wordsOf(title).length > 0 && !looksLikeId(title));
    const titles = [...new Set([...nameTitles, ...content.titles])];
    const [best] = readings
      .map((reading) => ({ ...reading, likeness: likenessTo(reading.lesson, titles) }))
      .sort((a, b) => b.likeness - a.likeness);
    const byNumber = best !== undefined;
    if (best?.likeness === 1) return { lessons: [best.lesson], certain: true, byNumber, byTitle: true };

    const closest = this.#titles.closest(titles);
    const inModule = closest.lessons.filter((lesson) => this.#numbers.moduleOf(lesson) === module);
    const titled = inModule.length > 0 ? inModule : closest.lessons;
    const namesAnother =
      titled.length > 0 &&
      (closest.likeness === 1 || closest.likeness - (best?.likeness ?? 0) > DOUBT_MARGIN);
    if (!best || (best.weak && namesAnother)) {
      return {
        lessons: titled,
        certain: titled.length === 1 && closest.likeness >= 0.99,
        byNumber: false,
        byTitle: true,
      };
    }

    const byTitle = best.likeness >= CLEARLY_ALIKE;
    // Without a title to settle it, the name and the front matter must agree.
    const rivals = byTitle
      ? []
      : [fromName.find(({ weak }) => !weak), fromMatter[0]].flatMap((reading) => reading?.lesson ?? []);
    const lessons = [...new Set([best.lesson, ...rivals, ...(namesAnother ? titled : [])])];
    const isBacked = !best.weak || byTitle || (wordsOf(best.rest).length === 0 && readings.length === 1);
    return { lessons, certain: lessons.length === 1 && isBacked, byNumber, byTitle };
  }
}
