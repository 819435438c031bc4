import { visit } from "unist-util-visit";
import { openBoxes } from "./boxes.ts";
import { parseMarkdown } from "./parse-markdown.ts";

const MARK = /(?<!(?<!\\)\\)%%/g;
/** Each comment that holds a backtick costs a reading of the text. After this many, no `%%` counts as code. */
const MOST_READINGS = 20;

export interface Uncommented {
  text: string;
  /** What an author may not have meant, in words that follow the page's name. */
  doubts: string[];
}

/** A text without Obsidian's `%% private comments %%`. A `%%` in code opens none. */
export function withoutComments(markdown: string): string {
  return takeOutComments(markdown).text;
}

/**
 * They are cut from the text and not from its tree, so that no table, link or raw HTML can bring a part of one through.
 * In a whole `page`, as in Obsidian, a comment that opens a line and is never closed runs to the end.
 */
export function takeOutComments(markdown: string, { page = false } = {}): Uncommented {
  let text = markdown;
  const doubts = new Set<string>();
  for (let reading = 1, done = 0; text.includes("%%", done); reading++) {
    const marks = [...text.matchAll(MARK)].map(({ index }) => index);
    const literal = reading > MOST_READINGS ? new Set() : marksInCode(text);
    let [kept, from] = ["", 0];
    let [isSettled, left] = [true, marks.length - literal.size];
    for (const [index, at] of marks.entries()) {
      if (literal.has(index)) continue;
      const odd = left-- % 2 === 1;
      if (at < Math.max(done, from)) continue;
      const isPaired = closes(text, marks.slice(index, index + 3), odd);
      const runsToEnd = !isPaired && page && opensBlock(text, at);
      if (runsToEnd) doubts.add("has a %% comment that is never closed, so all that follows it is left out.");
      else if (!isPaired && /\s/.test(text.charAt(at - 1)) && !isRemainder(text, at))
        doubts.add("has a %% that nothing closes, and is shown with it. If that begins a comment, close it.");
      if (!isPaired && !runsToEnd) continue;

      const end = isPaired ? (marks[index + 1] ?? 0) + 2 : text.length;
      [kept, from] = cut(kept + text.slice(from, at), text, end);
      // What looked like code further on may only have been opened inside this comment.
      isSettled = reading > MOST_READINGS || !/`|~~~|<!--|<(?:pre|code)\b/i.test(text.slice(at, end));
      if (!isSettled) break;
    }
    [text, done] = [kept + text.slice(from), kept.length];
    if (isSettled) break;
  }
  return { text, doubts: [...doubts] };
}

/** Whether the `next` mark ends a comment that opens `at`. If those from there on are `odd`, one of them is astray. */
function closes(text: string, [at = 0, next, third]: number[], odd: boolean): boolean {
  if (next === undefined || (isRemainder(text, at) && isRemainder(text, next))) return false;
  const inOneParagraph = (from: number, to: number) => !/\n[ \t>\r]*\n/.test(text.slice(from, to));
  if (opensBlock(text, at) || inOneParagraph(at, next)) return true;
  // A stray one in a sentence must not pair with the opening of a real comment, which would then be shown.
  const nextOpens = opensLine(text, next)
    ? odd || /^ ?\S/.test(text.slice(next + 2, next + 4))
    : odd && third !== undefined && inOneParagraph(next, third);
  return !nextOpens && !isRemainder(text, at) && !/\d/.test(text.charAt(at - 1));
}

function opensBlock(text: string, at: number): boolean {
  return opensLine(text, at) && /\s/.test(text.charAt(at + 2));
}

/** R's operator, as in "7 %% 2". */
function isRemainder(text: string, at: number): boolean {
  return /^[\w)] %% \d/.test(text.slice(Math.max(0, at - 2), at + 4));
}

function opensLine(text: string, at: number): boolean {
  return /(?:^|\n)[ \t>]*$/.test(text.slice(Math.max(0, at - 100), at));
}

/** The text so far and where it goes on. A comment's own lines go with it, or they would end a table or a list. */
function cut(before: string, text: string, end: number): [kept: string, from: number] {
  const after = /^[ \t\r]*\n/.exec(text.slice(end, end + 100))?.[0];
  if (after && opensLine(before, before.length))
    return [before.slice(0, before.lastIndexOf("\n") + 1), end + after.length];
  // Two spaces at the end of a line would break it.
  return [before, end + (before.endsWith(" ") && text[end] === " " ? 1 : 0)];
}

/** Which of the marks, by their order, are in code or in an HTML comment. */
function marksInCode(text: string): Set<number> {
  let count = 0;
  const numbered = text.replaceAll("\uE000", "\uE001").replace(MARK, () => `\uE000${count++}\uE000`);
  const found = new Set<number>();
  const add = (code: string) => {
    for (const [, index] of code.matchAll(/\uE000(\d+)\uE000/g)) found.add(Number(index));
  };
  visit(parseMarkdown(openBoxes(numbered)), (node, index = 0, parent) => {
    if (node.type === "code" || node.type === "inlineCode") add(node.value);
    if (node.type !== "html") return;
    for (const [code] of node.value.matchAll(/<!--[\s\S]*?(?:-->|$)|<(pre|code)\b[\s\S]*?(?:<\/\1>|$)/gi))
      add(code);
    const [words, closing] = parent?.children.slice(index + 1, index + 3) ?? [];
    if (words?.type === "text" && closing?.type === "html" && /^<\/(?:code|kbd|samp)>/i.test(closing.value))
      add(words.value);
  });
  return found;
}
