import type { CourseSetting } from "@dogear/formats/brief";
import { type Forecast, type Prompt, timesUsage, type Usage } from "@dogear/llm";
import type { Options } from "../../model/order.ts";
import { lessonPrompt, rewritePrompt } from "../../prompts/lesson.ts";
import { answerPrompt, castPrompt, questionPrompt, revisionPrompt, TOKENS } from "../../prompts/panel.ts";
import type { LessonBrief } from "../../prompts/parts/lesson-brief.ts";
import { type UnderReview, upTo } from "../../prompts/parts/panel.ts";
import type { Progress } from "./paid-work.ts";

/** The one call that writes a document, or a lesson's draft, unless it is paid for. */
export function writingCalls(forecast: Forecast, prompt: Prompt, progress: Progress): Usage[] {
  return progress.finished.has("write") ? [] : [forecast.call(prompt, draftOf("write", progress)).usage];
}

interface LessonWork {
  setting: CourseSetting;
  lesson: LessonBrief;
  options: Options;
  progress: Progress;
  /** The saved turns of its review. With any, its draft is finished. */
  turns: number;
  /** Its panel would go on from those turns, rather than begin again. */
  samePanel: boolean;
}

/** What a quality check usually has to say, in tokens. */
const FINDINGS = 120;

/** What may follow a lesson's draft: rewrites after its quality check, and its review. */
export function refiningCalls(forecast: Forecast, work: LessonWork): Usage[] {
  const { setting, lesson, options, progress, turns, samePanel } = work;
  if (turns > 0 && !options.review) return [];
  const prompt = lessonPrompt(setting, lesson);
  const { answer: text } = forecast.call(prompt);

  // The draft and a panel's revision share the lesson's rewrites.
  const rewrites = upTo(options.revisions).flatMap((round) => {
    const name = `rewrite:${round}`;
    const rewrite = rewritePrompt(setting, lesson, { text, findings: ["word".repeat(FINDINGS)], round });
    const isDue = progress.interrupted?.name === name && (turns === 0 || samePanel);
    const chance = isDue ? 1 : forecast.chanceOf(rewrite, prompt);
    if (progress.finished.has(name) || chance === 0) return [];
    return timesUsage(forecast.call(rewrite, isDue ? draftOf(name, progress) : "").usage, chance);
  });
  const saved = samePanel ? { turns, revising: draftOf("revise", progress) } : { turns: 0, revising: "" };
  return [
    ...rewrites,
    ...(options.review ? panelCalls(forecast, { setting, lesson, draft: text }, options, saved) : []),
  ];
}

/** The calls that a lesson's panel has yet to make after so many turns. `revising` is the draft of its revision. */
function panelCalls(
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
  const sitting = () => upTo(students).map(() => ({ ...said }));
  for (let past = 0; past < reviewRounds; past++) {
    const before = 1 + past * 2 * students;
    const heard = { ...said, others: Array(students - 1).fill(said.question) };
    const asking = questionPrompt(review, 1, persona, Array(past).fill(heard));
    for (const seat of upTo(students)) said.question = call(asking, before + seat);
    const answers = call(answerPrompt(review, sitting(), Array(past).fill(sitting())), before + students + 1);
    said.answer = answers.slice(0, answers.length / students);
  }
  call(
    revisionPrompt(review, Array(reviewRounds).fill(sitting())),
    2 + reviewRounds * 2 * students,
    revising,
  );
  return calls;
}

function draftOf(name: string, { interrupted }: Progress): string {
  return interrupted?.name === name ? interrupted.draft : "";
}
