import { codeOf } from "@dogear/errors";
import type { CourseSetting } from "@dogear/formats/brief";
import { checkLesson, compareChecks, type LessonCheck, languageOf } from "@dogear/formats/quality";
import { BEYOND_THE_MODEL, type Generated, type Llm } from "@dogear/llm";
import type { RunContext } from "@dogear/state";
import type { Options } from "../model/order.ts";
import { type LessonBrief, rewritePrompt } from "../prompts/lesson.ts";
import { formOfLesson } from "../prompts/parts/lesson-form.ts";
import type { Checked } from "../prompts/parts/panel.ts";

export function checked(text: Generated<string>, setting: CourseSetting, lesson: LessonBrief): Checked {
  // The demo model's simulated text is in only a few languages, and a rewrite would be the same.
  const language = text.model === "demo" ? undefined : languageOf(setting);
  return { ...text, check: checkLesson(text.value, language, formOfLesson(lesson)), rewrites: 0 };
}

interface Writing {
  llm: Llm;
  options: Options;
  setting: CourseSetting;
  lesson: LessonBrief;
}

/**
 * Rewrites a lesson that falls short in its check, with the findings, and keeps the best of the tries. A rewrite that
 * the model cannot manage does not cost the lesson its draft.
 */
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
    const text = await llm.text(ctx, `rewrite:${round}`, best.value, prompt).catch((error: unknown) => {
      if (!BEYOND_THE_MODEL.includes(codeOf(error) ?? "")) throw error;
    });
    if (!text) break;
    const next = checked(text, setting, lesson);
    const better = isGood(next.check) || compareChecks(next.check, best.check) > 0;
    best = { ...(better ? next : best), rewrites: round };
  }
  return best;
}
