import type { PlanItem } from "@dogear/course";
import { withoutLabel } from "@dogear/course";
import { contentOf, type Markup, markup, markupOf, withoutComments } from "@dogear/formats/markdown";
import { readMarkdown } from "@dogear/formats/markdown/read-markdown";
import { hasBlocks, type Place, renderLine, renderTree } from "@dogear/formats/markdown/render-tree";
import { readQuiz } from "@dogear/formats/quiz";
import { optionsOf } from "@dogear/formats/quiz/marking";
import { fold, splitFrontMatter, wordsOf } from "@dogear/formats/text";
import type { Root } from "hast";
import { toString as plainText } from "hast-util-to-string";
import { visit } from "unist-util-visit";
import type { Page, Question } from "./book.ts";
import type { Labels } from "./book-language.ts";

/** Where in a book a text is being set. */
export interface PagePlace extends Place {
  /** The text's file. */
  path: string;
  labels: Labels;
}

type Content = Pick<Page, "title" | "body" | "questions">;

/** Undefined for a quiz that cannot be shown without showing its answers. */
export async function renderContent(
  item: PlanItem,
  text: string,
  place: PagePlace,
): Promise<Content | undefined> {
  const { labels } = place;
  const quizTitle = `${labels.quiz}: ${item.title}`;
  if (item.kind === "quiz" && /\.(?:ya?ml|json)$/i.test(place.path))
    return renderQuiz(text, quizTitle, place);
  if (item.kind === "quiz")
    place.note("is prose: it is shown as written, with any answers in it, and is not marked.");

  const tree = readMarkdown(withoutLabel(splitFrontMatter(text).body), labels);
  // A lesson goes by the curriculum's title. Its own heading stays below that only if it says something else.
  const own = takeTitle(tree, (heading) => item.kind !== "lesson" || saysTheSame(heading, item.title));
  // A new planned kind stops the compiler here. One that learners must not see has to be left out in `choosePages`.
  const title = { lesson: item.title, quiz: own ?? quizTitle, project: own ?? labels.project }[item.kind];
  return { title, body: await renderBody(tree, place), questions: [] };
}

/** Takes the heading that opens a text out of it, if it is a title that is `wanted`. */
function takeTitle(tree: Root, wanted: (title: string) => boolean): string | undefined {
  const [first] = contentOf(tree);
  const title = first?.type === "element" && first.tagName === "h1" ? plainText(first).trim() : "";
  if (!title || !wanted(title)) return undefined;
  tree.children = tree.children.filter((node) => node !== first);
  return title;
}

/** If the text has top-level headings of its own, all of its headings go one level down, below the page's. */
async function renderBody(tree: Root, place: Place): Promise<Markup> {
  const headings: { tagName: string }[] = [];
  visit(tree, "element", (node) => void (/^h[1-5]$/.test(node.tagName) && headings.push(node)));
  if (headings.some(({ tagName }) => tagName === "h1"))
    for (const heading of headings) heading.tagName = `h${Number(heading.tagName[1]) + 1}`;
  return markupOf(await renderTree(tree, place));
}

function saysTheSame(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a).join(""), wordsOf(b).join("")];
  return first.includes(second) || second.includes(first);
}

async function renderQuiz(
  text: string,
  fallbackTitle: string,
  place: PagePlace,
): Promise<Content | undefined> {
  const quiz = readQuiz(text);
  let texts = 0;
  const render = (words: string) => renderWords(words, { ...place, id: `${place.id}--t${++texts}` });
  const questions: Question[] = [];
  const { labels } = place;
  for (const each of quiz.questions) {
    const { kind, question, explanation } = each;
    const accepted = kind === "short" ? each.accepted.flatMap((answer) => shownOf(answer) || []) : [];
    if (kind === "short" && accepted.length === 0) continue;
    const { options, right } = optionsOf(each, labels);
    questions.push({
      kind,
      question: await render(question),
      hint: kind === "several" ? labels.chooseAll : kind === "short" ? labels.typeAnswer : undefined,
      options: await Promise.all(options.map(async (option) => markupOf(await renderLine(option, place)))),
      right,
      accepted,
      explanation: shownOf(explanation) ? await render(explanation) : undefined,
    });
  }
  if (questions.length === 0) {
    place.note(`is left out: ${place.path} has no question that can be marked.`);
    return undefined;
  }
  const skipped = quiz.skipped + quiz.questions.length - questions.length;
  if (skipped > 0)
    place.note(`leaves out ${skipped} of its questions, for want of a right answer that can be marked.`);
  const title = shownOf(quiz.title ?? "");
  return { title: title ? namedAsQuiz(title, place) : fallbackTitle, body: markup``, questions };
}

/** What a learner gets of words that are never read as Markdown, such as a title. */
export function shownOf(words: string): string {
  return withoutComments(words).trim();
}

/** In the contents, nothing else tells a quiz from a lesson. */
function namedAsQuiz(title: string, { labels }: PagePlace): string {
  const saysSo = [labels.quiz, "quiz"].some((word) => fold(title).includes(fold(word)));
  return saysSo ? title : `${labels.quiz}: ${title}`;
}

async function renderWords(text: string, place: Place): Promise<Markup> {
  if (hasBlocks(text)) return renderBody(readMarkdown(text, place.labels), place);
  return markup`<p class="plain">${markupOf(await renderLine(text, place))}</p>`;
}
