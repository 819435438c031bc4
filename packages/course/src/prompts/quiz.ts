import type { CourseSetting } from "@dogear/formats/brief";
import type { Module } from "@dogear/formats/curriculum";
import { withoutComments } from "@dogear/formats/markdown";
import type { Quiz, QuizQuestion } from "@dogear/formats/quiz";
import { quizShape, writtenQuiz } from "@dogear/formats/quiz";
import type { StructuredPrompt } from "@dogear/llm";
import { type Guide, lessonSystem } from "./parts/blueprint.ts";
import { clip, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { scalable } from "./parts/setting.ts";
import { simulateQuiz } from "./simulated/assessments.ts";

export interface QuizRequest {
  module: Pick<Module, "title"> & Partial<Pick<Module, "description">>;
  lessons: { title: string; text: string }[];
  /** That of its first lesson. */
  guide?: Guide | undefined;
}

const LESSON_LENGTH = 16_000;
const MODULE_LENGTH = 80_000;
const [FEWEST_QUESTIONS, MOST_QUESTIONS] = [5, 12];

type Kind = QuizQuestion["kind"];

/** A question with no options has a third less to write. */
const TOKENS: Record<Kind, number> = { choice: 235, several: 240, "true-false": 150, short: 150 };

/** Most have one right option, which can ask the most of a student. */
function mixOf(count: number): Record<Kind, number> {
  const each = count < 10 ? 1 : 2;
  return { choice: count - 2 * each - 1, several: each, "true-false": each, short: 1 };
}

const METHOD = `The quiz shows a student whether they can use what these lessons taught, and teaches them where they cannot.

- Each question is a scenario: two or three sentences that put the student in a realistic situation, then one clear question about what to do, what will happen or what went wrong. Make it a new situation, not an example from the lessons, and ask for no definitions or trivia.
- Test the ideas that matter most, across all the lessons, from easier to harder. Let the last question need two ideas at once. Everything can be answered from the lessons above.
- "choice" has exactly four different options, of which an expert would accept exactly one. "several" has four, of which two or three are right, and does not say how many. Each wrong option is a mistake that a real student would make: a misconception, a step skipped, a rule used in the wrong place. No jokes.
- "true-false" ends with one claim about its situation, in place of a question. Let it be false as often as true.
- "short" is answered by typing one term or one number, which is marked letter by letter. Name the unit in the question, and accept each usual spelling, best first. If nothing has so exact an answer, write a "choice" instead.
- Give nothing away. The options are alike in length, detail and grammar; the right one is not the longest or the most careful, and does not echo the question's words. Avoid "not" and "except" in the question.
- The explanation says why the answer is right and what is mistaken in the tempting ones, in two to four sentences.
- The options will be shuffled. So they carry no letters or numbers as labels, none is "all of the above", "none of these" or "both", and the explanation names an option by what it says, never by its letter or place.
- Do not refer to a lesson or a module by number.

Answer with one JSON object and nothing else. A right option is given by its index, from 0 to 3.
{"title": "…", "questions": [
{"kind": "choice", "question": "…", "options": ["…", "…", "…", "…"], "answer": 0, "explanation": "…"},
{"kind": "several", "question": "…", "options": ["…", "…", "…", "…"], "answers": [1, 3], "explanation": "…"},
{"kind": "true-false", "question": "…", "answer": false, "explanation": "…"},
{"kind": "short", "question": "…", "accepted": ["…"], "explanation": "…"}]}`;

export function quizPrompt(setting: CourseSetting, request: QuizRequest): StructuredPrompt<Quiz> {
  // What the author keeps from learners must not come back to them as a question.
  const lessons = request.lessons.map((lesson) => ({ ...lesson, text: withoutComments(lesson.text) }));
  return scalable(setting, (setting, share) => ask(setting, { ...request, lessons }, share));
}

function ask(
  setting: CourseSetting,
  { module, lessons, guide }: QuizRequest,
  share: number,
): StructuredPrompt<Quiz> {
  const count = Math.max(FEWEST_QUESTIONS, Math.min(Math.round(MOST_QUESTIONS * share), lessons.length * 2));
  const mix = Object.entries(mixOf(count)) as [Kind, number][];
  const each = Math.floor(Math.min(LESSON_LENGTH, MODULE_LENGTH / lessons.length) * share);
  // A lesson ends with its review, which says the most in the least room.
  const excerpt = (text: string) =>
    share === 1 || text.length <= each
      ? clip(text, each)
      : clip(text, Math.floor(each / 2)) + text.slice(-each / 2);
  return {
    purpose: "quiz",
    system: lessonSystem(setting, guide, share),
    prompt: paragraphs(
      taskLine(`Write the quiz of the module "${module.title}"`),
      delimit("module_entry", clip(paragraphs(module.title, module.description), 2_000)),
      ...lessons.map(({ title, text }) => delimit("lesson_text", excerpt(paragraphs(title, text)))),
      `Write a quiz of ${count} questions on this module: ${mix.map(([kind, n]) => `${n} "${kind}"`).join(", ")}.`,
      guide &&
        "Use the blueprint's terms and conventions, and nothing that it gives to a later lesson. Set the questions " +
          "outside the running example, and ask none of the lessons' exercises over again.",
      METHOD,
    ),
    schema: writtenQuiz,
    shape: quizShape(count),
    maxTokens: 8_000,
    expectedTokens: mix.reduce((sum, [kind, n]) => sum + n * TOKENS[kind], 0),
    simulate: () =>
      JSON.stringify(
        simulateQuiz(
          setting,
          module.title,
          lessons.map(({ title }) => title),
        ),
      ),
  };
}
