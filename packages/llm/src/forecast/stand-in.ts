import { SCRIPTS, type Script, type Size, sizeOf } from "../calls/sample.ts";

/** `bytes` is roughly what the script takes to say as much as one token of English. */
const WRITING: Record<Script, { bytes: number; word: string }> = {
  latin: { bytes: 4, word: "lorem " },
  alphabet: { bytes: 8.5, word: "слово " },
  cjk: { bytes: 3.7, word: "文字。" },
  other: { bytes: 11, word: "शब्द " },
};

/** How much a text says, in tokens of English. Prompts ask for lengths in these, whatever the language. */
export function worthOf(size: Size): number {
  return SCRIPTS.reduce((sum, script) => sum + (size[script] ?? 0) / WRITING[script].bytes, 0);
}

/** Spaces, code and terms are Latin in any language, so another script decides once it says a quarter of a text. */
export function scriptOf(size: Size): Script {
  const worthIn = (script: Script) => worthOf({ [script]: size[script] });
  const [most = "latin"] = SCRIPTS.filter((script) => script !== "latin").sort(
    (a, b) => worthIn(b) - worthIn(a),
  );
  return worthIn(most) > worthOf(size) / 4 ? most : "latin";
}

export function scriptOfText(text: string): Script {
  return scriptOf(sizeOf(text));
}

/** A text that is yet to be written, as far as its size goes. */
export function standIn(script: Script, worth: number): string {
  const { word } = WRITING[script];
  return word.repeat(Math.max(0, Math.round(worth / worthOf(sizeOf(word)))));
}
