const BLANK =
  /_{3,}|\{\{[^{}]*\}\}|\{[\w ]+\}|\[[^[\]]{2,}\](?![([])|<[^<>/@]+>|\b(?:TODO|TBD)\b|^(?:\.{3}|…)$/g;
const EMPTY_BOX = /\[ ?\]|☐/;
const TICKED_BOX = /\[[xX✓✔]\]|[☑☒]/;
const LAYOUT = /^(?:#{1,6}\s.*|(?:```|~~~).*|[\s|:=*+>-]*|\d+[.)])$/;
const INSTRUCTION =
  /^(?:>|\(.*\)$|\*[^*]+\*$|_[^_]+_$|\*\*[^*]+\*\*$)|\bstatus\b\W*:|^\W*(?:ex|e\.g|exemplo|example)\W*:/i;

/** Whether text is only a form: labels, blanks and empty boxes, with no answer. When in doubt, it is filled. */
export function isUnfilled(text: string): boolean {
  const lines = text.split("\n").map((line) => line.trim());
  const isTableHead = (index: number) => /^\|[\s|:-]*-[\s|:-]*$/.test(lines[index + 1] ?? "");
  const content = lines.filter((line, index) => !LAYOUT.test(line) && !isTableHead(index));
  if (content.length === 0) return true;
  return content.some(isOpenField) && content.every((line) => isOpenField(line) || isPrompt(line));
}

function isOpenField(line: string): boolean {
  if (TICKED_BOX.test(line)) return false;
  if (EMPTY_BOX.test(line)) return true;
  const bare = line.replace(/^(?:[-*+>]|\d+[.)])\s+/, "");
  const rest = bare.replace(BLANK, "");
  if (/[:?][\s*_"|]*$/.test(rest)) return rest !== bare || !rest.includes("?");
  // A unit may follow a blank, as in "Age: ___ years"; an answer may not come before it.
  return (
    /^(?:[^:]*:)?[^\p{L}\d]*(?:\p{Lu}?\$ *)?___/u.test(bare) || (rest !== bare && !/[\p{L}\d]/u.test(rest))
  );
}

function isPrompt(line: string): boolean {
  return !TICKED_BOX.test(line) && (INSTRUCTION.test(line) || /\?[\s*_]*$/.test(line));
}
