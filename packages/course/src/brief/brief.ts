export const BRIEF_SECTIONS = [
  "basics",
  "audience",
  "pedagogy",
  "voice",
  "format",
  "commercial",
  "context",
  "checklist",
] as const;

export type BriefSection = (typeof BRIEF_SECTIONS)[number];

export interface Brief {
  title: string | undefined;
  language: string | undefined;
  /** Markdown without the section's own heading; "" when it is absent or only an unfilled form. */
  sections: Record<BriefSection, string>;
}
