import { findHeadings, type Heading } from "../markdown/find-headings.ts";
import { blankCode } from "../text/fenced-code.ts";
import { BRIEF_SECTIONS, type BriefSection } from "./brief.ts";
import { classifyHeading, sectionByNumber } from "./classify-heading.ts";

export interface Part {
  /** Undefined for text that fits no section. */
  section: BriefSection | undefined;
  /** The heading as written; "" for text before the first one. */
  heading: string;
  text: string;
}

interface Marker extends Heading {
  section: BriefSection | undefined;
}

/** Cuts a brief at the headings that start a section. Every line but the title is in exactly one part. */
export function splitSections(markdown: string, code?: RegExp): { title: string | undefined; parts: Part[] } {
  const lines = markdown.split("\n");
  const headings = classify(findHeadings(markdown));
  const title = titleAmong(headings);
  const rest = headings.filter((heading) => heading !== title);
  const markers = rest.some(({ section }) => section)
    ? rest
    : [...rest, ...labelLines(blankCode(markdown, code))].sort((a, b) => a.start - b.start);
  if (title) lines.fill("", title.start, title.end);

  const starts: Marker[] = [];
  for (const marker of markers) {
    const open = starts.at(-1);
    if (!open?.section || marker.level <= open.level || isNextNumbered(open, marker)) starts.push(marker);
  }
  const between = (from: number, to: number | undefined) => lines.slice(from, to).join("\n");
  const parts = starts.map(({ section, start, end }, index) => ({
    section,
    heading: between(start, end),
    text: between(end, starts[index + 1]?.start),
  }));
  return {
    title: title?.text,
    parts: [{ section: undefined, heading: "", text: between(0, starts[0]?.start) }, ...parts],
  };
}

/** Eight headings numbered 1 to 8 are the eight sections in any language, unless their words say otherwise. */
function classify(headings: Heading[]): Marker[] {
  const markers = headings.map((heading) => ({ ...heading, section: classifyHeading(heading.text) }));
  const level = markers.find(({ text }) => sectionByNumber(text))?.level;
  const numbered = markers.filter((marker) => marker.level === level && sectionByNumber(marker.text));
  const areTheEight =
    numbered.length === BRIEF_SECTIONS.length &&
    numbered.every(
      ({ text, section }, index) =>
        sectionByNumber(text) === BRIEF_SECTIONS[index] &&
        (section ?? BRIEF_SECTIONS[index]) === BRIEF_SECTIONS[index],
    );
  if (areTheEight) for (const marker of numbered) marker.section = sectionByNumber(marker.text);
  return markers;
}

function titleAmong([first, ...rest]: Marker[]): Marker | undefined {
  if (!first || (first.section && first.section === sectionByNumber(first.text))) return undefined;
  if (/\bbrief(ing)?\b/i.test(first.text) || (first.level === 1 && !first.section)) return first;
  // "Voice acting" over the other headings is the course's name, not its voice section.
  const isAboveAll = rest.every(({ level }) => level > first.level);
  return isAboveAll && rest.some(({ section }) => section && section !== first.section) ? first : undefined;
}

/** "3. Content" after "2. Audience" starts a section even if its author slipped a level. */
function isNextNumbered(open: Marker, next: Marker): boolean {
  const place = ({ section, text }: Marker) =>
    section && section === sectionByNumber(text) ? BRIEF_SECTIONS.indexOf(section) : Number.NaN;
  return place(next) === place(open) + 1;
}

const LABEL = /^(?:\*\*[^*]+\*\*:?|[^\p{Ll}:]+|[^-*+>|\s][^:]*:|\d[.)] [^.:]+)$/u;

/** A brief typed without Markdown marks its sections with short lines: bold, capitals, numbered or with a colon. */
function labelLines(prose: string): Marker[] {
  return prose.split("\n").flatMap((line, start) => {
    const text = line.trim();
    const isLabel = !text.startsWith("#") && text.length <= 50 && LABEL.test(text);
    const section = isLabel ? classifyHeading(text) : undefined;
    return section ? [{ text, section, level: 7, start, end: start + 1 }] : [];
  });
}
