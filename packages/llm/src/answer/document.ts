import { linesOf } from "./fences.ts";
import { isGreeting, isSignOff } from "./remarks.ts";

/** Finds a Markdown document among the remarks and the code fence that a model puts around it. */

export interface DocumentForm {
  /** It was asked to begin with a # heading, so whatever comes before one is not part of it. */
  headed: boolean;
  /** That heading's words, where they were given. */
  title?: string | undefined;
}

const LONGEST_REMARK = 400;

const RULE = /^\s*(?:-{3,}|\*{3,}|_{3,})$/;
const MARKDOWN_FENCE = /^\s*(?:`{3,}|~{3,})\s*(?:markdown|md|gfm)$/i;
const BARE_FENCE = /^\s*(?:`{3,}|~{3,})$/;

/** Where the document begins, in a text that may have broken off anywhere. */
export function startOfDocument(text: string, form: DocumentForm): number {
  if (/^\s*# /.test(text)) return 0;
  return (form.headed ? startOfTitle(text, form.title) : undefined) ?? afterGreeting(text);
}

function startOfTitle(text: string, title: string | undefined): number | undefined {
  const lines = linesOf(text);
  const titles = lines.filter((line) => line.text.startsWith("# "));
  const asked = title && titles.find((line) => lettersOf(line.text) === lettersOf(title));
  const [first] = titles;
  if (!first) return undefined;
  const hasSections = (end: number) => /^#{2,6} /m.test(text.slice(0, end));
  // Reasoning may sketch sections, and is long. A document that has begun does not come to its title later.
  if (asked && (!hasSections(asked.at) || /^## /m.test(text.slice(asked.at)))) return asked.at;
  if (first.at > LONGEST_REMARK || hasSections(first.at)) return undefined;

  if (first.role === "prose") {
    const isOnlyTitle = titles.filter(({ role }) => role === "prose").length === 1;
    return isOnlyTitle ? first.at : undefined;
  }
  // In a fence, it is either the title of a wrapped document or a comment in a script.
  const fence = lines.findLast(({ role, at }) => role === "opens" && at < first.at)?.text ?? "";
  const inside = text.slice(first.at, lines.find(({ role, at }) => role === "closes" && at > first.at)?.at);
  return MARKDOWN_FENCE.test(fence) || (BARE_FENCE.test(fence) && /^## /m.test(inside))
    ? first.at
    : undefined;
}

function afterGreeting(text: string): number {
  let isWrapped = false;
  for (const { text: line, at } of linesOf(text.slice(0, 2 * LONGEST_REMARK))) {
    if (line === "") continue;
    const isWrapping: boolean =
      MARKDOWN_FENCE.test(line) ||
      (line.length <= LONGEST_REMARK && isGreeting(line)) ||
      (isWrapped && RULE.test(line));
    if (!isWrapping) return isWrapped ? at : 0;
    isWrapped = true;
  }
  return isWrapped ? text.length : 0;
}

function lettersOf(text: string): string {
  return text.toLowerCase().replace(/[^\p{L}\p{N}]+/gu, "");
}

/** How a model set a document off from its own words, which it then does again after it. */
export interface Frame {
  fenced: boolean;
  ruled: boolean;
}

export function frameIn(opening: string): Frame {
  const lines = opening.trimEnd().split("\n");
  return {
    fenced: lines.some((line) => MARKDOWN_FENCE.test(line.trimEnd()) || BARE_FENCE.test(line.trimEnd())),
    ruled: RULE.test(lines.at(-1) ?? ""),
  };
}

/** A whole document, whose opening has been taken off, without what follows it. */
export function withoutClosing(document: string, { fenced, ruled }: Frame): string {
  const lines = linesOf(document);
  // With the outer fence's first line gone, its last opens a block that nothing closes.
  const fence = lines.findLast(({ role }) => role === "opens" || role === "closes");
  const closesFrame = fenced && fence?.role === "opens" && BARE_FENCE.test(fence.text);
  const rule = ruled ? lines.findLast(({ role, text }) => role === "prose" && RULE.test(text)) : undefined;
  const edge = closesFrame ? fence : rule;
  const after = edge ? document.slice(edge.at + edge.text.length).trim() : "";
  const isRemark = closesFrame ? !/^#{1,6} /m.test(after) : /^(\p{L}[^\n]*)?$/u.test(after);

  let end = edge && isRemark && after.length <= 2 * LONGEST_REMARK ? edge.at : document.length;
  const paragraphs = lines.filter(
    ({ role, text, at }, index) =>
      role === "prose" && text !== "" && at < end && lines[index - 1]?.text === "",
  );
  for (const { at } of paragraphs.reverse()) {
    const paragraph = document.slice(at, end);
    const before = document.slice(0, at).trimEnd();
    // What a lesson tells its student to say or to write can be worded like a remark to us.
    const isIntroduced =
      /[:：]\W{0,3}$/.test(before.slice(-4)) || /^#{1,6} /.test(before.slice(before.lastIndexOf("\n") + 1));
    const isRuleBeforeRemark = end < document.length && RULE.test(paragraph.trimEnd());
    if (isRuleBeforeRemark || (paragraph.length <= LONGEST_REMARK && !isIntroduced && isSignOff(paragraph)))
      end = at;
    // A list of offers may follow the remark.
    else if (!/^[-*] /.test(paragraph) || paragraph.length > LONGEST_REMARK) break;
  }
  return end === document.length ? document : `${document.slice(0, end).trimEnd()}\n`;
}

/** The length of a fence, and of a remark before it, with which a continuation opens anew. */
export function reopenedFenceLength(reply: string, anchor: string): number {
  const [whole = "", fence = ""] =
    /^\s*(?:[^\n]{0,160}:\s*\n)?\s*([`~]{3,}[a-z]*)[ \t]*\r?\n/i.exec(reply) ?? [];
  // The text itself may have broken off just before a fence.
  if (!whole || reply.trimStart().startsWith(anchor.trimEnd())) return 0;
  return MARKDOWN_FENCE.test(fence) || reply.startsWith(anchor.trimEnd(), whole.length) ? whole.length : 0;
}
