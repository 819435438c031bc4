import type { Forecast, Prompt, Usage } from "@dogear/llm";
import type { Options } from "../runs/order.ts";
import { type UnderReview, upTo } from "./panel.ts";
import { answerPrompt, castPrompt, questionPrompt, revisionPrompt, TOKENS } from "./prompts.ts";

/** The calls that a lesson's panel has yet to make after so many turns. `revising` is the draft of its revision. */
export function panelCalls(
  forecast: Forecast,
  review: UnderReview,
  { reviewStudents: students, reviewRounds }: Options,
  { turns, revising }: { turns: number; revising: string },
): Usage[] {
  const calls: Usage[] = [];
  /** `turn` is the first that shows the call to have been made. */
  function call(prompt: Prompt, turn: number, draft = ""): string {
    const { usage, answer } = forecast.call(prompt, draft);
    if (turn <= turns) return answer;
    // All of a panel's calls share the draft, which the first of them caches for the rest.
    if (calls.length === 0) calls.push(forecast.caching(prompt));
    calls.push(usage);
    return answer;
  }

  call(castPrompt(review, students), 1);
  const persona = { role: forecast.standIn(10), concern: forecast.standIn(TOKENS.persona - 20) };
  const said = { role: persona.role, question: "", answer: "" };
  const round = () => upTo(students).map(() => ({ ...said }));
  for (let past = 0; past < reviewRounds; past++) {
    const before = 1 + past * 2 * students;
    const heard = { ...said, others: Array(students - 1).fill(said.question) };
    const asking = questionPrompt(review, 1, persona, Array(past).fill(heard));
    for (const seat of upTo(students)) said.question = call(asking, before + seat);
    const answers = call(answerPrompt(review, round(), Array(past).fill(round())), before + students + 1);
    said.answer = answers.slice(0, answers.length / students);
  }
  call(revisionPrompt(review, Array(reviewRounds).fill(round())), 2 + reviewRounds * 2 * students, revising);
  return calls;
}
