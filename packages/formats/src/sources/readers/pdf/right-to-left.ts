import { runsOf } from "./layout.ts";

export const RIGHT_TO_LEFT = /[\u0590-\u065f\u066e-\u06ef\u06fa-\u08ff]/;
const LEFT_TO_RIGHT = /[\p{L}\p{N}]/u;
const MARK = /^\p{Mn}+$/u;

interface Piece {
  text: string;
  left: number;
  right: number;
  origin: number;
}

/** The letters of each ligature that has a code of its own, such as lam and alef. */
const LIGATURES = new Set(
  Array.from({ length: 0xfefd - 0xfb1d }, (_, at) => String.fromCharCode(0xfb1d + at).normalize("NFKC")),
);

export function readsRightToLeft(text: string): boolean {
  if (!RIGHT_TO_LEFT.test(text)) return false;
  const letters = text.match(/\p{L}/gu) ?? [];
  return letters.filter((letter) => RIGHT_TO_LEFT.test(letter)).length * 3 >= letters.length;
}

/**
 * One row's glyphs as they are seen, from the left, with each ligature and each letter with its marks as one. PDFium
 * reverses such text letter by letter, and so turns "لا" (do not) into "ال" (the).
 */
export function asSeen<T extends Piece>(glyphs: T[]): T[] {
  const whole = runsOf(
    glyphs,
    (last, next) =>
      last.origin === next.origin && RIGHT_TO_LEFT.test(last.text) && RIGHT_TO_LEFT.test(next.text),
  ).flatMap((run) => {
    const [first] = run;
    const letters = run.map(({ text }) => text);
    const text = LIGATURES.has(letters.join("")) ? letters.join("") : letters.reverse().join("");
    const [left, right] = [
      Math.min(...run.map((each) => each.left)),
      Math.max(...run.map((each) => each.right)),
    ];
    return first ? [{ ...first, text, left, right }] : [];
  });
  const letters = whole.filter(({ text }) => !MARK.test(text)).sort((a, b) => a.origin - b.origin);
  for (const mark of whole.filter(({ text }) => MARK.test(text))) {
    const letter = letters.findLast(({ origin }) => origin <= (mark.left + mark.right) / 2) ?? letters[0];
    if (letter) letter.text += mark.text;
  }
  return letters;
}

/** A line that is given as it is seen, in the order that it is read. Numbers and Latin words keep their own direction. */
export function asRead<T extends { text: string }>(seen: T[]): T[] {
  const isBackwards = readsRightToLeft(seen.map(({ text }) => text).join(""));
  const line = isBackwards ? seen.toReversed() : seen;
  // A letter for each glyph: right to left, Latin, a digit, or else its own first character.
  const kinds = line
    .map(({ text }) =>
      RIGHT_TO_LEFT.test(text)
        ? "R"
        : /^\p{N}/u.test(text)
          ? "0"
          : LEFT_TO_RIGHT.test(text)
            ? "L"
            : text.charAt(0),
    )
    .join("");
  const against = isBackwards ? /[L0][^R]*L|L|%?0(?:[.,:/٫-]?0)*/g : /R(?:[^L]*R)?/g;
  const read = [...line];
  for (const { index, 0: run } of kinds.matchAll(against)) {
    const turned = line.slice(index, index + run.length);
    read.splice(index, run.length, ...(isBackwards ? turned.reverse() : asRead(turned)));
  }
  return isBackwards ? withBracketsRighted(read) : read;
}

const MIRRORED: Record<string, string> = { "(": ")", ")": "(", "[": "]", "]": "[" };

/** Some programs give the bracket that is meant and others the one that is seen, so a pair is judged by whether it opens first. */
function withBracketsRighted<T extends { text: string }>(read: T[]): T[] {
  const brackets = read.map(({ text }) => (MIRRORED[text] ? text : "")).join("");
  if (!/^[)\]].*[([]$/.test(brackets)) return read;
  return read.map((piece) => ({ ...piece, text: MIRRORED[piece.text] ?? piece.text }));
}
