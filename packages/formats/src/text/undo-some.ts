import { isDeepStrictEqual } from "node:util";
import { diffLines } from "diff";

interface Stretch {
  before: string;
  now: string;
}

/** Each edit is tried on its own, which reads the whole text once more. */
const MOST_CHARACTERS_READ = 2_000_000;
const MOST_LINES_EDITED = 2_000;

/**
 * Undoes those edits from `before` to `now` that bear on `meaning`, and any that `followsThem`. The other edits stay.
 * Where the two kinds cannot be told apart, all are undone.
 */
export function undoSome(
  before: string,
  now: string,
  meaning: (text: string) => unknown,
  followsThem: (lines: string) => boolean = () => false,
): string {
  const [was, is] = [meaning(before), meaning(now)];
  if (isDeepStrictEqual(was, is)) return now;
  const stretches = stretchesOf(before, now);
  const edits = stretches.filter((each) => each.before !== each.now);
  if (edits.length * now.length > MOST_CHARACTERS_READ) return before;

  const undoing = (undone: Stretch[]) =>
    stretches.map((each) => (undone.includes(each) ? each.before : each.now)).join("");
  const text = undoing(
    edits.filter(
      (edit) => followsThem(edit.before + edit.now) || !isDeepStrictEqual(meaning(undoing([edit])), is),
    ),
  );
  return isDeepStrictEqual(meaning(text), was) ? text : before;
}

/** The lines that differ, each marked "-" if it goes and "+" if it comes. */
export function editedLines(before: string, now: string): string[] {
  const marked = (mark: string, text: string) => (text.match(/.+/g) ?? []).map((line) => `${mark} ${line}`);
  return stretchesOf(before, now)
    .filter((each) => each.before !== each.now)
    .flatMap((each) => [...marked("-", each.before), ...marked("+", each.now)]);
}

/** The two texts in step: lines that they share, and lines that were edited. As many lines for as many are each an edit. */
function stretchesOf(before: string, now: string): Stretch[] {
  const changes = diffLines(before, now, { maxEditLength: MOST_LINES_EDITED });
  if (!changes) return [{ before, now }];
  const stretches: Stretch[] = [];
  for (const [index, { value, added, removed }] of changes.entries()) {
    const replaced = added && changes[index - 1]?.removed ? stretches.pop() : undefined;
    const stretch = { before: added ? (replaced?.before ?? "") : value, now: removed ? "" : value };
    const [olds, news] = [stretch.before.split(/(?<=\n)/), stretch.now.split(/(?<=\n)/)];
    if (!replaced || olds.length !== news.length) stretches.push(stretch);
    else stretches.push(...olds.map((line, at) => ({ before: line, now: news[at] ?? "" })));
  }
  return stretches;
}
