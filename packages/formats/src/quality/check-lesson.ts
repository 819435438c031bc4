import type { Form } from "../blueprint/blueprint.ts";
import { CRITERIA, CRITERIA_OF_FORM } from "./criteria.ts";
import { findAnatomy, proseSize } from "./find-anatomy.ts";
import { languageFinding } from "./language.ts";
import { readBlocks } from "./read-blocks.ts";
import { readSections } from "./read-sections.ts";

const PASS_MARK = 70;

export interface LessonCheck {
  /** Out of 100. */
  score: number;
  /** At the pass mark or above, with all three parts, and in the course's language. */
  passed: boolean;
  wrongLanguage: boolean;
  parts: { goal: boolean; position: boolean; steps: boolean };
  criteria: { name: string; points: number; outOf: number }[];
  /** What to add: the missing parts, then each criterion that is short of its points. */
  findings: string[];
}

/** In words' worth: the least that is more than a heading with a token line under it. */
const STATEMENT_SIZE = 5;
const STEPS_SIZE = 90;
/** Ten times the longest lesson we write. A book filed as a lesson is judged by its start. */
const READ_LENGTH = 300_000;

const PART_FINDINGS = {
  goal: "State the goal near the top, under its own heading: what the student will be able to do by the end.",
  position:
    "Say where the student stands, under its own heading after the goal: what they can already do, and what is still hard.",
  steps:
    "Teach in steps: at least two, each under its own numbered heading, with an explanation and an example.",
};

/** Scores a lesson's form, in any language and with no model. It cannot tell whether what is taught is true. */
export function checkLesson(markdown: string, language?: string, form: Form = "concept"): LessonCheck {
  const blocks = readBlocks(markdown.slice(0, READ_LENGTH));
  const lesson = findAnatomy(readSections(blocks));
  const stray = language && languageFinding(blocks, language);
  const parts = {
    goal: proseSize(lesson.goal) >= STATEMENT_SIZE,
    position: proseSize(lesson.position) >= STATEMENT_SIZE,
    steps: lesson.steps.length >= 2 && proseSize(lesson.steps.flat()) >= STEPS_SIZE,
  };
  const missing = (["goal", "position", "steps"] as const).filter((part) => !parts[part]);
  const marked = CRITERIA.map((usual) => {
    const mark = ({ name, finding, share }: Omit<typeof usual, "outOf">) => {
      const { outOf } = usual;
      return { name, finding, outOf, points: Math.round(Math.min(1, share(lesson)) * outOf) };
    };
    // A form is a second way to earn the points, so naming one never lowers the score of a lesson that is written.
    const [asUsual, asForm] = [mark(usual), mark(CRITERIA_OF_FORM[form][usual.name] ?? usual)];
    return asUsual.points > asForm.points ? asUsual : asForm;
  });
  const score = marked.reduce((sum, { points }) => sum + points, 0);
  return {
    score,
    passed: score >= PASS_MARK && missing.length === 0 && !stray,
    wrongLanguage: Boolean(stray),
    parts,
    criteria: marked.map(({ name, points, outOf }) => ({ name, points, outOf })),
    findings: [
      ...(stray ? [stray] : []),
      ...missing.map((part) => PART_FINDINGS[part]),
      ...marked.filter(({ points, outOf }) => points < outOf).map(({ finding }) => finding),
    ],
  };
}

/** Above 0 if the first is the better. No score makes up for the wrong language. */
export function compareChecks(a: LessonCheck, b: LessonCheck): number {
  return Number(b.wrongLanguage) - Number(a.wrongLanguage) || a.score - b.score;
}
