import {
  givingWay,
  isKeptWhole,
  MOST_PASSES,
  needsCondensing,
  PIECE_CHARACTERS,
  pieceSizeWithin,
  piecesFor,
  SMALLEST_PIECE,
  type Source,
  sampleOf,
  wholeOf,
} from "@dogear/formats/sources";
import type { Forecast, Prompt, Usage } from "@dogear/llm";
import type { Course } from "../../model/load-course.ts";
import { curriculumPrompt } from "../../prompts/curriculum.ts";
import { boundedCondensePrompt, condensePrompt, extractPrompt } from "../../prompts/material.ts";
import type { Stages } from "../plan.ts";
import type { PaidWork } from "./paid-work.ts";

export interface Preparation {
  course: Course;
  stages: Stages;
  sources: readonly Source[];
  paid: PaidWork;
}

/**
 * The calls before the lessons: condensing, the gaps in the brief and the curriculum. It goes through the sources as a
 * run does, with the notes that are paid for where there are any, and stand-ins for the rest.
 */
export async function preparationCalls(
  forecast: Forecast,
  { course, stages, sources, paid }: Preparation,
): Promise<Usage[]> {
  const { setting, modules, entries } = course;
  const calls: Usage[] = [];
  const sample = sampleOf(sources);
  const blank = boundedCondensePrompt({ source: sources[0]?.path ?? "", part: 1, parts: 1, text: "" });
  const size = pieceSizeWithin(forecast.roomFor(blank, sample));
  const passes = [sources];
  const giveWay = givingWay();

  function call(prompt: Prompt): string {
    const { usage, answer } = forecast.call(prompt);
    calls.push(usage);
    return answer;
  }

  async function condense(texts: readonly Source[], pass: number): Promise<Source[]> {
    const promptFor = size === PIECE_CHARACTERS ? condensePrompt : boundedCondensePrompt;
    const notes: Source[] = [];
    for (const piece of piecesFor(texts, pass, size, (each) => paid.notesOn(each) !== undefined)) {
      const text = isKeptWhole(piece, size) ? piece.text : (paid.notesOn(piece) ?? call(promptFor(piece)));
      notes.push({ path: piece.source, text });
      await giveWay();
    }
    return notes;
  }

  async function withMaterial(promptFor: (material: string) => Prompt): Promise<Prompt> {
    const room = Math.max(SMALLEST_PIECE, forecast.roomFor(promptFor(""), sample));
    let texts = sources;
    for (let pass = 1; pass <= MOST_PASSES && needsCondensing(texts, room); pass++) {
      texts = passes[pass] ?? (await condense(texts, pass));
      passes[pass] = texts;
    }
    return promptFor(wholeOf(texts));
  }

  const aspects = stages.extract.filter((aspect) => !paid.brief.finished.has(aspect));
  for (const [index, aspect] of aspects.entries()) {
    const prompt = await withMaterial((material) => extractPrompt(aspect, material, setting));
    if (index === 0) calls.push(forecast.caching(prompt));
    call(prompt);
  }
  if (stages.draft) {
    const { comment } = stages.draft;
    const previous =
      comment === undefined ? undefined : { yaml: JSON.stringify([modules, entries]), comment };
    call(await withMaterial((material) => curriculumPrompt(setting, { material, modules, previous })));
  }
  return calls;
}
