import { diffLines } from "diff";

/** A run of lines. Where the two texts agree, `before` and `after` are the same. */
export interface Block {
  before: string;
  after: string;
}

/** Two unrelated books would otherwise freeze the page. Past this, one is shown as replacing the other. */
const PATIENCE_MS = 500;

export function diffBlocks(before: string, after: string): Block[] {
  const whole = { before: tidy(before), after: tidy(after) };
  const changes = diffLines(whole.before, whole.after, { timeout: PATIENCE_MS });
  if (!changes) return [whole];

  const blocks: Block[] = [];
  for (const { value, added, removed } of changes) {
    const last = blocks.at(-1);
    if (added && last?.after === "") last.after = value;
    else blocks.push({ before: added ? "" : value, after: removed ? "" : value });
  }
  return blocks;
}

function tidy(text: string): string {
  return text.trim() === "" ? "" : `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`;
}
