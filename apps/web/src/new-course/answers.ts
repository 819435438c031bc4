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
