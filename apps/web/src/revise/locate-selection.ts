/** What is in the Markdown and is not on the page: where links lead, tags, the numbers of a list, a fence's language. */
const UNSEEN =
  /\]\([^)\n]*\)|!\[[^\]\n]*(?=\])|<!--[\s\S]*?-->|%%[\s\S]*?%%|!\[\[[^\]\n]*|\[\[[^\]|\n]*\||\[![\w-]+\]|^[ \t>]*\d+[.)](?= )|^[ \t>]*(?:```|~~~).*$/gm;
const LETTER = /[\p{L}\p{N}\p{M}]/gu;
/** Enough letters to tell where a long selection begins or ends. */
const END = 24;

/**
 * Finds what a person has selected on the page in the Markdown that it was made from. The two have the same letters,
 * and little else. `share` is how far down the page it begins, which tells one passage from another like it.
 */
export function locateSelection(
  markdown: string,
  selected: string,
  share: number,
): { text: string; at: number } | "lost" {
  const seen = markdown.replace(UNSEEN, (unseen) => " ".repeat(unseen.length));
  const offsets = Array.from(seen.matchAll(LETTER)).flatMap(({ 0: letter, index }) =>
    Array.from({ length: letter.length }, (_, unit) => index + unit),
  );
  const letters = offsets.map((offset) => seen[offset]).join("");
  const wanted = selected.match(LETTER)?.join("") ?? "";
  if (wanted === "") return "lost";

  const nearest = (part: string, to: number, after = 0) => {
    let best = -1;
    for (let at = letters.indexOf(part, after); at >= 0; at = letters.indexOf(part, at + 1))
      if (best < 0 || Math.abs(at - to) < Math.abs(best - to)) best = at;
    return best;
  };
  // A formula or a diagram reads differently on the page, so a selection that has one is found by its two ends.
  const whole = nearest(wanted, share * letters.length);
  const first = whole >= 0 ? whole : nearest(wanted.slice(0, END), share * letters.length);
  const tail =
    whole >= 0
      ? whole + wanted.length - END
      : nearest(wanted.slice(-END), first + wanted.length - END, first);
  const [from, last] = [offsets[first], offsets[tail + END - 1]];
  if (from === undefined || last === undefined || (whole < 0 && tail < 0)) return "lost";

  // The marks around the words go with them, so that an edit can neither strand a "**" nor leave a full stop behind.
  const lineStart = markdown.lastIndexOf("\n", from) + 1;
  const opening = /[^\p{L}\p{N}\p{M}\s]*$/u.exec(markdown.slice(lineStart, from))?.[0] ?? "";
  const closing = /^(?:\]\([^)\n]*\)|[^\p{L}\p{N}\p{M}\s])*/u.exec(markdown.slice(last + 1))?.[0] ?? "";
  const at = from - opening.length;
  return { text: markdown.slice(at, last + 1 + closing.length), at };
}
