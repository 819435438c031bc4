import { Markup, markup } from "@dogear/formats/markdown";
import type { Book } from "../book/book.ts";
import { printedPages } from "../book/page-markup.ts";
import { IMAGES_SHOWN } from "./losses.ts";

// A book's markup escapes every < and " of its text, so the patterns here can match nothing but tags.

/** A module is Heading 1, its lessons are Heading 2, and their sections follow. What is in no module is Heading 1. */
export function bodyOf(book: Book): Markup {
  const modules = new Map(book.parts.map(({ title, pages }) => [pages[0]?.id, title]));
  const inModule = new Set(
    book.parts.flatMap(({ title, pages }) => (title === undefined ? [] : pages.map(({ id }) => id))),
  );
  const pages = printedPages(book).map(({ id, markup: { text } }) => {
    const title = modules.get(id);
    const lower = (level: number) => (level === 1 && !inModule.has(id) ? 1 : Math.min(level + 1, 6));
    const page = text
      .replace(/<p class="within">.*?<\/p>/s, "")
      .replace(/(?<=<\/?h)[1-6]\b/g, (level) => String(lower(Number(level))));
    const opening = title !== undefined && markup`<h1 class="opening">${title}</h1>`;
    return markup`<div class="${opening ? "first" : "opening"}">${opening}${new Markup(page)}</div>`;
  });
  return markup`${pages}`;
}

/** The HTML from which the library makes what a learner would expect in Word. */
export function forWord(book: Book, { text }: Markup): string {
  const { labels, direction } = book.language;
  const html = withDirections(text, direction)
    .replace(/(<math [^>]*alttext="([^"]*)"[^>]*>)(.*?)<\/math>/gs, equation)
    .replace(/<div class="section">(?=\s*<h\d id=)/g, '<div class="footnotes">')
    .replace(/<details\b/g, '<details open="open"')
    .replace(/<img [^>]*src="([^"]*)" alt="([^"]*)"[^>]*>/g, (image, path: string, alt: string) => {
      if (IMAGES_SHOWN.includes(book.images.get(path)?.ending ?? "")) return image;
      return markup`<i>[${labels.image}${alt && ": "}${new Markup(alt)}]</i>`.text;
    });
  // The language is the styles' to give. On a run, the library would give it to the Latin words in Chinese too.
  return markup`<html dir="${direction}"><body>${new Markup(html)}</body></html>`.text;
}

/**
 * Word's equations follow more closely from TeX than from MathML, which serves for what the library cannot read.
 * LibreOffice would show the marks that align rows, and a "¿" beside an operator that begins a cell.
 */
function equation(_: string, opening: string, tex: string, mathml: string): string {
  const isAligned = /\\begin\{(?:align|split|eqnarray)/.test(tex);
  const annotation = isAligned ? "" : `<annotation encoding="application/x-tex">${tex}</annotation>`;
  const filled = mathml.replace(/<mtd\b[^>]*>(?=(?:<mrow>)*<mo\b)/g, "$&<mi>\u200b</mi>");
  const math = `${opening}<semantics><mrow>${filled}</mrow>${annotation}</semantics></math>`;
  return opening.includes(' display="block"') ? `<span class="display">${math}</span>` : math;
}

const RIGHT_TO_LEFT = String.raw`\p{sc=Arab}\p{sc=Hebr}\p{sc=Thaa}\p{sc=Syrc}\p{sc=Nkoo}\p{sc=Adlm}`;
const OTHER_LETTER = String.raw`(?![${RIGHT_TO_LEFT}]|\p{scx=Arab})\p{L}`;
/** From one letter of the other direction to the last letter or digit before this one resumes. An entity is no word. */
const AGAINST = {
  rtl: new RegExp(
    String.raw`&\w+;|(${OTHER_LETTER}(?:[^<${RIGHT_TO_LEFT}]*(?:${OTHER_LETTER}|\d)(?<!&\w+))?[+#/]*)`,
    "gu",
  ),
  ltr: new RegExp(String.raw`([${RIGHT_TO_LEFT}](?:(?:\P{L}|\p{scx=Arab})*[${RIGHT_TO_LEFT}]\p{M}*)*)`, "gu"),
};

/** Word goes by the direction that a run is given and not by its letters, so it would turn a quoted phrase around. */
function withDirections(html: string, direction: keyof typeof AGAINST): string {
  const other = direction === "rtl" ? "ltr" : "rtl";
  return html.replace(/<(pre|code|math)\b.*?<\/\1>|<[^>]*>|([^<]+)/gs, (whole, _, words?: string) =>
    words === undefined
      ? whole
      : words.replace(AGAINST[direction], (match, run?: string) => {
          // LibreOffice does go by the letters, and without the mark would show C++ as ++C.
          const mark = run && /[+#/]$/.test(run) ? "\u200e" : "";
          return run ? `<span dir="${other}">${run}${mark}</span>` : match;
        }),
  );
}
