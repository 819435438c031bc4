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
  let open: Block | undefined;
  for (const { value, added, removed } of changes) {
    // Any two paragraphs share the blank line after them, which must not pair them up.
    if (!added && !removed && (!open || value.trim() !== "")) {
      blocks.push({ before: value, after: value });
      open = undefined;
      continue;
    }
    if (!open) {
      open = { before: "", after: "" };
      blocks.push(open);
    }
    if (!added) open.before += value;
    if (!removed) open.after += value;
  }
  return blocks;
}

function tidy(text: string): string {
  return text.trim() === "" ? "" : `${text.replace(/\r\n?/g, "\n").trimEnd()}\n`;
}
