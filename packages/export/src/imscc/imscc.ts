import type { Readable } from "node:stream";
import { type Markup, markup } from "@dogear/formats/markdown";
import { type Book, type Page, pagesOf } from "../book/book.ts";
import { cover, languageAttributes, nameOf, pageMarkup } from "../book/page-markup.ts";
import { accentStyle, BROWSER_STYLE, TEXT_STYLE } from "../book/styles.ts";
import { readyFile, zipFiles } from "../output/zip.ts";
import { assessment } from "./assessment.ts";
import { forLms, formulasIn } from "./lms-markup.ts";
import { type Folder, identifier, manifest, type Resource } from "./manifest.ts";

const COVER = "cover.html";
const STYLE = "style.css";
const UNLINKED = "a:not([href]) { color: inherit; }\n";

/** Common Cartridge 1.1, which is the latest version that Moodle imports. Canvas imports it too. */
export function buildImscc(book: Book): Readable {
  const credits = book.credits ? [book.credits] : [];
  const written = (path: string, { text }: Markup, isQuiz: boolean) => {
    const images = new Set(text.match(/images\/\w+\.\w+/g)?.filter((path) => book.images.has(path)));
    return { path, content: text, isQuiz, uses: isQuiz ? [...images] : [STYLE, ...images] };
  };
  const resources: (Resource & { content: string | Uint8Array })[] = [
    written(COVER, webPage(book, { id: "cover", title: book.title }, cover(book)), false),
    ...[...pagesOf(book), ...credits].map((page) =>
      page.questions.length > 0
        ? written(pathOf(page), assessment(book, page, identifier(book, page.id)), true)
        : written(pathOf(page), webPage(book, page, pageMarkup(book, page, false)), false),
    ),
    {
      path: STYLE,
      content: TEXT_STYLE + BROWSER_STYLE + UNLINKED + accentStyle(book),
      isQuiz: false,
      uses: [],
    },
    ...[...book.images].map(([path, { bytes }]) => ({ path, content: bytes, isQuiz: false, uses: [] })),
  ];

  // Moodle makes the first folder the top of the course's page, and Canvas heaps up whatever is in no folder.
  const folders: Folder[] = [
    { title: book.title, items: [{ title: book.title, path: COVER }] },
    ...[...book.parts, ...credits.map((page) => ({ title: undefined, pages: [page] }))].map(
      ({ title, pages }) => ({
        title: title ?? pages[0]?.title ?? book.title,
        items: pages.map((page) => ({ title: nameOf(page), path: pathOf(page) })),
      }),
    ),
  ];
  const files = resources.map(({ path, content }) => readyFile(path, content));
  return zipFiles(
    [readyFile("imsmanifest.xml", manifest(book, folders, resources).text), ...files],
    book.changedAt,
  );
}

function pathOf({ id, questions }: Page): string {
  return questions.length > 0 ? `${id}/assessment.xml` : `${id}.html`;
}

/** An LMS that serves the file as it is, as Canvas does, typesets nothing in it. One that takes only its body drops this. */
const TYPESET = markup`<script>
addEventListener("DOMContentLoaded", function () {
  var formulas = document.querySelectorAll("template");
  document.querySelectorAll(".tex").forEach(function (tex, index) { tex.replaceWith(formulas[index].content); });
});
</script>`;

function webPage(book: Book, { id, title }: Pick<Page, "id" | "title">, body: Markup): Markup {
  const formulas = formulasIn(body).map((formula) => markup`<template>${formula}</template>\n`);
  return markup`<!DOCTYPE html>
<html ${languageAttributes(book)}>
<head>
<meta http-equiv="Content-Type" content="text/html; charset=utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<title>${title}</title>
<link rel="stylesheet" href="${STYLE}"/>
${formulas}${formulas.length > 0 && TYPESET}
</head>
<body>
<main><div ${languageAttributes(book)}>${forLms(body, id)}</div></main>
</body>
</html>
`;
}
