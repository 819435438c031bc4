import type { CourseSetting } from "@dogear/formats/brief";
import { sizeInBrief } from "@dogear/formats/brief";
import type { CurriculumDraft, Module } from "@dogear/formats/curriculum";
import { draftSchema, draftShape } from "@dogear/formats/curriculum";
import type { StructuredPrompt } from "@dogear/llm";
import { clip, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { courseSystem, scalable } from "./parts/setting.ts";
import { simulateCurriculum } from "./simulated/curriculum.ts";

export type { CurriculumDraft };

export interface CurriculumRequest {
  material: string;
  /** Of a curriculum that only counts its lessons: the draft keeps exactly these modules and counts. */
  modules?: Module[] | undefined;
  previous?: { yaml: string; comment: string } | undefined;
}

const TOKENS_PER_LESSON = 120;
const USUAL_LESSONS = 22;
const FEWEST_LESSONS = 6;
const USUAL_PER_MODULE = 4;
const FEWEST_PER_MODULE = 3;

const METHOD = `Design the curriculum backwards. Settle what a student can do after the course, list the skills that this takes, and order them so that nothing is used before it is taught.

- A module ends in a capability that the student can name. Its description is one sentence that says which.
- A lesson teaches one skill, in one sitting. If it needs more than three objectives, split it; if two lessons would share their examples, merge them.
- The first lesson ends in a small, real success. Do not spend lessons on welcomes, overviews or farewells.
- Raise the demand as the course goes on, from recognising and following to diagnosing, choosing and creating. Bring earlier skills back in harder settings, and let the last module combine them.
- Each lesson will be written by someone who sees no other lesson. So its title is specific and unlike any other, and its objectives and key concepts mark off its ground.
- An objective starts with a verb that one could watch or test, never "understand" or "know". Give one to three, and two to five key concepts of a few words each.
- Put no numbers such as "Lesson 3" in titles, and refer to no lesson by its place.
- Quizzes and a final project are added separately, so list no lessons for them.
- Follow the size and lesson length that the brief gives. Otherwise take the fewest lessons that reach the goal: usually three to six modules of three to five lessons, each of 10 to 15 minutes.`;

const SHAPE = `Answer with one JSON object and nothing else. "language" is the BCP 47 tag of the language you wrote in.
{"title": "…", "language": "…", "modules": [{"title": "…", "description": "…", "lessons": [{"title": "…", "objectives": ["…"], "keyConcepts": ["…"], "durationMinutes": 12}]}]}`;

export function curriculumPrompt(
  setting: CourseSetting,
  request: CurriculumRequest,
): StructuredPrompt<CurriculumDraft> {
  return scalable(setting, (setting, share) => ask(setting, request, share));
}

function ask(
  setting: CourseSetting,
  { material, modules = [], previous }: CurriculumRequest,
  share: number,
): StructuredPrompt<CurriculumDraft> {
  const counted = modules.reduce(
    (sum, { declaredLessons }) => sum + (declaredLessons || USUAL_PER_MODULE),
    0,
  );
  const size = sizeInBrief(setting.brief);
  const stated = size.lessons?.[1];
  const expectedTokens =
    300 +
    (counted || stated || Math.max(FEWEST_LESSONS, Math.round(USUAL_LESSONS * share))) * TOKENS_PER_LESSON;
  return {
    purpose: "curriculum",
    system: courseSystem(setting),
    prompt: paragraphs(
      taskLine(`${previous ? "Redraft" : "Draft"} the curriculum of the course "${setting.title}"`),
      material.trim() &&
        "The author's material. Build the course on what it teaches, in the order best for learning, and " +
          "add only what a student needs in order to follow it:",
      delimit("source_material", material),
      METHOD,
      modules.length > 0 &&
        "The author has fixed the modules, and this outranks any other size. Use exactly these, in this " +
          "order, with their titles unchanged and with the number of lessons that each gives:",
      ...modules.map(describeModule),
      previous && "The author read this draft and did not approve it:",
      delimit("earlier_draft", previous?.yaml),
      previous &&
        (previous.comment.trim()
          ? "Make the changes they ask for below. Keep everything else as it is, word for word."
          : "They gave no reason, so offer a clearly different way through the subject."),
      delimit("author_request", previous?.comment),
      SHAPE,
    ),
    schema: draftSchema(modules),
    shape: draftShape(modules),
    ...(stated &&
      !previous && {
        tighterShape: draftShape(modules, {
          modules: size.modules ?? Math.ceil(stated / FEWEST_PER_MODULE),
          lessons: stated,
        }),
      }),
    maxTokens: Math.max(16_000, expectedTokens * 2),
    expectedTokens,
    simulate: () => JSON.stringify(simulateCurriculum(setting, material, modules, previous?.comment)),
  };
}

function describeModule({ title, declaredLessons, description = "" }: Module): string {
  const lessons = declaredLessons || "as many as it needs";
  return delimit("module_entry", `Title: ${title}\nLessons: ${lessons}\n${clip(description, 1_000)}`);
}
