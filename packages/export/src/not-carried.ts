import { type Book, markupIn, type Page, pagesOf } from "./book/book.ts";
import { cover } from "./book/page-markup.ts";
import { lostInWord } from "./docx/losses.ts";
import { CORE_IMAGES } from "./epub/epub.ts";
import type { ExportFormat } from "./export-formats.ts";

/** What a format loses of a page, in words that follow the page's name: "has a formula, which …". */
type Losses = (page: Pick<Page, "id" | "body" | "questions">, book: Book) => string[] | Promise<string[]>;

/** Only what is particular to a format. What no format can carry is noted as the book is made. */
const NOT_CARRIED: Partial<Record<ExportFormat, Losses>> = {
  imscc: async (page) => (await import("./imscc/losses.ts")).cartridgeLosses(page),
  docx: lostInWord,
  epub: (page, { images }) =>
    [...images]
      .filter(
        ([path, { mediaType }]) => !CORE_IMAGES.includes(mediaType) && markupIn(page).text.includes(path),
      )
      .map(([, { ending }]) => `has a .${ending} image, for which an older e-reader shows a placeholder.`),
};

/** What to tell the person who exports this book in this format. */
export async function notCarried(format: ExportFormat, book: Book): Promise<string[]> {
  const notes = new Set<string>();
  const named = pagesOf(book).map((page) => ({
    name: page.number === undefined ? `"${page.title}"` : `Lesson ${page.number}`,
    page,
  }));
  for (const { name, page } of [
    { name: "The cover", page: { id: "cover", body: cover(book), questions: [] } },
    ...named,
  ]) {
    for (const loss of (await NOT_CARRIED[format]?.(page, book)) ?? []) notes.add(`${name} ${loss}`);
  }
  return [...notes];
}
