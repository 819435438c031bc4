const UNDECOMPOSED: Record<string, string> = {
  ß: "ss",
  æ: "ae",
  œ: "oe",
  ø: "o",
  ł: "l",
  đ: "d",
  ð: "d",
  þ: "th",
  ı: "i",
};

/** Lower case without Latin accents. Other scripts keep their marks, which there tell letters apart. */
export function fold(text: string): string {
  if (!/\P{ASCII}/u.test(text)) return text.toLowerCase();
  return text
    .normalize("NFKD")
    .toLowerCase()
    .replace(/(?<=[\p{sc=Latin}\d])\p{M}+|\p{Variation_Selector}/gu, "")
    .replace(/[ßæœøłđðþı]/g, (letter) => UNDECOMPOSED[letter] ?? letter)
    .normalize("NFC");
}

/** The folded words of a text, without punctuation or emoji. */
export function wordsOf(text: string): string[] {
  return fold(text).match(/[\p{L}\p{N}][\p{L}\p{N}\p{M}]*/gu) ?? [];
}

/** A vocabulary, written as folded words with spaces between them. */
export function wordSet(...lines: string[]): ReadonlySet<string> {
  return new Set(lines.flatMap((line) => line.trim().split(/\s+/)).map(fold));
}

const MAX_BYTES = 80;
const WINDOWS_DEVICE = /^(con|prn|aux|nul|com\d|lpt\d)$/;

/** Letters, digits and hyphens, in any script: never empty, at most 80 bytes, and a legal name on every OS. */
export function slugify(text: string): string {
  const whole = wordsOf(text.replace(/['’ʼ]/g, "")).join("-");
  const { read } = new TextEncoder().encodeInto(whole, new Uint8Array(MAX_BYTES));
  const slug = whole.slice(0, read).replace(/-$/, "");
  if (slug === "") return "untitled";
  return WINDOWS_DEVICE.test(slug) ? `${slug}-1` : slug;
}
