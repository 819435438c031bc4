import { findHeadings } from "../markdown/find-headings.ts";

/**
 * Ways to write a text inside a section, most faithful first: as it is; with its headings in bold, where they
 * would start another section; with its fences and comments escaped too, where they would swallow what follows.
 * Every one keeps all the words.
 */
export function sectionForms(written: string): string[] {
  const text = written
    .replace(/\r\n?/g, "\n")
    .replace(/^(?:[ \t*_-]*\n)+/, "")
    .split("\n");
  const whole = text
    .slice(0, text.findLastIndex((line) => /[^\s*_-]/.test(line)) + 1)
    .join("\n")
    .trimEnd();
  const escaped = whole
    .replace(/<!--/g, "&lt;!--")
    .replace(/-->/g, "--&gt;")
    .replace(/^([ \t]*)(```|~~~)/gm, "$1\\$2");
  const plain = headingsInBold(escaped);
  // In a brief without Markdown headings, even a line in bold or capitals starts a section, unless fenced.
  const fenced = `~~~\n${plain}\n~~~`;
  return [...new Set([whole, headingsInBold(whole), plain, fenced])].filter(isClosed);
}

function headingsInBold(text: string): string {
  const lines = text.split("\n");
  for (const { text: heading, start, end } of findHeadings(text).reverse()) {
    lines.splice(start, end - start, heading ? `**${heading}**` : "");
  }
  return lines.join("\n");
}

function isClosed(text: string): boolean {
  const endsFence = findHeadings(`${text}\n\n# End`).at(-1)?.start === text.split("\n").length + 1;
  return endsFence && text.lastIndexOf("<!--") <= text.lastIndexOf("-->");
}
