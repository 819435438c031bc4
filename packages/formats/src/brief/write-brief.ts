import { isDeepStrictEqual } from "node:util";
import { escapeMarkdown } from "../text/normalise-text.ts";
import { addSection, setField } from "./add-to-brief.ts";
import { BRIEF_SECTIONS, type Brief, type BriefSection, sectionName } from "./brief.ts";
import { parseBrief } from "./parse-brief.ts";
import { isUnfilled } from "./unfilled-form.ts";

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

export type Found = { [Key in BriefSection | "title" | "language"]?: string | null | undefined };

/**
 * Fills a brief's gaps by adding lines, never by changing one. Briefs come in too many shapes to reason about,
 * so each addition is tried against `parseBrief`, and kept only if it reads back and disturbs no other section.
 */
export function fillBrief(text: string, found: Found): string {
  const before = parseBrief(text);
  const language = before.language ?? found.language ?? undefined;
  let filled = text;
  for (const section of BRIEF_SECTIONS) {
    const addition = found[section] ?? "";
    if (before.sections[section] === "" && !isUnfilled(addition))
      filled = addSection(filled, section, addition, language);
  }
  // A line such as "Title: …" in the new text must not displace what the person gave.
  filled = setField(filled, "language", language);
  return setField(filled, "title", before.title ?? found.title ?? undefined);
}

/** Gives a brief another title, in its heading and its front matter. No section changes, so nothing turns stale. */
export function retitleBrief(text: string, title: string): string {
  const before = parseBrief(text);
  const old = before.title && escapeMarkdown(before.title);
  const changes = [
    (brief: string) =>
      brief.replace(/^(?:course_)?title: .*/gm, (line) => `${line.split(":")[0]}: ${JSON.stringify(title)}`),
    (brief: string) =>
      brief.replace(/^# .*/m, (line) => (old ? line.replace(old, () => escapeMarkdown(title)) : line)),
  ];
  let retitled = text;
  for (const change of changes) {
    const changed = change(retitled);
    if (isDeepStrictEqual(parseBrief(changed).sections, before.sections)) retitled = changed;
  }
  return setField(retitled, "title", title);
}
