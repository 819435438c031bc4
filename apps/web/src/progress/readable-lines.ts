/** Half-written Markdown as lines of plain text. Rendering it properly would reflow at every word. */
export function readableLines(markdown: string): { at: number; words: string; heading: boolean }[] {
  return Array.from(markdown.matchAll(/\S.*/g), ({ 0: line, index }) => ({
    at: index,
    words: line
      .replace(/^(?:#+|>) */, "")
      .replace(/^[-*] (?:\[.\] )?/, "• ")
      .replace(/\*\*|`/g, ""),
    heading: line.startsWith("#"),
  }));
}
