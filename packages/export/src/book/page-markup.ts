import { type Markup, markup } from "@dogear/formats/markdown";
import { optionLetter } from "@dogear/formats/quiz/marking";
import { type Book, type Page, pagesOf } from "./book.ts";

const ANSWERS = "answers";
const BLANK = "_".repeat(24);

export function languageAttributes({ language }: Book): Markup {
  return markup`lang="${language.tag}" dir="${language.direction}"`;
}

export function nameOf({ number, title }: Pick<Page, "number" | "title">): string {
  return number === undefined ? title : `${number} ${title}`;
}

export function simulatedNotice({ language }: Book): Markup {
  return markup`<p class="simulated">${language.labels.simulated}</p>`;
}

export function cover(book: Book): Markup {
  const simulated = pagesOf(book).some((page) => page.simulated);
  const { title, author, logo, cover: picture } = book;
  return markup`<header class="cover">${logo && markup`<p class="logo"><img src="${logo}" alt=""/></p>`}<h1>${title}</h1>${author && markup`<p class="author"><bdi>${author}</bdi></p>`}${picture && markup`<p class="picture"><img src="${picture}" alt=""/></p>`}${simulated && simulatedNotice(book)}</header>`;
}

/** The nested list that EPUB asks of its navigation, which serves the other formats too. */
export function contentsList({ parts }: Book, ...last: Pick<Page, "id" | "number" | "title">[]): Markup {
  const link = (page: (typeof last)[number]) => markup`<li><a href="#${page.id}">${nameOf(page)}</a></li>`;
  const items = parts.map(({ title, pages }) =>
    title === undefined ? pages.map(link) : markup`<li><span>${title}</span><ol>${pages.map(link)}</ol></li>`,
  );
  return markup`<ol class="contents">${items}${last.map(link)}</ol>`;
}

export function pageMarkup(book: Book, page: Page, quiz: Markup | false): Markup {
  return markup`<section class="page" id="${page.id}">
<header>${page.within !== undefined && markup`<p class="within">${page.within}</p>`}<h1>${page.number !== undefined && markup`<span class="number">${page.number}</span> `}${page.title}</h1></header>
${page.simulated && simulatedNotice(book)}${page.body}${quiz}
</section>`;
}

/** For paper and e-readers: a page, and the pages after the last one that hold the quizzes' answers and the credits. */
export function printedPages(book: Book): (Pick<Page, "id" | "number" | "title"> & { markup: Markup })[] {
  const pages = pagesOf(book);
  const printed = pages.map((page) => ({
    ...page,
    markup: pageMarkup(book, page, page.questions.length > 0 && printedQuiz(book, page)),
  }));
  const quizzes = pages.filter(({ questions }) => questions.length > 0);
  const credits = book.credits ? [{ ...book.credits, markup: pageMarkup(book, book.credits, false) }] : [];
  if (quizzes.length === 0) return [...printed, ...credits];

  const title = book.language.labels.answers;
  const key = markup`<section class="page" id="${ANSWERS}"><header><h1>${title}</h1></header>${quizzes.map(answersTo)}</section>`;
  return [...printed, { id: ANSWERS, number: undefined, title, markup: key }, ...credits];
}

function printedQuiz({ language }: Book, { id, questions }: Page): Markup {
  const items = questions.map(({ question, hint, options }) => {
    const choices = options.map((option) => markup`<li class="plain">${option}</li>`);
    const answer =
      options.length > 0
        ? markup`<ol class="options">${choices}</ol>`
        : markup`<p class="blank">${BLANK}</p>`;
    return markup`<li>${question}${hint !== undefined && markup`<p class="hint">${hint}</p>`}${answer}</li>`;
  });
  return markup`<ol class="questions">${items}</ol><p class="to-answers"><a href="#${ANSWERS}--${id}">${language.labels.answers}</a></p>`;
}

function answersTo({ id, title, questions }: Page): Markup {
  const items = questions.map(({ options, right, accepted: [best, ...others], explanation }) => {
    const chosen = right.map(
      (index) => markup`<p class="plain"><strong>${optionLetter(index)}.</strong> ${options[index]}</p>`,
    );
    const typed =
      best !== undefined &&
      markup`<p class="plain"><strong>${best}</strong>${others.length > 0 && ` (${others.join("; ")})`}</p>`;
    return markup`<li>${chosen}${typed}${explanation}</li>`;
  });
  return markup`<h2 id="${ANSWERS}--${id}"><a href="#${id}">${title}</a></h2><ol class="questions">${items}</ol>`;
}

/** The book's contents, with the answers and the credits if it has any. */
export function printedContents(book: Book, pages: ReturnType<typeof printedPages>): Markup {
  return contentsList(book, ...pages.filter(({ id }) => id === ANSWERS || id === book.credits?.id));
}
