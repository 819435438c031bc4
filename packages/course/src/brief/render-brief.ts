import { escapeMarkdown } from "../text/escape-markdown.ts";
import { addSection, setField } from "./add-to-brief.ts";
import { BRIEF_SECTIONS, type Brief } from "./brief.ts";
import { sectionName } from "./section-names.ts";

export interface BriefForm {
  title: string;
  language?: string | undefined;
  sections: Partial<Brief["sections"]>;
}

/** A new brief with all eight headings, so that a person sees where the unanswered parts go. */
export function renderBrief({ title, language, sections }: BriefForm): string {
  const headings = BRIEF_SECTIONS.map(
    (section, index) => `## ${index + 1}. ${sectionName(section, language)}`,
  );
  let brief = `${[`# Brief: ${escapeMarkdown(title)}`.trim(), ...headings].join("\n\n")}\n`;
  for (const section of BRIEF_SECTIONS) {
    const text = sections[section];
    if (text?.trim()) brief = addSection(brief, section, text, language);
  }
  return setField(setField(brief, "language", language), "title", title);
}
