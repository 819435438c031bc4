import { type Forecast, type Prompt, timesUsage, type Usage } from "@dogear/llm";
import { lessonPrompt, rewritePrompt } from "../prompts/lesson.ts";
import type { LessonBrief } from "../prompts/lesson-brief.ts";
import type { CourseSetting } from "../prompts/setting.ts";
import { upTo } from "../review/panel.ts";
import { panelCalls } from "../review/panel-calls.ts";
import type { Options } from "../runs/order.ts";
import type { Progress } from "./paid-work.ts";

/** The one call that writes a quiz, the project or a lesson's draft, unless it is paid for. */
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

function draftOf(name: string, { interrupted }: Progress): string {
  return interrupted?.name === name ? interrupted.draft : "";
}
