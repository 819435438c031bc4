import type { Readable } from "node:stream";
import { type Markup, markup, SVG, XML_DECLARATION } from "@dogear/formats/markdown";
import { type Book, moveLinks } from "../book/book.ts";
import { cover, languageAttributes, nameOf, printedContents, printedPages } from "../book/page-markup.ts";
import { accentRules, TEXT_STYLE } from "../book/styles.ts";
import { readyFile, zipFiles } from "../output/zip.ts";

const CONTAINER = markup`${XML_DECLARATION}
<container version="1.0" xmlns="urn:oasis:names:tc:opendocument:xmlns:container">
<rootfiles><rootfile full-path="EPUB/package.opf" media-type="application/oebps-package+xml"/></rootfiles>
</container>
`;

/** Every reader shows these. Any other image has to name one of them as its fallback. */
export const CORE_IMAGES = ["image/png", "image/jpeg", "image/gif", SVG];

export function buildEpub(book: Book): Readable {
  const { contents } = book.language.labels;
  const pages = printedPages(book);
  const navigation = markup`<nav epub:type="toc" id="contents"><h1>${contents}</h1>${printedContents(book, pages)}</nav>`;
  const documents = [
    { id: "title", title: book.title, markup: cover(book) },
    { id: "nav", title: contents, markup: navigation },
    ...pages.map((page) => ({ ...page, title: nameOf(page) })),
  ];
  const needsFallback = [...book.images.values()].some(({ mediaType }) => !CORE_IMAGES.includes(mediaType));

  const files = [
    readyFile("META-INF/container.xml", CONTAINER.text),
    readyFile("EPUB/package.opf", packageDocument(book, documents, needsFallback).text),
    readyFile("EPUB/style.css", TEXT_STYLE + accentRules(book)),
    ...documents.map(({ id, title, markup }) => readyFile(`EPUB/${fileOf(id)}`, xhtml(book, title, markup))),
    ...[...book.images].map(([path, { bytes }]) => readyFile(`EPUB/${path}`, bytes)),
    ...(needsFallback ? [readyFile("EPUB/fallback.svg", fallbackImage(book).text)] : []),
  ];
  return zipFiles(files, book.changedAt, { path: "mimetype", text: "application/epub+zip" });
}

function fileOf(pageId: string): string {
  return `${pageId}.xhtml`;
}

function xhtml(book: Book, title: string, body: Markup): string {
  const page = markup`${XML_DECLARATION}
<!DOCTYPE html>
<html xmlns="http://www.w3.org/1999/xhtml" xmlns:epub="http://www.idpf.org/2007/ops" xml:lang="${book.language.tag}" ${languageAttributes(book)}>
<head><meta charset="utf-8"/><title>${title}</title><link rel="stylesheet" type="text/css" href="style.css"/></head>
<body>
${body}
</body>
</html>
`;
  return moveLinks(page, fileOf);
}

function packageDocument(
  book: Book,
  pages: { id: string; markup: Markup }[],
  needsFallback: boolean,
): Markup {
  const { tag, direction } = book.language;
  const { author, rights } = book;
  // Readers of EPUB 2 find the cover by this.
  const coverAt = [...book.images.keys()].indexOf(book.cover ?? "");
  const documents = pages.map(({ id, markup: { text } }) => {
    const property = id === "nav" ? "nav" : text.includes("<math ") && "mathml";
    return markup`<item id="${id}" href="${fileOf(id)}" media-type="application/xhtml+xml"${property && markup` properties="${property}"`}/>\n`;
  });
  const images = [...book.images].map(
    ([path, { mediaType }], index) =>
      markup`<item id="image-${index}" href="${path}" media-type="${mediaType}"${path === book.cover && markup` properties="cover-image"`}${!CORE_IMAGES.includes(mediaType) && markup` fallback="fallback"`}/>\n`,
  );
  return markup`${XML_DECLARATION}
<package xmlns="http://www.idpf.org/2007/opf" version="3.0" unique-identifier="book-id" xml:lang="${tag}" dir="${direction}">
<metadata xmlns:dc="http://purl.org/dc/elements/1.1/">
<dc:identifier id="book-id">urn:uuid:${book.id}</dc:identifier>
<dc:title>${book.title}</dc:title>
${author && markup`<dc:creator>${author}</dc:creator>\n`}${rights && markup`<dc:rights>${rights}</dc:rights>\n`}<dc:language>${tag}</dc:language>
<meta property="dcterms:modified">${book.changedAt.toISOString().replace(/\.\d+Z$/, "Z")}</meta>
<meta property="schema:accessMode">textual</meta>
<meta property="schema:accessibilityFeature">tableOfContents</meta>
<meta property="schema:accessibilityFeature">structuralNavigation</meta>
${coverAt >= 0 && markup`<meta name="cover" content="image-${coverAt}"/>\n`}</metadata>
<manifest>
<item id="style" href="style.css" media-type="text/css"/>
${documents}${images}${needsFallback && markup`<item id="fallback" href="fallback.svg" media-type="${SVG}"/>`}
</manifest>
<spine page-progression-direction="${direction}">
${pages.map(({ id }) => markup`<itemref idref="${id}"/>\n`)}</spine>
</package>
`;
}

function fallbackImage({ language }: Book): Markup {
  return markup`<svg xmlns="http://www.w3.org/2000/svg" width="240" height="60"><rect width="240" height="60" fill="#f1eee7"/><text x="120" y="36" text-anchor="middle">${language.labels.image}</text></svg>`;
}
