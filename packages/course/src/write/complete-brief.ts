import { type Found, fillBrief, parseBrief } from "@dogear/formats/brief";
import { INPUT_PATHS } from "@dogear/formats/recognise";
import { modelId } from "@dogear/llm";
import { generationOf, idFor, isWritten, written } from "../model/documents.ts";
import { BRIEF_INPUTS, briefInputs, sourcesDigest } from "../model/inputs.ts";
import { type Course, settingOf } from "../model/load-course.ts";
import { inputAt } from "../model/load-input.ts";
import { describeQuestions, openQuestions, SECTION_OF } from "../plan/plan-stages.ts";
import { extractPrompt } from "../prompts/material.ts";
import { type Job, readText } from "./job.ts";
import type { Sources } from "./sources.ts";

/** Fills the brief's gaps from the sources, and asks a person only for what a curriculum cannot do without. */
export async function completeBrief(job: Job, before: Course, sources: Sources): Promise<Course> {
  const course = job.order.extract.length > 0 ? await fillGaps(job, before, sources) : before;
  const questions = job.order.draft ? openQuestions(course) : [];
  if (questions.length === 0) return course;
  return job.ctx.waitForPerson(
    `${describeQuestions(questions)} The sources do not show it either. Add it, then resume.`,
  );
}

async function fillGaps({ ctx, order }: Job, course: Course, sources: Sources): Promise<Course> {
  const { head } = course.brief;
  const curriculum = course.curriculum.good?.parsed;
  const spec = {
    id: head?.documentId ?? idFor(course.id, ["brief"]),
    kind: "brief",
    label: "The brief",
    path: head?.path ?? INPUT_PATHS.brief,
    attributes: {},
    base: generationOf(head),
    inputs: { sources: sourcesDigest(course) },
  };

  const revision = await ctx.document(spec, async (ctx) => {
    const found: Found = {};
    await ctx.each(order.extract, order.options, async (aspect) => {
      const { value } = await sources.ask(ctx, aspect, (material) =>
        extractPrompt(aspect, material, course.setting),
      );
      found[SECTION_OF[aspect]] = value.text;
      if (aspect === "topic")
        Object.assign(found, { title: value.title, language: course.setting.language ?? value.language });
    });
    const text = fillBrief(isWritten(head) ? await readText(ctx, head) : "", found);

    const was = briefInputs(course.setting);
    const is = briefInputs(settingOf(course.slug, parseBrief(text), curriculum));
    const notes: Record<string, string> = { extracted: "yes" };
    for (const name of BRIEF_INPUTS) if (was[name] !== is[name]) notes[`filled:${name}`] = is[name];
    return written("brief", { value: text, model: modelId(order.model) }, notes);
  });

  const good = await ctx.query((db) => inputAt(db, course.id, "brief", revision));
  return {
    ...course,
    brief: { head: good?.revision, good, trouble: undefined },
    setting: settingOf(course.slug, good?.parsed, curriculum),
  };
}
