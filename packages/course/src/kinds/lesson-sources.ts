import { charactersIn, sampleOf } from "@dogear/formats/sources";
import { onceFor } from "@dogear/formats/text";
import type { Prompt } from "@dogear/llm";
import type { Reader, RevisionView, RunContext } from "@dogear/state";
import { givenRecordOf, recordGiven, traceGiven } from "../model/given.ts";
import { FilesByLink } from "../model/images.ts";
import { linkTo, placeFigures } from "../model/lesson-figures.ts";
import type { Course } from "../model/load-course.ts";
import type { Task } from "../model/order.ts";
import { wasSent } from "../model/section-roles.ts";
import { loadMaterial } from "../model/sections.ts";
import { chooseSections, nameOfSection, roomWithin, Sharing } from "../model/share-sections.ts";
import { lessonPrompt } from "../prompts/lesson.ts";
import type { LessonBrief } from "../prompts/parts/lesson-brief.ts";
import type { Writing } from "./kind.ts";

const MOST_FIGURES = 30;

export interface SourcedLesson {
  lesson: LessonBrief;
  /** Each of its forms notes the sections that it holds, so that the record is of what was really sent. */
  prompt: Prompt;
  withFiguresPlaced(text: string): string;
}

/** Gives the lesson that is to be written at `path` its sections and their figures, as far as its model has room. */
export async function withSources(
  ctx: RunContext,
  { course, llm, offerTo }: Pick<Writing, "course" | "llm" | "offerTo">,
  bare: LessonBrief,
  path: string,
): Promise<SourcedLesson> {
  const offer = await offerTo(bare.entry);
  const size = charactersIn(offer.assigned);
  const free =
    size > 0 ? await llm.roomFor(ctx, lessonPrompt(course.setting, bare), sampleOf(offer.assigned)) : 0;
  const chosenFor = (share: number) => chooseSections(offer, roomWithin(size, free) * share);
  const sentFor = (share: number) => chosenFor(share).filter(({ text }) => text !== "");
  const passagesFor = (share: number) =>
    [...new Map(sentFor(share).map(({ section, text }) => [text, section]))].map(([text, section]) => ({
      source: nameOfSection(section),
      text: section.columns + text.trim(),
    }));

  const shown = [...offer.figures, ...sentFor(1).flatMap(({ section }) => section.figures)];
  const figures = [...new Map(shown.map((figure) => [figure.path, figure])).values()];
  const lesson = {
    ...bare,
    passages: passagesFor(1),
    passagesFor,
    figures: figures
      .slice(0, MOST_FIGURES)
      .map((each) => ({ link: linkTo(path, each.path), caption: each.caption })),
  };

  const whole = lessonPrompt(course.setting, lesson);
  const noted = (form: Prompt, share: number) => ({
    ...form,
    note: recordGiven(chosenFor(share), offer.card),
  });
  return {
    lesson,
    prompt: { ...noted(whole, 1), shorter: (share) => noted(whole.shorter?.(share) ?? whole, share) },
    withFiguresPlaced: (text) =>
      placeFigures(
        text,
        path,
        figures.map((each) => each.path),
        (link) => filesOf(course).find(path, link) !== undefined,
      ),
  };
}

/**
 * The record of a lesson that is edited: the sections that the edit was `shown`, unless the lesson may still hold what it
 * took from others. That is so outside a selection, and where a section is gone, which the model is not told the words of.
 */
export async function givenAfterEdit(
  ctx: RunContext,
  course: Course,
  head: RevisionView | undefined,
  { task, shown }: { task: Task; shown: string | undefined },
): Promise<string | undefined> {
  const record = givenRecordOf(head);
  const lostSome = async (db: Reader) => {
    const { material, hidden } = new Sharing(course, await loadMaterial(db, course));
    const traced = record ? await traceGiven(db, material, record) : [];
    return traced
      .filter(wasSent)
      .some(({ now, changed }) => (changed && now.length === 0) || now.some((each) => hidden.has(each)));
  };
  return task.edit?.selection || (await ctx.query(lostSome)) ? head?.provenance.notes.given : shown;
}

const filesOf = onceFor((course: Course) => new FilesByLink(course.documents));
