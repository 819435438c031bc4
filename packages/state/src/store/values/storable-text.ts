/**
 * The one rule for text: NUL and unpaired surrogates, which neither Postgres nor UTF-8 can hold,
 * become U+FFFD. Everything else is kept exactly.
 */
export function storableText(text: string): string {
  return text.toWellFormed().replaceAll("\0", "\uFFFD");
}

/** Splits off a trailing high surrogate: its other half may be in the next chunk of a stream. */
export function splitAtWholeCharacter(text: string): [whole: string, rest: string] {
  return /[\uD800-\uDBFF]/.test(text.slice(-1)) ? [text.slice(0, -1), text.slice(-1)] : [text, ""];
}
