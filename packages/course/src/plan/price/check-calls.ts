import type { LessonEntry } from "@dogear/formats/curriculum";
import type { Forecast, Usage } from "@dogear/llm";
import type { Course } from "../../model/load-course.ts";
import { CHECK_SIZES, factCheckPrompt, partSizeWithin } from "../../prompts/fact-check.ts";
import type { Guide } from "../../prompts/parts/blueprint.ts";

/** How much of the room for passages a search fills. */
const FILLED = { low: 0.1, about: 0.95, high: 1 };

/** The calls that check a lesson like `text`. `material` is as much of the sources as a check can be shown. */
export function checkCalls(
  forecast: Forecast,
  { setting, modules, entries }: Course,
  {
    entry,
    text,
    material,
    guide,
  }: { entry: LessonEntry; text: string; material: string; guide: Guide | undefined },
): Usage[] {
  const others = text.repeat(
    Math.min(entries.length - 1, Math.ceil(CHECK_SIZES.lessons / (text.length || 1))),
  );
  const some = (like: string, most: number) =>
    like ? [{ from: entry.title, text: like.slice(0, most * FILLED[forecast.outlook]) }] : [];
  const promptFor = (text: string, filled: number) =>
    factCheckPrompt(setting, {
      ...{ title: entry.title, module: modules[entry.moduleIndex]?.title ?? "", text, part: 1, parts: 1 },
      guide,
      hasSources: material !== "",
      evidence: (share) => ({
        sources: some(material, CHECK_SIZES.sources * share * filled),
        lessons: some(others, CHECK_SIZES.lessons * share * filled),
      }),
    });
  const parts = Math.ceil(text.length / partSizeWithin(forecast.roomFor(promptFor("", 0), text))) || 1;
  return Array(parts).fill(forecast.call(promptFor(text.slice(0, text.length / parts), 1)).usage);
}
