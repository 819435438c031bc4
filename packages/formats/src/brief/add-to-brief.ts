import { findHeadings } from "../markdown/find-headings.ts";
import { normaliseText } from "../text/normalise-text.ts";
import { splitFrontMatter } from "../text/read-yaml.ts";
import { BRIEF_SECTIONS, type BriefSection, sectionName } from "./brief.ts";
import { parseBrief } from "./parse-brief.ts";
import { sectionForms } from "./section-forms.ts";
import { splitSections } from "./split-sections.ts";
import { isUnfilled } from "./unfilled-form.ts";

/** Puts text into an empty section. Returns the brief unchanged if there is no safe place for it. */
export function addSection(
  brief: string,
  section: BriefSection,
  text: string,
  language: string | undefined,
): string {
  const { sections } = parseBrief(brief);
  const name = sectionName(section, language);
  const forms = sectionForms(text);
  const places = placesFor(brief, section, name);
  for (const place of places) {
    for (const form of forms) {
      const candidate = insert(brief, place(form));
      const expected = { ...sections, [section]: isUnfilled(form) ? "" : form };
      if (readsAs(candidate, expected)) return candidate;
    }
  }
  return brief;
}

function readsAs(brief: string, expected: Record<BriefSection, string>): boolean {
  const { sections } = parseBrief(brief);
  return BRIEF_SECTIONS.every((section) => sections[section] === expected[section]);
}

/** Best first: under the person's own heading, then under a new one at the end, then before any heading. */
function placesFor(brief: string, section: BriefSection, name: string): ((text: string) => Insertion)[] {
  const { lines, body, bodyStart } = layOut(brief);
  const { parts } = splitSections(body);
  const headings = findHeadings(body);
  const levelOf = (heading: string) => findHeadings(heading)[0]?.level;
  const named = (level: number | undefined) => (level ? `${"#".repeat(level)} ${name}` : `**${name}**`);

  const own = parts
    .filter((part) => part.section === section)
    .flatMap(({ heading }) => {
      const height = heading.split("\n").length;
      const ends = lines.flatMap((_, start) =>
        lines.slice(start, start + height).join("\n") === heading ? [start + height] : [],
      );
      // A blank form under the heading would be read as part of the answer, so it gets a heading of its own.
      const tails = ["", `\n\n${heading}`, `\n\n${named(levelOf(heading))}`];
      return ends.flatMap((at) =>
        tails.map((tail) => (text: string) => ({
          at,
          text: `\n${text}${tail}${tail || lines[at] ? "\n" : ""}`,
        })),
      );
    });

  const usual = parts.find((part) => part.section);
  const levels = new Set([usual ? levelOf(usual.heading) : 2, 2, 1, undefined]);
  const spots = new Set([
    lines.length,
    ...headings.slice(0, 2).map(({ start }) => bodyStart + start),
    bodyStart,
  ]);
  const added = [...spots].flatMap((at) =>
    [...levels].map((level) => (text: string) => ({
      at,
      text: `${lines[at - 1] ? "\n" : ""}${named(level)}\n\n${text}${at < lines.length ? "\n" : ""}`,
    })),
  );
  return [...own, ...added];
}

/** Adds a line of front matter, unless the brief already reads that way. */
export function setField(brief: string, field: "title" | "language", value: string | undefined): string {
  const wanted = normaliseText(value ?? "");
  const before = parseBrief(brief);
  if (!wanted || before[field] === wanted) return brief;
  const { lines, bodyStart } = layOut(brief);
  // The longer key is for front matter that already has the shorter, left blank.
  const candidates = [field, `course_${field}`]
    .filter((key) => !lines.slice(0, bodyStart).some((line) => line.startsWith(`${key}:`)))
    .map((key) => `${key}: ${JSON.stringify(wanted)}`)
    .map((line) =>
      insert(
        brief,
        bodyStart > 0
          ? { at: lines.findIndex((each) => each.trim() === "---") + 1, text: line }
          : { at: 0, text: `---\n${line}\n---` },
      ),
    );
  return (
    candidates.find((each) => parseBrief(each)[field] === wanted && readsAs(each, before.sections)) ?? brief
  );
}

/** New lines, to go in before the line numbered `at`. */
export interface Insertion {
  at: number;
  text: string;
}

function layOut(brief: string): { lines: string[]; body: string; bodyStart: number } {
  const text = brief.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const linesOf = (part: string) => (part === "" ? [] : part.replace(/\n$/, "").split("\n"));
  const { body } = splitFrontMatter(text);
  const lines = linesOf(text);
  return { lines, body, bodyStart: lines.length - linesOf(body).length };
}

/** Keeps the byte order mark first, and writes the line ends that the person's file has. */
function insert(brief: string, { at, text }: Insertion): string {
  const mark = brief.startsWith("\ufeff") ? "\ufeff" : "";
  const lineEnd = /\r\n|\r|\n/.exec(brief)?.[0] ?? "\n";
  const lines = brief.slice(mark.length).split(/(?<=\n|\r(?!\n))/);
  const head = lines.slice(0, at).join("");
  const added = `${/[^\r\n]$/.test(head) ? "\n" : ""}${text}\n`.replaceAll("\n", lineEnd);
  return mark + head + added + lines.slice(at).join("");
}
