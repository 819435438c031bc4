import { LRUCache } from "lru-cache";

const LETTERS_PER_WORD = 4.4;

/** What one character of a denser script says, in Latin letters beyond its own one. */
const DENSE_SCRIPTS: [RegExp, number][] = [
  [/\p{sc=Han}/gu, 2],
  [/\p{sc=Hangul}|\p{sc=Ethiopic}/gu, 1.2],
  [/\p{sc=Hiragana}|\p{sc=Katakana}/gu, 0.3],
  [/\p{sc=Arabic}|\p{sc=Hebrew}/gu, 0.3],
];

/** Anything but Latin, Greek, Cyrillic, punctuation, arrows and box drawing. */
const BEYOND_ALPHABETS = /[\u0530-\u1dff\u2c00-\uffff]/;

// The segmenter's cost grows with the square of its input, so it is given a piece at a time.
const PIECE = /.{1,2000}/gsu;
const segmenter = new Intl.Segmenter("en", { granularity: "sentence" });
/** It is a third of a lesson's check, and several criteria ask about the same paragraphs. */
const sentences = new LRUCache<string, string[]>({
  max: 500,
  memoMethod: (piece) => Array.from(segmenter.segment(piece), ({ segment }) => segment.trim()),
});

const QUESTION_MARK = /[?？؟՞፧⁇⁈⁉‽\u037e]/u;
const GREEK_QUESTION = /\p{sc=Greek}{3}\s?;/u;
// Japanese and Thai ask with a particle or a question word, and often no mark.
const UNMARKED_QUESTION =
  /か[。」]*$|(?:ไหม|หรือไม่|หรือเปล่า|อย่างไร|อะไร|เท่าไร|ไหน|บ้าง)(?:ครับ|คะ)?$|^(?:ทำไม|เพราะเหตุใด)/u;

/** Length in English words' worth. Counting words would short-change Finnish, and counting letters Chinese. */
export function sizeOf(text: string): number {
  // Most text has no letter past these blocks, and five passes that match each letter singly were much of a check.
  if (!BEYOND_ALPHABETS.test(text))
    return text.replace(/[^\p{L}\p{M}\p{N}]+/gu, "").length / LETTERS_PER_WORD;
  const count = (pattern: RegExp) => text.match(pattern)?.length ?? 0;
  const extra = DENSE_SCRIPTS.reduce((sum, [script, weight]) => sum + count(script) * weight, 0);
  return (count(/[\p{L}\p{M}\p{N}]/gu) + extra) / LETTERS_PER_WORD;
}

/** Each sentence once, so that repeating one earns nothing. */
export function distinctSentences(texts: string[]): string[] {
  const pieces = texts.flatMap((text) => text.match(PIECE) ?? []);
  return [...new Set(pieces.flatMap((piece) => sentences.memo(piece)))];
}

export function isQuestion(sentence: string): boolean {
  return [QUESTION_MARK, GREEK_QUESTION, UNMARKED_QUESTION].some((pattern) => pattern.test(sentence));
}
