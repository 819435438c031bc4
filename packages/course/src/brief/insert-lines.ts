import { splitFrontMatter } from "../text/front-matter.ts";

/** New lines, to go in before the line numbered `at`. */
export interface Insertion {
  at: number;
  text: string;
}

export function layOut(brief: string): { lines: string[]; body: string; bodyStart: number } {
  const text = brief.replace(/^\ufeff/, "").replace(/\r\n?/g, "\n");
  const linesOf = (part: string) => (part === "" ? [] : part.replace(/\n$/, "").split("\n"));
  const { body } = splitFrontMatter(text);
  const lines = linesOf(text);
  return { lines, body, bodyStart: lines.length - linesOf(body).length };
}

/** Keeps the byte order mark first, and writes the line ends that the person's file has. */
export function insert(brief: string, { at, text }: Insertion): string {
  const mark = brief.startsWith("\ufeff") ? "\ufeff" : "";
  const lineEnd = /\r\n|\r|\n/.exec(brief)?.[0] ?? "\n";
  const lines = brief.slice(mark.length).split(/(?<=\n|\r(?!\n))/);
  const head = lines.slice(0, at).join("");
  const added = `${/[^\r\n]$/.test(head) ? "\n" : ""}${text}\n`.replaceAll("\n", lineEnd);
  return mark + head + added + lines.slice(at).join("");
}
