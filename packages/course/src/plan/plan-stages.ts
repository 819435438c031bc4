import type { CourseSetting } from "@dogear/formats/brief";
import { looksLikeLessonFile } from "@dogear/formats/recognise";
import { generationOf, isWritten, ofKind } from "../model/documents.ts";
import { sourceTexts } from "../model/inputs.ts";
import type { Course } from "../model/load-course.ts";
import type { PlanChoices } from "../model/order.ts";
import { ASPECTS, type Aspect, type Options, type Order } from "../model/order.ts";
import type { Situation, Stages } from "./plan.ts";

export const SECTION_OF = {
  topic: "basics",
  audience: "audience",
  voice: "voice",
  objectives: "pedagogy",
} as const;

/** A brief this long that ignores the eight sections is taken to say who the course is for somewhere. */
const FREE_FORM_LENGTH = 400;

export function planStages(
  { course, pending }: Situation,
  choices: PlanChoices,
  options: Options,
  writesLessons: boolean,
): Stages {
  const { curriculum, entries } = course;
  const drafted = curriculum.head?.provenance.notes.drafted !== undefined;
  const awaitsApproval = entries.length > 0 && drafted && !course.approval;
  const listFromFiles = entries.length === 0 && lessonFiles(course).length > 0;
  const draft = draftOf(course, pending, awaitsApproval ? choices.redraft : undefined, listFromFiles);

  const wantsBrief = draft !== null || (writesLessons && !options.onlyLessons);
  const extracted = course.brief.good?.revision.provenance.notes.extracted !== undefined;
  const extract = wantsBrief && !extracted && sourceTexts(course).length > 0 ? gapsOf(course.setting) : [];
  const questions = draft && extract.length === 0 ? openQuestions(course) : [];
  return { extract, draft, listFromFiles, awaitsApproval: awaitsApproval && !draft, questions };
}

function draftOf(
  course: Course,
  pending: Order | undefined,
  comment: string | undefined,
  listFromFiles: boolean,
) {
  const base = generationOf(course.curriculum.head);
  if (comment !== undefined) return { base, comment };
  if (pending?.draft?.base === base) return pending.draft;
  return course.entries.length === 0 && !listFromFiles ? { base } : null;
}

export function lessonFiles(course: Course) {
  return ofKind(course.documents, "file").filter(
    (file) => isWritten(file) && !file.attributes.settled && looksLikeLessonFile(file.path),
  );
}

function gapsOf({ brief }: CourseSetting): Aspect[] {
  return ASPECTS.filter((aspect) => brief[SECTION_OF[aspect]] === "");
}

/** The two things without which a curriculum would be a guess. Named modules answer both well enough. */
export function openQuestions({
  modules,
  brief,
  setting,
}: Pick<Course, "modules" | "brief" | "setting">): Stages["questions"] {
  if (modules.length > 0) return [];
  const { basics, pedagogy, context, audience } = setting.brief;
  const hasTopic = Boolean(basics || pedagogy || context || brief.good?.parsed.title);
  const hasAudience = audience !== "" || context.length >= FREE_FORM_LENGTH;
  return [...(hasTopic ? [] : ["topic" as const]), ...(hasAudience ? [] : ["audience" as const])];
}

const QUESTIONS = { topic: "what the course is about", audience: "who the course is for" };

export function describeQuestions(questions: Stages["questions"]): string {
  return `The brief does not say ${questions.map((question) => QUESTIONS[question]).join(" or ")}.`;
}
