import type { Image } from "@dogear/course/images";
import { type Markup, markup } from "@dogear/formats/markdown";
import type { Accent } from "@dogear/formats/publishing";
import type { QuizQuestion } from "@dogear/formats/quiz";
import type { BookLanguage } from "./book-language.ts";

/** All that a learner is given, and nothing else. Every format for learners is made from this alone. */
export interface Book extends FrontAndBack {
  /** The same for every export of one course, so that a reader or an LMS knows a new edition for what it is. */
  id: string;
  title: string;
  language: BookLanguage;
  changedAt: Date;
  parts: Part[];
  images: ReadonlyMap<string, Image>;
}

/** What stands before and after the lessons. A course may have none of it. */
export interface FrontAndBack {
  author: string | undefined;
  /** The course's own copyright or licence. */
  rights: string | undefined;
  /** These two are keys of `images`. */
  cover: string | undefined;
  logo: string | undefined;
  accent: Accent | undefined;
  /** It is in no part, since nobody has to open it to finish the course. */
  credits: Page | undefined;
}

/** A module, or the final project, which has no title above its own. */
export interface Part {
  title: string | undefined;
  pages: Page[];
}

export interface Page {
  /** ASCII, and fit to be a file's name. An id inside the page is this, two hyphens and a number. */
  id: string;
  /** A lesson's number. */
  number: string | undefined;
  title: string;
  /** The title of its module. */
  within: string | undefined;
  simulated: boolean;
  /** Its images are at `images/NAME` and its links to other pages at `#ID`, until a format moves them. */
  body: Markup;
  /** Only a quiz that can be marked has any. */
  questions: Question[];
}

export interface Question {
  kind: QuizQuestion["kind"];
  question: Markup;
  /** How to answer it, where that is not plain to see. */
  hint: string | undefined;
  /** "True" and "False" for that kind, and none for a short answer. */
  options: Markup[];
  /** Indexes into the options. */
  right: number[];
  /** What may be typed for a short answer. The first is the one to show. */
  accepted: string[];
  explanation: Markup | undefined;
}

export function pagesOf({ parts }: Book): Page[] {
  return parts.flatMap(({ pages }) => pages);
}

/** All the markup of a page, with that of its questions. */
export function markupIn({ body, questions }: Pick<Page, "body" | "questions">): Markup {
  return markup`${body}${questions.map(({ question, options, explanation }) => [question, options, explanation])}`;
}

export function dataUrl({ mediaType, bytes }: Image): string {
  return `data:${mediaType};base64,${Buffer.from(bytes).toString("base64")}`;
}

// A quote in text is always escaped, so these two can match nothing but an attribute.

/** Gives each image the address that `addressOf` has for it, if it has one. */
export function moveImages(
  { images }: Pick<Book, "images">,
  { text }: Markup,
  addressOf: (image: Image) => string | undefined,
) {
  return text.replace(/ src="(images\/[^"]+)"/g, (_, path: string) => {
    const image = images.get(path);
    return ` src="${(image && addressOf(image)) ?? path}"`;
  });
}

/** For a format with a file for each page. */
export function moveLinks({ text }: Markup, fileOf: (pageId: string) => string): string {
  return text.replace(
    / href="#([^"]+)"/g,
    (_, id: string) => ` href="${fileOf(id.split("--")[0] ?? id)}#${id}"`,
  );
}
