const INVISIBLE = /[\u00ad\u200b\u2060\ufeff]|(?!\s)\p{Cc}/gu;
// These scripts put no space between words, so wrapping a line must not add one.
const WRAP_WITHOUT_SPACE =
  /(?<=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}]) *\n *(?=[\p{scx=Han}\p{scx=Hira}\p{scx=Kana}])/gu;

/** One line of NFC text that is the same however its source was spaced or wrapped. Safe to store and digest. */
export function normaliseText(text: string): string {
  return text
    .toWellFormed()
    .replace(INVISIBLE, "")
    .replace(/\r\n?/g, "\n")
    .replace(WRAP_WITHOUT_SPACE, "")
    .replace(/\s+/g, " ")
    .trim()
    .normalize("NFC");
}
