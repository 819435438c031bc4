import type { Card } from "@dogear/formats/blueprint";
import type { LessonEntry } from "@dogear/formats/curriculum";
import type { Forecast, Model, Usage } from "@dogear/llm";
import { blueprintOf } from "../../model/blueprint.ts";
import type { Course } from "../../model/load-course.ts";
import type { Material } from "../../model/sections.ts";
import { blueprintPrompt, materialRoom, SHARED_TOKENS, TOKENS_PER_CARD } from "../../prompts/blueprint.ts";
import { type Guide, guidesFrom } from "../../prompts/parts/blueprint.ts";
import { batchesOf, type DueCard, requestFor } from "../plan-blueprint.ts";

interface Work {
  course: Course;
  due: readonly DueCard[];
  model: Model;
  material: Material | undefined;
  /** Stands in for a lesson that is written. */
  textOf(entry: LessonEntry): string;
}

export interface PricedBlueprint {
  /** They are made one after another. */
  calls: Usage[];
  /** Those that they draw. The model has no room for any others that are due. */
  cards: number;
  /** What each lesson would then be told. */
  guides: ReadonlyMap<LessonEntry, Guide>;
}

/** Goes through the cards that are due as a run does, with stand-ins for those that its calls would draw. */
export function priceBlueprint(
  forecast: Forecast,
  { course, due, model, material, textOf }: Work,
): PricedBlueprint {
  const { setting, entries } = course;
  const settled = requestFor(course, due, model);
  const cards = new Map(settled.cards);
  const sample = (due.length > 0 && material?.shown({ room: 4_000 })) || setting.title;
  const calls: Usage[] = [];
  let { shared } = settled;

  function nextCall(left: readonly DueCard[]) {
    for (const lessons of batchesOf(left)) {
      const batch = lessons.map(({ entry, fromText }) => ({
        entry,
        text: fromText ? textOf(entry) : undefined,
      }));
      const request = { ...settled, shared, cards, batch };
      const blank = blueprintPrompt(setting, request);
      const room = materialRoom(blank, forecast.roomFor(blank, sample), model);
      if (room === undefined) continue;
      const shown = material?.shown({ room, without: blueprintOf(course).notForLearners }) ?? "";
      return { lessons, prompt: blueprintPrompt(setting, { ...request, material: shown }) };
    }
    return undefined;
  }

  let left = due;
  while (left.length > 0) {
    const call = nextCall(left);
    if (!call) break;
    const { usage, answer } = forecast.call(call.prompt);
    if (calls.length === 0 && call.lessons.length < due.length) calls.push(forecast.caching(call.prompt));
    calls.push(usage);
    const text = (tokens: number) => answer.slice(0, (answer.length * tokens) / call.prompt.expectedTokens);
    shared ??= { example: text(SHARED_TOKENS * 0.3), conventions: [text(SHARED_TOKENS * 0.5)] };
    const card = standInCard((share) => text(TOKENS_PER_CARD * share));
    for (const { entry } of call.lessons) cards.set(entry, card);
    left = left.filter((each) => !call.lessons.includes(each));
  }
  const guides = guidesFrom(shared ?? { example: "", conventions: [] }, entries, cards);
  return { calls, cards: due.length - left.length, guides };
}

/** Each part has about its usual share of what the model writes. `before` is a copy of another card's `after`. */
function standInCard(text: (share: number) => string): Card {
  const [short, state] = [text(0.04), text(0.15)];
  return {
    ...{ lesson: "", title: "", form: "concept", sections: [], figures: [], seal: "" },
    ...{ teaches: [text(0.1)], terms: { term: text(0.08) }, before: state, changes: [state], after: state },
    ...{ opening: short, hook: short, analogy: short, mistake: short, phrase: "", action: short },
    ...{ exercises: [text(0.1)], reflection: [short] },
  };
}
