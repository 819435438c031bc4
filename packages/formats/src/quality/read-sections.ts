import { HEADING_CUES } from "./cues.ts";
import { sizeOf } from "./measure-text.ts";
import type { Block } from "./read-blocks.ts";

export interface Section {
  heading: string;
  level: number;
  blocks: Block[];
}

/** Below every Markdown heading: the level of a line that only looks like one. */
const LABEL_LEVEL = 7;
const LABEL_SIZE = 14;
const SENTENCE_END = /[.!。！।؛,;]$/u;

/** Cuts a lesson at its headings, however they are written. The first section is what comes before any. */
export function readSections(blocks: readonly Block[]): Section[] {
  const usesMarkdown = blocks.filter(({ kind }) => kind === "heading").length >= 4;
  const sections: Section[] = [{ heading: "", level: 0, blocks: [] }];

  blocks.forEach((block, index) => {
    const [previous, next] = [blocks[index - 1], blocks[index + 1]];
    if (block.kind === "heading") {
      sections.push({ heading: block.text, level: block.level, blocks: [] });
      return;
    }
    const standsAlone = previous?.kind !== "numbered" && next?.kind !== "numbered";
    const label = usesMarkdown ? boldLabel(block, previous) : anyLabel(block, standsAlone);
    const rest = block.text.slice(label.length).replace(/^[\s:：]+/, "");
    if (!label) sections.at(-1)?.blocks.push(block);
    else {
      const body: Block[] = rest ? [{ ...block, kind: "paragraph", text: rest }] : [];
      sections.push({ heading: label, level: LABEL_LEVEL, blocks: body });
    }
  });
  return sections;
}

/** Among real headings, bold is mostly emphasis: it starts a section only if it is numbered or names a part. */
function boldLabel({ kind, lead }: Block, previous: Block | undefined): string {
  if (kind !== "paragraph" || sizeOf(lead) > LABEL_SIZE) return "";
  const namesPart = previous?.kind !== "heading" && Object.values(HEADING_CUES).some((names) => names(lead));
  return namesPart || /\p{Nd}/u.test(lead) ? lead : "";
}

function anyLabel({ kind, lead, text }: Block, standsAlone: boolean): string {
  if (kind !== "paragraph" && !(kind === "numbered" && (standsAlone || lead === text))) return "";
  if (lead) return sizeOf(lead) <= LABEL_SIZE ? lead : "";
  const [line = "", nextLine = ""] = text.split("\n", 2);
  // The first line of hard-wrapped prose is short and unpunctuated too, but its sentence runs on.
  const runsOn = /^\p{Ll}/u.test(nextLine) || /[:：]$/.test(text);
  return sizeOf(line) <= LABEL_SIZE / 2 + (/^\P{L}/u.test(line) ? 4 : 0) &&
    !SENTENCE_END.test(line) &&
    !runsOn
    ? line
    : "";
}
