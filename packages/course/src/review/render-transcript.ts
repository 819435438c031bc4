import { paragraphs } from "../prompts/delimit.ts";
import { escapeMarkdown } from "../text/escape-markdown.ts";
import type { Review } from "./editor.ts";

const MARK = /^\uFEFF?<!-- dogear:transcript ([\da-f]+) -->/;

/**
 * A transcript's first line tells it from a person's own transcripts, which are sources, and gives the digest
 * of the lesson's text. Undefined for any other file.
 */
export function reviewedTextIn(bytes: Uint8Array): string | undefined {
  return MARK.exec(Buffer.from(bytes.subarray(0, 128)).toString())?.[1];
}

/** It holds no time and no number of a lesson, so it is the same after any resume or renumbering. */
export function renderTranscript(
  title: string,
  { cast, rounds, verdict }: Review,
  lessonText: string,
): string {
  const { words, students, opening } = cast;
  const speech = (speaker: string, text: string) => `**${escapeMarkdown(speaker)}**\n\n${quoted(text)}`;
  return `${paragraphs(
    `<!-- dogear:transcript ${lessonText} -->`,
    `# ${escapeMarkdown(`${words.panel}: ${title}`)}`,
    students
      .map(({ role, concern }) => `- **${escapeMarkdown(role)}**: ${escapeMarkdown(concern)}`)
      .join("\n"),
    quoted(opening),
    ...rounds.flatMap((round, index) => [
      `## ${escapeMarkdown(words.round)} ${index + 1}`,
      ...round.flatMap(({ role, question, answer }) => [
        speech(role, question),
        speech(words.author, answer),
      ]),
    ]),
    `## ${escapeMarkdown(words.check)}`,
    escapeMarkdown(verdict),
  )}\n`;
}

/** Inside a quotation a speaker keeps its lists and code, and cannot open a round or pass for another speaker. */
function quoted(text: string): string {
  return text
    .split(/\r\n?|\n/)
    .map((line) => `> ${line}`.trimEnd())
    .join("\n");
}
