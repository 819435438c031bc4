import { isDeepStrictEqual } from "node:util";
import { LANGUAGE_KEYS } from "../curriculum/vocabulary.ts";
import { CODE } from "../text/fenced-code.ts";
import { namesLanguage } from "../text/language-tag.ts";
import { cleanPasted, normaliseText } from "../text/normalise-text.ts";
import { splitFrontMatter } from "../text/read-yaml.ts";
import { wordsOf } from "../text/words.ts";
import { textAt } from "../text/yaml-tree.ts";
import type { Brief } from "./brief.ts";
import { splitSections } from "./split-sections.ts";
import { isUnfilled } from "./unfilled-form.ts";

const TITLE_KEYS = ["course_title", "title", "course_name", "titulo", "titre", "titel", "titolo"];
const TITLE_LABEL =
  /^(?:(?:course )?title|course name|(?:titulo|titre|titolo)(?: \w+ \w+)?|(?:kurs)?titel|nom\w* d\w+ c\w+)$/;
const LANGUAGE_LABEL =
  /^(?:course |primary )?(?:language|idioma|lingua|langue|(?:kurs)?sprache)(?: d\w+ c\w+| principal\w*)?$/;
const BRIEF_LABEL =
  /(?:^|\s*[:|–—-]\s+)[^\p{L}\d]*(?:(?:course|kurs)[ -]?)?brief(?:ing)?(?: d\w+ c(?:urso|ours|orso))?\s*(?:[:|–—-]\s*|$)/iu;

/** What keeps a comment, as an example of one, and what keeps a line from starting a section. */
interface Code {
  aroundComments: RegExp;
  aroundLabels?: RegExp;
}
const FORMER_CODE: Code = {
  aroundComments: /^ {0,3}(`{3,}|~{3,})[\s\S]*?^ {0,3}\1|`[^`\n]+`/,
  aroundLabels: /^[^\S\n]*(?:```|~~~)[\s\S]*?(?:^[^\S\n]*(?:```|~~~)|(?![\s\S]))/gm,
};

/** Sorts a brief into its eight sections. Never throws: what it cannot place goes to `context`. */
export function parseBrief(text: string): Brief {
  const brief = readBrief(text, { aroundComments: CODE });
  const former = /```|~~~|\\`/.test(text) ? readBrief(text, FORMER_CODE) : brief;
  return isDeepStrictEqual(former, brief) ? brief : { ...brief, former };
}

function readBrief(text: string, { aroundComments, aroundLabels }: Code): Brief {
  const { fields, body } = splitFrontMatter(cleanPasted(text));
  const codeOrComment = new RegExp(`${aroundComments.source}|<!--[\\s\\S]*?-->`, "gm");
  const markdown = body.replace(codeOrComment, (found) => (found.startsWith("<!--") ? "" : found));
  const { title: heading, parts } = splitSections(markdown, aroundLabels);

  const sections: Brief["sections"] = {
    basics: "",
    audience: "",
    pedagogy: "",
    voice: "",
    format: "",
    commercial: "",
    context: "",
    checklist: "",
  };
  for (const part of parts) {
    if (isUnfilled(part.text)) continue;
    const section = part.section ?? "context";
    const needsHeading = part.section === undefined || sections[section] !== "";
    sections[section] = [sections[section], needsHeading ? part.heading.trim() : "", trimRules(part.text)]
      .filter(Boolean)
      .join("\n\n");
  }

  const filled = (value: string | undefined) =>
    value === undefined || isUnfilled(value) ? undefined : value;
  return {
    title:
      filled(textAt(fields, TITLE_KEYS)) ??
      labelledValues(sections.basics, TITLE_LABEL).find(filled) ??
      filled(heading?.replace(BRIEF_LABEL, "")),
    language:
      filled(textAt(fields, LANGUAGE_KEYS)) ??
      labelledValues(`${sections.basics}\n${markdown}`, LANGUAGE_LABEL).find(namesLanguage),
    sections,
  };
}

/** Rules between sections are layout, and moving one must not change a digest. */
function trimRules(text: string): string {
  const lines = text.split("\n");
  const hasText = (line: string) => !/^[\s*_-]*$/.test(line);
  return lines
    .slice(lines.findIndex(hasText), lines.findLastIndex(hasText) + 1)
    .join("\n")
    .trimEnd();
}

/** The values of "Label: value" lines and table rows. A value may be on the next line, or a ticked box. */
function labelledValues(text: string, label: RegExp): string[] {
  const lines = text
    .split("\n")
    .map((line) => normaliseText(line.replace(/[*`]/g, "")).replace(/^\|/, ""))
    .filter(Boolean);
  return lines.flatMap((line, index) => {
    const [, name, rest] = line.match(/^([^:|]{1,40})[:|](.*)$/) ?? [];
    if (name === undefined || !label.test(wordsOf(name).join(" "))) return [];
    const next = lines[index + 1] ?? "";
    const value = rest?.trim() || (/^#|:/.test(next) ? "" : next);
    const chosen = /\[[ x]\]/i.test(value) ? (value.match(/\[x\]([^[]*)/i)?.[1] ?? "") : value;
    return [chosen.replace(/^[\s"“]+|[\s|"”.]+$/g, "")];
  });
}
