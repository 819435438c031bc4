import { addSection, setField } from "./add-to-brief.ts";
import { BRIEF_SECTIONS, type BriefSection } from "./brief.ts";
import { parseBrief } from "./parse-brief.ts";
import { isUnfilled } from "./unfilled-form.ts";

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
