import { expectedUsage, type Prompt } from "@dogear/llm";
import type { LessonBrief } from "../prompts/lesson-brief.ts";
import { lessonLength } from "../prompts/lesson-length.ts";
import type { CourseSetting } from "../prompts/setting.ts";
import type { Options } from "../runs/order.ts";
import { upTo } from "./panel.ts";
import { answerPrompt, castPrompt, questionPrompt, revisionPrompt, TOKENS } from "./prompts.ts";

export interface PanelCall {
  input: number;
  output: number;
  /** The part of the input that all of the panel's calls share: the first caches it for the rest. */
  cached: { tokens: number; first: boolean };
}

const filler = (tokens: number) => "word".repeat(tokens);

/** The calls that a lesson's panel has yet to make after so many turns, sized from the prompts that it would send. */
export function panelCalls(
  setting: CourseSetting,
  lesson: LessonBrief,
  { reviewStudents: students, reviewRounds }: Options,
  turns = 0,
): PanelCall[] {
  const review = { setting, lesson, draft: filler(lessonLength(lesson.entry).tokens) };
  const persona = { role: filler(10), concern: filler(TOKENS.persona - 20) };
  const exchange = { role: persona.role, question: filler(TOKENS.question), answer: filler(TOKENS.answer) };
  const round = upTo(students).map(() => exchange);
  const heard = { ...exchange, others: round.slice(1).map(({ question }) => question) };

  // Each prompt, with the turn that first shows its call to have been made.
  const prompts: [Prompt, number][] = [[castPrompt(review, students), 1]];
  for (let past = 0; past < reviewRounds; past++) {
    const before = 1 + past * 2 * students;
    const question = questionPrompt(review, 1, persona, Array(past).fill(heard));
    for (const seat of upTo(students)) prompts.push([question, before + seat]);
    prompts.push([answerPrompt(review, round, Array(past).fill(round)), before + students + 1]);
  }
  prompts.push([revisionPrompt(review, Array(reviewRounds).fill(round)), 2 + reviewRounds * 2 * students]);

  return prompts
    .filter(([, turn]) => turn > turns)
    .map(([prompt], index) => {
      const { input, output } = expectedUsage(prompt);
      const tokens = expectedUsage({ ...prompt, prompt: "" }).input;
      return { input, output, cached: { tokens, first: index === 0 } };
    });
}
