import type { Form } from "../blueprint/blueprint.ts";
import { compares, leadsOn, onlyAnnounces } from "./cues.ts";
import { type Anatomy, proseOf, proseSize } from "./find-anatomy.ts";
import { distinctSentences, isQuestion, sizeOf } from "./measure-text.ts";
import type { Block } from "./read-blocks.ts";

interface Criterion {
  name: string;
  outOf: number;
  /** How much of it the lesson has, where 1 or more earns every point. */
  share(lesson: Anatomy): number;
  /** What to add, for a model or a person. */
  finding: string;
}

/** All in words' worth. */
const HOOK_SIZE = 18;
const TAUGHT_SIZE = 200;
const BRIDGE_SIZE = 35;
const SENTENCE_SIZE = 8;
const QUESTION_SIZE = 3;

export const CRITERIA: Criterion[] = [
  {
    name: "hook",
    outOf: 15,
    share({ hook }) {
      const sentences = distinctSentences(proseOf(hook)).filter((text) => !onlyAnnounces(text));
      return sizeOf(sentences.join(" ")) / HOOK_SIZE;
    },
    finding:
      "Open with a hook: straight under the title, a short paragraph with a situation, puzzle or question " +
      "that the student recognises, rather than an announcement of the topic.",
  },
  {
    name: "core concepts",
    outOf: 20,
    share: ({ steps }) => Math.min(1, proseSize(steps.flat()) / TAUGHT_SIZE) * (steps.length > 1 ? 1 : 0.5),
    finding:
      "Teach the core concepts more fully: give each a step of its own that says what it is and why it " +
      "works, with a worked example.",
  },
  {
    name: "transitions",
    outOf: 10,
    share({ steps }) {
      const bridges = steps.slice(1).filter((step, index) => {
        const before = steps[index] ?? [];
        const last = before.at(-1);
        const endsInBridge =
          before.length > 1 && last?.kind === "paragraph" && sizeOf(last.text) <= BRIDGE_SIZE;
        const lastSentence = distinctSentences([last?.text ?? ""]).at(-1) ?? "";
        return endsInBridge || leadsOn(lastSentence) || leadsOn(step[0]?.text ?? "");
      });
      return bridges.length / (steps.length > 2 ? 2 : 1);
    },
    finding:
      "Add transitions: end each step with a short sentence, in a paragraph of its own, that leads to the next.",
  },
  {
    name: "reflective questions",
    outOf: 15,
    share({ steps, reflection, review, action }) {
      const asked = distinctSentences(proseOf([...steps.flat(), ...reflection, ...review, ...action])).filter(
        (text) => isQuestion(text) && sizeOf(text) >= QUESTION_SIZE,
      );
      // A prompt to reflect may be an imperative, or be in a script that marks no questions.
      const listed = reflection.filter(({ kind }) => kind === "bullet" || kind === "numbered");
      return Math.max(asked.length, new Set(proseOf(listed)).size) / 2;
    },
    finding:
      "Ask at least two open questions, after the steps, that make the student apply the idea to their own case.",
  },
  {
    name: "analogy or diagram",
    outOf: 20,
    share({ hook, steps, review }) {
      const taught = steps.flat();
      const isDrawn = [...hook, ...taught, ...review].some(({ kind }) => kind === "diagram");
      const isCompared = taught.some(
        ({ kind, text }) =>
          kind !== "code" && sizeOf(text) >= SENTENCE_SIZE && (kind === "quote" || compares(text)),
      );
      return isDrawn || isCompared ? 1 : 0;
    },
    finding:
      "Make the hardest idea visible within the steps: an analogy set as a > quotation, or a table, picture " +
      "or text diagram.",
  },
  {
    name: "review",
    outOf: 10,
    share: ({ review }) => proseSize(review) / SENTENCE_SIZE,
    finding:
      "Add a review near the end, under its own heading: three to five bullet points worth remembering.",
  },
  {
    name: "two-minute action",
    outOf: 10,
    share: ({ action }) => proseSize(action) / SENTENCE_SIZE,
    finding:
      "End with a 2-minute action, under its own heading: one thing to do right now, and how to tell that it is done.",
  },
];

/** Two steps that have it earn every point. */
const inSteps = (has: (block: Block) => boolean) => (lesson: Anatomy) =>
  lesson.steps.filter((step) => step.some(has)).length / 2;

const HANDS_ON = {
  transitions: {
    name: "things to do",
    share: inSteps(({ kind }) => kind === "numbered" || kind === "code"),
    finding: "In each step, give exactly what to do, as a numbered list or in a code fence.",
  },
  "analogy or diagram": {
    name: "results to check",
    share: inSteps(({ kind }) => kind === "quote" || kind === "code" || kind === "diagram"),
    finding: "In each step, show how to tell that it has worked, in a code fence, a table or a > quotation.",
  },
};

/** What takes the place of a usual criterion, by its name, in a lesson of each form. */
export const CRITERIA_OF_FORM: Record<Form, Partial<Record<string, Omit<Criterion, "outOf">>>> = {
  concept: {},
  lab: HANDS_ON,
  procedure: HANDS_ON,
  case: {
    transitions: {
      name: "decisions",
      share: inSteps(({ kind, text }) => kind !== "code" && distinctSentences([text]).some(isQuestion)),
      finding: "At each turn of the case, ask the student what they would do before you reason it through.",
    },
    "analogy or diagram": {
      name: "facts of the case",
      share: ({ hook, steps }) =>
        Number([...hook, ...steps.flat()].some(({ kind }) => kind === "quote" || kind === "diagram")),
      finding: "Lay out the facts of the case, in a table or as a > quotation.",
    },
  },
};
