// By pattern, for where parsing would be too slow, or where the text has to stay as it was written.

/**
 * A fenced block of code, in a list or a quotation too. It ends at a bare fence that is at least as long as its own,
 * or else with the text. It is a part for larger patterns, which need the flag `m`, and it has one group.
 */
export const FENCED_CODE =
  /^[ \t>*+\d.)-]*(?<fence>`{3,}(?!.*`)|~{3,}(?!~))[\s\S]*?(?:^[ \t>]*\k<fence>[`~]*[ \t]*$|(?![\s\S]))/;

/** A block of code, or code within a line. */
export const CODE = new RegExp(`${FENCED_CODE.source}|(?<!\\\\)\`[^\`\\n]+\``, "gm");

const BLOCKS = new RegExp(FENCED_CODE, "gm");

/** The text with every line of a block of code left empty, so that the others keep their numbers. */
export function blankCode(text: string, blocks = BLOCKS): string {
  return text.replace(blocks, (block) => block.replace(/[^\n]+/g, ""));
}

export function endsInCode(text: string): boolean {
  return !blankCode(`${text}\nafter`).endsWith("after");
}
