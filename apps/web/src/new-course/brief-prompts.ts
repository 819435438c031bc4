import type { BriefForm } from "@dogear/api";

export const NO_ANSWERS: BriefForm = { title: "", language: "", sections: {} };

/** The answers are shared by the ways to begin, so that changing one's mind loses none of them. */
export interface AnswerProps {
  answers: BriefForm;
  onChange(answers: BriefForm): void;
}

export function isBlank({ title, language, sections }: BriefForm): boolean {
  return [title, language, ...Object.values(sections)].every((answer) => !answer?.trim());
}

export type Section = keyof BriefForm["sections"];

export interface Prompt {
  section: Section;
  /** The section's heading in the brief. */
  name: string;
  question: string;
  hint: string;
  example: string;
}

export const TOPIC: Prompt = {
  section: "basics",
  name: "Basics",
  question: "What is it about?",
  hint: "Say what it covers, and what it leaves out. A sentence or two is enough.",
  example: "Baking a first sourdough loaf at home, from making a starter to reading the crumb. No pastry.",
};

export const AUDIENCE: Prompt = {
  section: "audience",
  name: "Audience",
  question: "Who is it for?",
  hint: "Picture one student. What do they know already, where do they get stuck, and how much time do they have?",
  example: "Home cooks who have never made bread, have an ordinary oven, and are free only at weekends.",
};

export const OPTIONAL: Prompt[] = [
  {
    section: "pedagogy",
    name: "Content and pedagogy",
    question: "What will they be able to do by the end?",
    hint: "List the outcomes and anything that must be covered. Say how you like to teach: by example, by project, by drill.",
    example:
      "Keep a starter alive, and bake one good loaf a week. Every lesson ends with something to try in the kitchen.",
  },
  {
    section: "voice",
    name: "Voice",
    question: "How should it sound?",
    hint: "Describe your tone, or paste a few lines that sound like you. Name any words that you would never use.",
    example: "Warm and unhurried, like a friend at the kitchen table. Short sentences, and no jargon.",
  },
  {
    section: "format",
    name: "Format",
    question: "How long should it be?",
    hint: "The number of modules and lessons, and the minutes that a lesson takes. Length is what sets the price.",
    example: "Four modules of about five lessons, ten minutes each.",
  },
  {
    section: "commercial",
    name: "Commercial",
    question: "How will you offer it?",
    hint: "Its price, platform and launch. Changing this later never makes a lesson out of date.",
    example: "$49 on my own site, launching in the spring to my newsletter.",
  },
  {
    section: "context",
    name: "Extra context",
    question: "What else should the writer know?",
    hint: "Your own story, examples that you like to use, and limits to respect.",
    example: "I ran a market stall for six years. Give weights in grams, and assume no stand mixer.",
  },
  {
    section: "checklist",
    name: "Checklist",
    question: "What will you check before publishing?",
    hint: "Notes to yourself, kept with the brief.",
    example: "Bake every recipe once more. Add photos to the shaping lessons.",
  },
];
