import { unescape as decodePercent } from "node:querystring";
import type { CourseFile } from "../archive/course-file.ts";
import { looksLikeId, numbersIn, splitNumber } from "../curriculum/numbering.ts";
import { hasWord, isLessonWord, isModuleWord, LESSON_WORDS, TITLE_KEYS } from "../curriculum/vocabulary.ts";
import { withoutComments } from "../markdown/comments.ts";
import { firstHeading } from "../markdown/find-headings.ts";
import { decodeText } from "../text/decode-text.ts";
import { cleanPasted } from "../text/normalise-text.ts";
import { splitFrontMatter } from "../text/read-yaml.ts";
import { fold, wordSet, wordsOf } from "../text/words.ts";
import { keyWords, textAt } from "../text/yaml-tree.ts";

/** What a file's path says about the lesson it holds. */
export interface PathClues {
  /** The file's name without its extension, or its folder's name for `1.1-soil/index.md`. */
  name: string;
  isIndex: boolean;
  /** The number of the module folder it is in. */
  module: string | undefined;
  /** Files that are not among the lessons need more evidence. */
  place: "lessons" | "top" | "elsewhere";
}

export interface ContentClues {
  /** From the front matter. */
  id: string | undefined;
  /** A number in the first heading. */
  number: string | undefined;
  titles: string[];
}

const TEXT_FILE = /\.(?:md|markdown|mdx|txt)$/i;
const OTHER_FOLDERS = wordSet(
  "source sources assessment assessments quiz quizzes resources assets templates transcripts notes drafts",
  "archive archived old backup backups legacy exports exercises solutions slides scripts projects",
  "fontes fuentes quellen fonti avaliacoes evaluaciones recursos ressources transcricoes notas rascunhos exercicios",
);
const COMPANION_WORDS = wordSet(
  "glossary notes quiz exercises solutions answers transcript slides worksheet readme changelog",
  "glossario glosario glossaire glossar notas anotacoes apuntes notizen appunti exercicios ejercicios gabarito",
  "transcricao",
);
const PERHAPS_COMPANION_WORDS = wordSet(
  "note test script outline template summary resources report roteiro resumo",
);

/** Undefined for a file that cannot be a lesson. */
export function pathClues(path: string): PathClues | undefined {
  if (!TEXT_FILE.test(path)) return undefined;
  const folders = decodePercent(path).replace(TEXT_FILE, "").split("/");
  const stem = folders.pop() ?? "";
  if (stem.startsWith(".") || folders.some(isOtherFolder)) return undefined;

  const isIndex = /^(?:index|readme)$/i.test(stem) || LESSON_WORDS.has(fold(stem));
  const among = folders.some(
    (folder) =>
      keyWords(folder).some((word) => isLessonWord(word) || isModuleWord(word)) || /^m?\d/i.test(folder),
  );
  const name = isIndex ? folders.pop() : stem;
  if (name === undefined || (isIndex && LESSON_WORDS.has(fold(name)))) return undefined;
  const module = folders.map(moduleNumberOf).findLast((number) => number !== undefined);
  return { name, isIndex, module, place: among ? "lessons" : folders.length === 0 ? "top" : "elsewhere" };
}

function isOtherFolder(folder: string): boolean {
  const words = wordsOf(folder).filter((word) => !isLessonWord(word));
  // `02-notes` may be a module about notes; `notes` and `lessons-old` are not modules.
  return (
    folder.startsWith(".") ||
    (!keyWords(folder)
      .slice(0, 2)
      .some((word) => /^\d{1,2}$/.test(word)) &&
      hasWord(words, OTHER_FOLDERS))
  );
}

function moduleNumberOf(folder: string): string | undefined {
  const start = fold(folder).match(/^\p{L}*[-_ ]?\d{1,3}(?!\d|\.\d)/u)?.[0];
  return start !== undefined && looksLikeId(start) ? numbersIn(start)[0] : undefined;
}

export function contentClues({ bytes }: CourseFile): ContentClues {
  const { fields, body } = splitFrontMatter(cleanPasted(decodeText(bytes).slice(0, 10_000)));
  const heading = firstHeading(withoutComments(body).slice(0, 2_000))?.text.replace(/^[^\p{L}\d]+/u, "");
  const written = [textAt(fields, ["lesson_title", ...TITLE_KEYS]), heading].filter(
    (title) => title !== undefined,
  );
  const numbered = written.flatMap((title) => splitNumber(title) ?? []);
  return {
    id: textAt(fields, ["lesson_id", "id", "lesson", "aula", "lesson_number"]),
    number: numbered.find(({ certain }) => certain)?.number,
    titles: [...written, ...numbered.map(({ title }) => title)].filter((title) => !looksLikeId(title)),
  };
}

/** Whether a name marks a companion, as `1.1-notes` does, unless the lesson is itself about notes. */
export function marksCompanion(name: string, lessonTitles: string[]): "yes" | "perhaps" | "no" {
  const words = wordsOf(name).filter((word) => !looksLikeId(word) && !LESSON_WORDS.has(word));
  const inTitles = new Set(lessonTitles.flatMap(wordsOf));
  const ends = [...words.slice(0, 1), ...words.slice(-1)].filter((word) => !inTitles.has(word));
  if (hasWord(ends, COMPANION_WORDS)) return "yes";
  return hasWord(ends, PERHAPS_COMPANION_WORDS) ? "perhaps" : "no";
}

export function isEmptyFile({ bytes }: CourseFile): boolean {
  // An ASCII letter is never part of white space or a byte-order mark, which spares decoding nearly every file.
  const hasLetter = bytes.some((byte) => byte >= 0x61 && byte <= 0x7a);
  return !hasLetter && decodeText(bytes).trim() === "";
}
