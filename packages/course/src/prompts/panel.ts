import { findRepeat } from "@dogear/formats/text";
import type { Prompt, StructuredPrompt } from "@dogear/llm";
import { z } from "zod";
import { describeLesson, LESSON_MAX_TOKENS, nameOfLesson } from "./lesson.ts";
import { lessonSystem } from "./parts/blueprint.ts";
import { bullets, delimit, paragraphs, taskLine } from "./parts/delimit.ts";
import { lessonLength, shareOf } from "./parts/lesson-brief.ts";
import { lessonForm } from "./parts/lesson-form.ts";
import {
  type Cast,
  castSchema,
  type Exchange,
  type Persona,
  type Sitting,
  type UnderReview,
} from "./parts/panel.ts";
import { scalable } from "./parts/setting.ts";
import { simulateAnswers, simulateCast, simulateQuestion, simulateRevision } from "./simulated/panel.ts";

/** What a student has of one sitting: its own question, the answer, and its classmates' questions. */
export interface Heard {
  question: string;
  answer: string;
  others: string[];
}

export type Asked = Omit<Exchange, "answer">;

/** Typical lengths, for the price. */
export const TOKENS = { words: 120, persona: 45, question: 60, answer: 150 };
const GROWTH = 1.1;

/** The draft is part of the system text, so a panel pays for it once and then reads it from the cache. */
function panelSystem({ setting, lesson, draft }: UnderReview): string {
  return paragraphs(
    lessonSystem(setting, lesson.guide, lesson.share),
    "A lesson has been drafted, and is now tried out on a panel of students before it is published. Each " +
      "task gives you one part to play in that review. The draft:",
    delimit("lesson_text", draft),
  );
}

/** For a small context, the brief and the passages give way. The draft cannot. */
function scaled<P extends Prompt>(review: UnderReview, make: (review: UnderReview) => P): P {
  return scalable(review.setting, (setting, share) =>
    make({ ...review, setting, lesson: shareOf(review.lesson, share) }),
  );
}

const CAST_FORM = `"opening" is one or two sentences in which you ask the panel to read the draft and say where it loses them. "words" are labels for the record of the review: put each into the course's language.

Answer with one JSON object and nothing else.
{"students": [{"role": "…", "concern": "…"}], "opening": "…", "words": {"panel": "Review panel", "round": "Round", "author": "Author", "check": "Quality check", "revised": "The revised lesson replaces the draft.", "kept": "The revision did worse in the quality check, so the draft is kept."}}`;

export function castPrompt(review: UnderReview, count: number): StructuredPrompt<Cast> {
  const source = review.setting.brief.audience.trim()
    ? "Draw them from the students described above, and from nobody outside that audience."
    : "The audience is not described, so draw them from the people most likely to take a course like this.";
  return scaled(review, (review) => ({
    purpose: "panel cast",
    system: panelSystem(review),
    prompt: paragraphs(
      taskLine(`Choose a panel of ${count} for ${nameOfLesson(review.lesson)}`),
      `You are the editor. Choose exactly ${count} of this course's students to read the draft. ${source} ` +
        "Make them differ in what they already know, what they have at hand and what they want from the " +
        "lesson, so that each would stumble in a different place.",
      '"role" is a kind of person in a few words, such as "a home baker with no scale": never a name, and ' +
        'never a real person. "concern" is one sentence on what that student needs from this lesson.',
      CAST_FORM,
    ),
    schema: castSchema.superRefine(({ students }, context) => {
      const refuse = (message: string) => context.addIssue({ code: "custom", path: ["students"], message });
      if (students.length !== count) refuse(`Give exactly ${count}.`);
      const twice = findRepeat(students.map(({ role }) => role.toLowerCase()));
      if (twice) refuse(`Two students have the same role: ${twice}`);
    }),
    shape: castSchema.extend({ students: castSchema.shape.students.length(count) }),
    maxTokens: 1_500,
    expectedTokens: TOKENS.words + count * TOKENS.persona,
    simulate: () => JSON.stringify(simulateCast(review, count)),
  }));
}

const said = z.string().trim().min(1);

export function questionPrompt(
  review: UnderReview,
  seat: number,
  { role, concern }: Persona,
  earlier: readonly Heard[],
): StructuredPrompt<{ question: string }> {
  const sitting = earlier.length + 1;
  return scaled(review, (review) => ({
    purpose: "panel question",
    system: panelSystem(review),
    prompt: paragraphs(
      taskLine(`Ask as student ${seat} in round ${sitting} on ${nameOfLesson(review.lesson)}`),
      "For this task you are not the teacher, and do not use the author's voice. You are this student, " +
        "who has just read the draft and knows only what such a person would:",
      delimit("panel_student", `${role}\n${concern}`),
      sitting > 1 && "What you have asked so far, and what the author said:",
      ...earlier.map((each) => exchange({ ...each, role: "" })),
      earlier.some(({ others }) => others.length > 0) && "The others have asked these. Do not repeat them:",
      delimit("panel_question", bullets(earlier.flatMap(({ others }) => others))),
      "Ask the author one question, in your own words and in at most 50 of them. Point to the place where " +
        "you got lost, could not do what the lesson asks, or did not believe it: a term never explained, a " +
        "step skipped, an example that does not fit your life. No praise, and no advice on writing." +
        (sitting > 1
          ? " If the last answer left you unsure, press the point; otherwise raise a new one."
          : ""),
      'Answer with one JSON object and nothing else.\n{"question": "…"}',
    ),
    schema: z.object({ question: said }),
    shape: z.object({ question: said.max(1_000) }),
    maxTokens: 600,
    expectedTokens: TOKENS.question,
    simulate: () => JSON.stringify({ question: simulateQuestion(review, seat, sitting) }),
  }));
}

export function answerPrompt(
  review: UnderReview,
  asked: readonly Asked[],
  earlier: readonly Sitting[],
): StructuredPrompt<{ answers: string[] }> {
  const [count, sitting] = [asked.length, earlier.length + 1];
  return scaled(review, (review) => ({
    purpose: "panel answers",
    system: panelSystem(review),
    prompt: paragraphs(
      taskLine(`Answer a panel of ${count} in round ${sitting} on ${nameOfLesson(review.lesson)}`),
      describeLesson(review.lesson, { writing: false }),
      sitting > 1 && "The review so far:",
      ...earlier.flat().map(exchange),
      "You are the draft's author. This round's questions, each under the student who asks it:",
      ...asked.map(({ role, question }) => delimit("panel_question", paragraphs(role, question))),
      "Answer each student directly, in at most 120 words that make sense without the other answers. Give " +
        "the explanation itself, not a promise of one. Where the draft is wrong or unclear, say so; where a " +
        "question belongs to another lesson, or you do not know, say that.",
      `Answer with one JSON object and nothing else, with exactly ${count} in the list, in the order asked.\n{"answers": ["…"]}`,
    ),
    schema: z.object({ answers: z.array(said).length(count) }),
    shape: z.object({ answers: z.array(said.max(1_800)).length(count) }),
    maxTokens: 400 + count * 600,
    expectedTokens: count * TOKENS.answer,
    simulate: () => JSON.stringify({ answers: simulateAnswers(review, count, sitting) }),
  }));
}

export function revisionPrompt(review: UnderReview, sittings: readonly Sitting[]): Prompt {
  return scaled(review, (review) => ({
    purpose: "panel revision",
    system: panelSystem(review),
    prompt: paragraphs(
      taskLine(`Revise ${nameOfLesson(review.lesson)} after its review`),
      describeLesson(review.lesson),
      "You are the draft's author. This is what the panel asked, and what you answered:",
      ...sittings.flat().map(exchange),
      "Write the whole lesson again, so that the next reader would not need to ask. Put each answer that " +
        "belongs in this lesson at the place where its question arose, and correct what was wrong. Keep " +
        "whatever raised no question, and let the lesson grow by a tenth at most. The reader knows nothing " +
        "of the review: do not mention it, and add no list of questions and answers.",
      lessonForm(review.lesson),
    ),
    maxTokens: LESSON_MAX_TOKENS,
    expectedTokens: Math.round(lessonLength(review.lesson.entry).tokens * GROWTH),
    document: { headed: true, title: review.lesson.entry.title },
    simulate: () => simulateRevision(review, sittings[0]?.length ?? 0),
  }));
}

function exchange({ role, question, answer }: Exchange): string {
  return `${delimit("panel_question", paragraphs(role, question))}\n${delimit("panel_answer", answer)}`;
}
