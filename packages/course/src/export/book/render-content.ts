import { withoutLabel } from "../../course/text-notes.ts";
import { splitFormulas } from "../../formulas/find-formulas.ts";
import type { PlanItem } from "../../plan/plan.ts";
import { splitFrontMatter } from "../../text/front-matter.ts";
import { fold, wordsOf } from "../../text/words.ts";
import { type Markup, markup } from "../markup.ts";
import type { Page, Question } from "./book.ts";
import { parseMarkdown, takeTitle } from "./parse-markdown.ts";
import type { Place } from "./place.ts";
import { readQuiz } from "./read-quiz.ts";
import { renderFormula } from "./render-formula.ts";
import { renderTree } from "./render-tree.ts";

type Content = Pick<Page, "title" | "body" | "questions">;

/** Undefined for a quiz that cannot be shown without showing its answers. */
export async function renderContent(
  item: PlanItem,
  text: string,
  place: Place,
): Promise<Content | undefined> {
  const { labels } = place;
  const quizTitle = `${labels.quiz}: ${item.title}`;
  if (item.kind === "quiz" && /\.(?:ya?ml|json)$/i.test(place.path))
    return renderQuiz(text, quizTitle, place);
  if (item.kind === "quiz")
    place.note("is prose: it is shown as written, with any answers in it, and is not marked.");

  const tree = await parseMarkdown(withoutLabel(splitFrontMatter(text).body), labels);
  // A lesson goes by the curriculum's title. Its own heading stays below that only if it says something else.
  const own = takeTitle(tree, (heading) => item.kind !== "lesson" || saysTheSame(heading, item.title));
  const title = { lesson: item.title, quiz: own ?? quizTitle, project: own ?? labels.project }[item.kind];
  return { title, body: await renderTree(tree, place), questions: [] };
}

function saysTheSame(a: string, b: string): boolean {
  const [first, second] = [wordsOf(a).join(""), wordsOf(b).join("")];
  return first.includes(second) || second.includes(first);
}

async function renderQuiz(text: string, fallbackTitle: string, place: Place): Promise<Content | undefined> {
  const quiz = readQuiz(text);
  if (quiz.questions.length === 0) {
    place.note(`is left out: ${place.path} has no question with options and one right answer.`);
    return undefined;
  }
  if (quiz.skipped > 0)
    place.note(`leaves out ${quiz.skipped} of its questions, for want of options or of one right answer.`);

  let texts = 0;
  const render = (words: string) => renderWords(words, { ...place, id: `${place.id}--t${++texts}` });
  const questions: Question[] = [];
  for (const { question, options, answer, explanation } of quiz.questions) {
    questions.push({
      question: await render(question),
      options: await Promise.all(options.map((option) => renderLine(option, place))),
      answer,
      explanation: explanation ? await render(explanation) : undefined,
    });
  }
  return { title: quiz.title ? namedAsQuiz(quiz.title, place) : fallbackTitle, body: markup``, questions };
}

/** In the contents, nothing else tells a quiz from a lesson. */
function namedAsQuiz(title: string, { labels }: Place): string {
  const saysSo = [labels.quiz, "quiz"].some((word) => fold(title).includes(fold(word)));
  return saysSo ? title : `${labels.quiz}: ${title}`;
}

const HAS_BLOCKS = /^\s*(?:```|~~~|\|.*\|\s*$)|!\[.*\]\(/m;

/** A quiz's words are plain text, in which 2*3*4 is a sum, unless they hold a code block, a table or an image. */
async function renderWords(text: string, place: Place): Promise<Markup> {
  if (HAS_BLOCKS.test(text)) return renderTree(await parseMarkdown(text, place.labels), place);
  return markup`<p class="plain">${await renderLine(text, place)}</p>`;
}

async function renderLine(text: string, place: Place): Promise<Markup> {
  const parts: Markup[] = [];
  for (const [index, words] of text.split(/`([^`]+)`/).entries()) {
    if (index % 2) parts.push(markup`<code>${words}</code>`);
    else
      for (const part of splitFormulas(words))
        parts.push(typeof part === "string" ? markup`${part}` : await renderFormula(part, place));
  }
  return markup`${parts}`;
}
