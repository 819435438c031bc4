import { Readable } from "node:stream";
import { Markup, markup } from "@dogear/formats/markdown";
import { type Book, dataUrl, moveImages } from "../book/book.ts";
import { cover, languageAttributes, printedContents, printedPages } from "../book/page-markup.ts";
import { accentStyle, BROWSER_STYLE, TEXT_STYLE } from "../book/styles.ts";

const ONE_PAGE_STYLE = `
@media screen {
  .page { margin-top: 4rem; padding-top: 3rem; border-top: 1px solid var(--line); }
  .to-contents { font: 0.85rem var(--sans); text-align: end; }
}
`;

/** One file with no script, which is forbidden to load anything. */
export function buildHtml(book: Book): Readable {
  const { contents } = book.language.labels;
  const pages = printedPages(book);
  const opening = markup`<!DOCTYPE html>
<html ${languageAttributes(book)}>
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta http-equiv="Content-Security-Policy" content="default-src 'none'; img-src data:; style-src 'unsafe-inline'"/>
<meta name="generator" content="Dogear"/>
${book.author && markup`<meta name="author" content="${book.author}"/>\n`}<title>${book.title}</title>
<style>${new Markup(TEXT_STYLE + BROWSER_STYLE + ONE_PAGE_STYLE + accentStyle(book))}</style>
</head>
<body>
<main>
${cover(book)}
<nav id="contents" aria-label="${contents}"><h2>${contents}</h2>${printedContents(book, pages)}</nav>
`;
  const back = markup`<p class="to-contents"><a href="#contents">↑ ${contents}</a></p>\n`;
  // Page by page, since a course's images may come to more than one string can hold.
  const texts = pages.map((page) => moveImages(book, markup`${page.markup}${back}`, dataUrl));
  return Readable.from(
    [moveImages(book, opening, dataUrl), ...texts, "</main>\n</body>\n</html>\n"].map((text) =>
      Buffer.from(text),
    ),
  );
}
