import { FORMULA_STYLE } from "@dogear/formats/markdown/formulas";
import { DARK_LESSON_STYLE, LESSON_STYLE } from "@dogear/formats/markdown/lesson-style";
import type { Book } from "./book.ts";

// These are strings so that they travel inside any bundle.

/** For every format. It sets no font or page colour, which in an EPUB are the reader's to choose. */
export const TEXT_STYLE = `
h1, h2, h3, h4, h5, h6 { line-height: 1.25; margin: 1.6em 0 0.5em; page-break-after: avoid; }
h1 { font-size: 1.9em; margin: 0 0 0.8em; }
h2 { font-size: 1.35em; }
h3 { font-size: 1.12em; }
p, li { orphans: 3; widows: 3; }
img { max-width: 100%; height: auto; page-break-inside: avoid; }
code, kbd, samp, pre { font-family: ui-monospace, Menlo, Consolas, "DejaVu Sans Mono", monospace; font-size: 0.88em; }
pre { padding: 0.8em 1em; border: 1px solid #c9c2b4; border-radius: 6px; line-height: 1.4; white-space: pre-wrap; text-align: left; page-break-inside: avoid; }
pre code { font-size: 1em; }
blockquote { margin: 1.2em 0; padding: 0 1em; border-left: 3px solid #e9a93a; page-break-inside: avoid; }
[dir="rtl"] blockquote { border-left: 0; border-right: 3px solid #e9a93a; }
table { border-collapse: collapse; font-size: 0.94em; }
th, td { padding: 0.35em 0.7em; border: 1px solid #c9c2b4; vertical-align: top; text-align: start; }
tr { page-break-inside: avoid; }
hr { margin: 2em 0; border: 0; border-top: 1px solid #c9c2b4; }
summary, .dt { font-weight: bold; }
.table, .figure, details { margin: 1.2em 0; }
.figure, .center { text-align: center; }
.right { text-align: right; }
.dd { margin: 0 1.5em 0.6em; }
.figcaption, .section { font-size: 0.9em; }
.stray { list-style: none; }
.plain { white-space: pre-line; }
.absent { font-style: italic; }
.absent:before { content: "["; }
.absent:after { content: "]"; }
.within { margin: 0 0 0.4em; font-size: 0.9em; }
.number { font-weight: normal; }
.simulated { padding: 0.5em 0.9em; border: 1px dashed #865400; border-radius: 6px; font-size: 0.85em; }
.cover h1 { margin-top: 1em; font-size: 2.5em; }
.logo img { max-height: 4em; max-width: 60%; }
.author { font-size: 1.2em; }
.picture { text-align: center; }
.picture img { max-height: 28em; }
.credits { padding: 0; list-style: none; }
.credits li { margin: 1em 0; page-break-inside: avoid; word-wrap: break-word; }
.contents, .contents ol { margin: 0; padding: 0; list-style: none; }
.contents > li { margin-top: 1em; }
.contents > li > span, .contents > li > a { font-weight: bold; }
.contents ol li { margin: 0.25em 1em; }
.questions > li { margin-bottom: 1.5em; page-break-inside: avoid; }
.hint { margin: 0.3em 0; font-size: 0.9em; font-style: italic; }
.options { list-style: upper-alpha; }
.options li { margin: 0.3em 0; }${FORMULA_STYLE}${LESSON_STYLE}`;

/** For a browser, on screen and on paper. */
export const BROWSER_STYLE = `
:root { --paper: #fffdf9; --sunken: #f4f1ea; --line: #ddd7ca; --ink: #22201c; --muted: #686257; --accent: #2a59b8; --good: #256e4a; --bad: #b02a25; --sans: system-ui, "Segoe UI", Roboto, "Noto Sans", Arial, sans-serif; }
@media screen and (prefers-color-scheme: dark) {
  :root { color-scheme: dark; --paper: #171614; --sunken: #2b2925; --line: #45413a; --ink: #eeeae2; --muted: #a9a294; --accent: #8fb2f7; --good: #7cc99d; --bad: #f4938c; }
  img { background: #fff; }
}${DARK_LESSON_STYLE}* { box-sizing: border-box; }
body { margin: 0; background: var(--paper); color: var(--ink); font: 1.125rem/1.6 "Iowan Old Style", Charter, "Sitka Text", Cambria, Georgia, serif; overflow-wrap: break-word; }
main { max-width: 44rem; margin: 0 auto; padding: 2rem 1.25rem 4rem; }
a { color: var(--accent); }
pre, th { background: var(--sunken); }
pre, th, td { border-color: var(--line); }
.within, .number, .absent:not(a) { color: var(--muted); }
.within, .simulated, table { font-family: var(--sans); }
table { font-size: 0.85em; }
.contents a { color: inherit; text-decoration: none; }
.contents a:hover { text-decoration: underline; }
@media screen {
  pre { white-space: pre; }
  pre, .table { overflow-x: auto; }
}
@media screen and (max-width: 40rem) {
  body { font-size: 1.0625rem; }
  h1, .cover h1 { font-size: 1.6em; }
}
@page { margin: 20mm 18mm; @bottom-center { content: counter(page); font: 9pt sans-serif; color: #686257; } }
@media print {
  body { background: none; font-size: 11pt; line-height: 1.45; }
  main { max-width: none; padding: 0; }
  a { color: inherit; }
  a[href^="#"] { text-decoration: none; }
  a[href^="http"]::after { content: " (" attr(href) ")"; font-size: 0.85em; overflow-wrap: anywhere; }
  .credits li > :last-child a::after { content: none; }
  .picture img { max-height: 150mm; }
  .cover:has(.picture) { break-after: page; }
  a.absent::after { content: "] (" attr(href) ")"; }
  img { max-height: 220mm; object-fit: contain; }
  pre { font-size: 8.5pt; }
  table { max-width: 100%; }
  th, td { overflow-wrap: anywhere; }
  details::details-content { display: block; content-visibility: visible; }
  .page { break-before: page; }
  .to-answers, .to-contents { display: none; }
}
`;

/** Rules only. An e-reader chooses the page's colour, so no colour of text could be sure to be legible there. */
export function accentRules({ accent }: Book): string {
  if (!accent) return "";
  return `
.cover h1, .page > header h1 { padding-bottom: 0.3em; border-bottom: 3px solid ${accent.light}; }
blockquote:not([class]), [dir="rtl"] blockquote:not([class]) { border-color: ${accent.light}; }
`;
}

/** For a browser. It goes after every other style. */
export function accentStyle(book: Book): string {
  const { accent } = book;
  if (!accent) return "";
  return `${accentRules(book).replaceAll(accent.light, "var(--accent)")}
:root { --accent: ${accent.light}; }
@media screen and (prefers-color-scheme: dark) { :root { --accent: ${accent.dark}; } }
h1, h2, .within, .number { color: var(--accent); }
button.primary { border-color: var(--accent); background: var(--accent); }
input, progress { accent-color: var(--accent); }
`;
}
