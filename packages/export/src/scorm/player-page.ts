import { type Markup, markup } from "@dogear/formats/markdown";
import { LONGEST_ANSWER, optionLetter } from "@dogear/formats/quiz/marking";
import { digest } from "@dogear/state";
import { type Book, dataUrl, moveImages, type Page, pagesOf, type Question } from "../book/book.ts";
import { contentsList, cover, languageAttributes, pageMarkup } from "../book/page-markup.ts";
import { accentStyle, BROWSER_STYLE, TEXT_STYLE } from "../book/styles.ts";
import { LMS_SCRIPT } from "./lms-script.ts";
import { PLAYER_SCRIPT } from "./player-script.ts";
import { PLAYER_STYLE } from "./player-style.ts";
import { PROGRESS_SCRIPT } from "./progress-script.ts";

/** Every page is in the one document, so that the SCO never unloads between them and needs no web server. */
export function playerPage(book: Book, loads: { style: Markup; script: Markup }): Markup {
  const { labels } = book.language;
  const pages = pagesOf(book).map((page) =>
    pageMarkup(book, page, page.questions.length > 0 && quizForm(book, page)),
  );
  return markup`<!DOCTYPE html>
<html ${languageAttributes(book)}>
<head>
<meta charset="utf-8"/>
<meta name="viewport" content="width=device-width, initial-scale=1"/>
<meta name="generator" content="Dogear"/>
<title>${book.title}</title>
${loads.style}
</head>
<body>
<header class="bar">
<button type="button" id="menu" aria-controls="contents" aria-expanded="false">${labels.contents}</button>
${book.logo && markup`<img src="${book.logo}" alt=""/>`}<p class="course">${book.title}</p>
<progress id="progress" value="0" max="${pages.length}" aria-label="${labels.progress}"></progress>
<span id="standing" role="status"></span>
<button type="button" id="exit" hidden="hidden">${labels.exit}</button>
</header>
<nav id="contents" aria-label="${labels.contents}">${contentsList(book)}</nav>
<main>
<p id="message" role="alert"></p>
${(book.cover ?? book.logo ?? book.author) && cover(book)}${pages}
<div class="steps"><button type="button" id="previous">${labels.previous}</button><button type="button" id="next" class="primary">${labels.next}</button></div>
${book.credits && markup`<details id="credits"><summary>${book.credits.title}</summary>${book.credits.body}</details>`}
</main>
${loads.script}
</body>
</html>
`;
}

// Not a `form`: some systems frame a SCO in a sandbox that lets none be submitted.
function quizForm({ language: { labels } }: Book, { id, questions }: Page): Markup {
  const items = questions.map((question, index) => {
    const name = `${id}--q${index + 1}`;
    const hint = question.hint !== undefined && markup`<p class="hint">${question.hint}</p>`;
    return markup`<li><div id="${name}">${question.question}${hint}</div>${controls(question, name)}<div class="feedback"></div></li>`;
  });
  return markup`<ol class="questions">${items}</ol><p class="result" role="status"></p><button type="button" class="check primary">${labels.check}</button>`;
}

function controls({ kind, options }: Question, name: string): Markup {
  if (kind === "short")
    return markup`<label><input type="text" aria-labelledby="${name}" maxlength="${LONGEST_ANSWER}" dir="auto" autocomplete="off" autocapitalize="off" spellcheck="false"/></label>`;
  const [type, role] = kind === "several" ? ["checkbox", "group"] : ["radio", "radiogroup"];
  const choices = options.map(
    (option, value) =>
      markup`<label><input type="${type}" name="${name}" value="${value}"/><span class="plain">${kind !== "true-false" && `${optionLetter(value)}. `}${option}</span></label>`,
  );
  return markup`<div role="${role}" aria-labelledby="${name}">${choices}</div>`;
}

/** What the player's script knows of the course. The answers are here, and not in the page. */
function courseScript(book: Book): string {
  const pages = pagesOf(book).map(({ id, questions }) => ({
    id,
    questions: questions.map(({ kind, right, accepted, explanation }) => ({
      kind,
      right,
      accepted,
      explanation: explanation ? moveImages(book, explanation, dataUrl) : "",
    })),
  }));
  // Saved progress is by position, so it holds only for an edition with the same pages and answers.
  const keys = pages.map(({ id, questions }) => [
    id,
    questions.map(({ kind, right, accepted }) => (kind === "choice" ? right[0] : [kind, right, accepted])),
  ]);
  const edition = digest(keys).slice(0, 8);
  return `var course = ${JSON.stringify({ id: book.id, edition, labels: book.language.labels, pages })};\n`;
}

// What the player's page loads. A SCORM package has each as a file, and the preview has them inside the page.

export function playerScript(book: Book): string {
  const script = [courseScript(book), LMS_SCRIPT, PROGRESS_SCRIPT, PLAYER_SCRIPT].join("");
  return `(function () {\n"use strict";\n${script}})();\n`;
}

export function playerStyle(book: Book): string {
  return TEXT_STYLE + BROWSER_STYLE + PLAYER_STYLE + accentStyle(book);
}
