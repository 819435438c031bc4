import type { Generated, Llm } from "@dogear/llm";
import type { RunContext } from "@dogear/state";
import { type LessonBrief, rewritePrompt } from "../prompts/lesson.ts";
import type { CourseSetting } from "../prompts/setting.ts";
import { checkLesson, type LessonCheck } from "../quality/check-lesson.ts";
import type { Options } from "../runs/order.ts";

export interface Checked extends Generated<string> {
  check: LessonCheck;
  /** How many of its `--revisions` the lesson has used. */
  rewrites: number;
}

export function checked(text: Generated<string>): Checked {
  return { ...text, check: checkLesson(text.value), rewrites: 0 };
}

interface Writing {
  llm: Llm;
  options: Options;
  setting: CourseSetting;
  lesson: LessonBrief;
}

/** Rewrites a lesson that falls short in its check, with the findings, and keeps the best of the tries. */
export async function improveLesson(
  ctx: RunContext,
  { llm, options, setting, lesson }: Writing,
  first: Checked,
  isGood = (check: LessonCheck) => check.passed,
): Promise<Checked> {
  let best = first;
  while (best.rewrites < options.revisions && !isGood(best.check)) {
    const round = best.rewrites + 1;
    const prompt = rewritePrompt(setting, lesson, { text: best.value, findings: best.check.findings, round });
    const next = checked(await llm.text(ctx, `rewrite:${round}`, best.value, prompt));
    const better = isGood(next.check) || next.check.score > best.check.score;
    best = { ...(better ? next : best), rewrites: round };
  }
  return best;
}
