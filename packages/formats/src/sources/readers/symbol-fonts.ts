import type { Reading } from "./reading.ts";

// In these fonts a letter stands for another sign: the "m" of "5 mg" in Symbol is shown as "μ".

function from(first: number, signs: string): [number, string][] {
  return [...signs].map((sign, index) => [first + index, sign]);
}

const SYMBOL = new Map([
  ...from(
    0x20,
    " !∀#∃%&∋()∗+,−./0123456789:;<=>?≅ΑΒΧΔΕΦΓΗΙϑΚΛΜΝΟΠΘΡΣΤΥςΩΞΨΖ[∴]⊥_‾αβχδεφγηιϕκλμνοπθρστυϖωξψζ{|}∼",
  ),
  ...from(0xa0, "€ϒ′≤⁄∞ƒ♣♦♥♠↔←↑→↓°±″≥×∝∂•÷≠≡≈…⏐⎯↵ℵℑℜ℘⊗⊕∅∩∪⊃⊇⊄⊂⊆∈∉∠∇®©™∏√⋅¬∧∨⇔⇐⇑⇒⇓◊⟨®©™∑"),
]);
const WINGDINGS = new Map([
  ...from(0x20, " "),
  ...from(0x4a, "☺😐☹"),
  ...from(0x6c, "●❍■□"),
  ...from(0xa7, "▪☐"),
  ...from(0xdf, "←→↑↓"),
  ...from(0xe7, "←→↑↓"),
  ...from(0xef, "⇦⇨⇧⇩⬄"),
  ...from(0xfb, "✗✓☒☑"),
]);

/** Programs write such a font's codes either as they are, or raised into this private range. */
export const RAISED_CODES = /[\uf020-\uf0ff]/g;

/** The signs that a text in this font shows. */
export function asShown(words: string, font: string | undefined, reading: Reading): string {
  if (!font || !/^(?:symbol$|w(?:ing|eb)dings)/i.test(font)) return words;
  const signs = { symbol: SYMBOL, wingdings: WINGDINGS }[font.toLowerCase()];
  return words.replace(/[ -\xff\uf020-\uf0ff]/g, (code) => {
    const sign = signs?.get(code.charCodeAt(0) & 0xff);
    if (sign === undefined)
      reading.lose(`Some signs in the font ${font} could not be read, and are shown as \ufffd`);
    return sign ?? "\ufffd";
  });
}
