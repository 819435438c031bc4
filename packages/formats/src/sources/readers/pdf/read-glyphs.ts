import type { Reading } from "../reading.ts";
import { asShown } from "../symbol-fonts.ts";
import { type Turn, upright, uprightBox } from "./layout.ts";
import type { Font, Glyph, Style } from "./make-lines.ts";
import type { Pdfium } from "./pdfium.ts";
import { type Drawn, isText } from "./read-objects.ts";

/** PDFium's stand-in for a hyphen at the end of a line. */
const LINE_END_HYPHEN = 2;
const FIXED_PITCH = 1;
const BOLD = /bold|black|heavy|demi|-medi$|^(?:cm|sf|ec)(?:ss)?bx|^cmb\d/i;
const MONOSPACED = /mono(?!type)|courier|consol|menlo|typewriter|nimbusmon|^(?:cm|sf|ec|tx)(?:s?l?|i)tt/i;
const MATH = /^cmex|^(?:lm)?mathex|math(?!italic|symbols)|^mtex|^[tp]xex/i;

const SIGN = /[\d+−-]/;

export const UNREADABLE = "\ufffd";

/** The page's characters in the order that they are drawn, each placed as if its own text were upright. */
export function glyphsOf(pdfium: Pdfium, page: number, objects: Drawn[], reading: Reading): Glyph[] {
  const { api, direct, out, float, double } = pdfium;
  const text = api.FPDFText_LoadPage(page);
  const drawn = new Map(objects.filter(isText).map((each) => [each.object, each]));
  const styles = new Map<number, Style>();
  const fonts = new Map<number, Font>();
  const glyphs: Glyph[] = [];
  let after: Glyph["after"];
  let rise = 0;

  for (let index = 0, count = api.FPDFText_CountChars(text); index < count; index++) {
    const code = direct.FPDFText_GetUnicode(text, index);
    if (code <= 32 && direct.FPDFText_IsGenerated(text, index) === 1) {
      after = code === 32 ? "space" : "break";
      continue;
    }
    const object = direct.FPDFText_GetTextObject(text, index);
    let style = styles.get(object);
    const opens = !style;
    if (!style) {
      const handle = api.FPDFTextObj_GetFont(object);
      const font = fonts.get(handle) ?? fontOf(pdfium, handle);
      fonts.set(handle, font);
      const { order = 0, tag, artifact = false } = drawn.get(object) ?? {};
      const { size, turn, slanted } = sizeAndTurn(pdfium, text, index);
      style = { font, size, turn, slanted, order, tag, artifact };
      styles.set(object, style);
    }
    direct.FPDFText_GetLooseCharBox(text, index, out);
    direct.FPDFText_GetCharOrigin(text, index, out + 16, out + 24);
    const { left, right } = uprightBox(style.turn, float(0), float(1), float(2), float(3));
    const [origin, baseline] = upright(style.turn, double(2), double(3));
    const character = characterOf(code, direct.FPDFText_HasUnicodeMapError(text, index) === 1, style);
    // Asking about every letter would slow each page, and a raised word is drawn by itself.
    const mayBeScript = SIGN.test(character) || ((opens || rise !== 0) && /[a-z]/i.test(character));
    rise =
      mayBeScript && style.turn === 0 ? riseOfInk(pdfium, text, index, character, baseline, style.size) : 0;
    glyphs.push({
      text: code >= 0xf020 && code <= 0xf0ff ? asShown(character, style.font.name, reading) : character,
      left,
      right,
      origin,
      baseline: baseline - rise,
      style: rise === 0 ? style : { ...style, size: 0.7 * style.size },
      after,
    });
    after = undefined;
  }
  api.FPDFText_ClosePage(text);
  return glyphs;
}

/** A font may have glyphs of its own for powers and indices, which stand on the baseline and say that they are plain. */
function riseOfInk(
  { direct, out, double }: Pdfium,
  text: number,
  index: number,
  character: string,
  baseline: number,
  size: number,
): number {
  direct.FPDFText_GetCharBox(text, index, out, out + 8, out + 16, out + 24);
  const [bottom, top] = [(double(2) + baseline) / size, (double(3) + baseline) / size];
  if (bottom > (/[−-]/.test(character) ? 0.42 : 0.25)) return 0.3 * size;
  return bottom < -0.05 && top < 0.36 ? -0.15 * size : 0;
}

function fontOf(pdfium: Pdfium, font: number): Font {
  const { api } = pdfium;
  const name = pdfium
    .text("utf8", (...to) => api.FPDFFont_GetBaseFontName(font, ...to))
    .replace(/^[A-Z]{6}\+/, "");
  // Fonts for Chinese and Japanese have a fixed pitch too, and are not used for code.
  const hasFixedPitch = (api.FPDFFont_GetFlags(font) & FIXED_PITCH) > 0 && /code|term|fixed/i.test(name);
  return {
    bold: BOLD.test(name),
    monospaced: hasFixedPitch || MONOSPACED.test(name),
    math: MATH.test(name),
    name: name.replace(/MT$|-Regular$/, ""),
  };
}

function sizeAndTurn(
  { api, direct, out, float, double }: Pdfium,
  text: number,
  index: number,
): Pick<Style, "size" | "turn" | "slanted"> {
  direct.FPDFText_GetMatrix(text, index, out);
  const nominal = api.FPDFText_GetFontSize(text, index);
  const size = Math.abs(nominal) * Math.hypot(float(2), float(3));
  const angle = Math.atan2(float(1), float(0)) + (nominal < 0 ? Math.PI : 0);
  // A scan that was fed in askew is not slanted. A watermark is.
  const slanted = Math.abs(Math.sin(2 * angle)) > 0.3;
  let turn = (Math.round(angle / (Math.PI / 2)) + 4) % 4;

  // In vertical writing the glyphs stand upright, and each is below the last.
  const isFollowed =
    direct.FPDFText_GetTextObject(text, index + 1) === direct.FPDFText_GetTextObject(text, index);
  if (turn === 0 && isFollowed) {
    direct.FPDFText_GetCharOrigin(text, index, out, out + 8);
    direct.FPDFText_GetCharOrigin(text, index + 1, out + 16, out + 24);
    if (double(1) - double(3) > size / 2 && Math.abs(double(0) - double(2)) < size / 2) turn = 3;
  }
  // A font of bitmaps may claim any size.
  direct.FPDFText_GetLooseCharBox(text, index, out);
  return { size: size >= 2 ? size : Math.max(2, Math.abs(float(1) - float(3))), turn: turn as Turn, slanted };
}

function characterOf(code: number, isUnmapped: boolean, { font }: Style): string {
  if (code === LINE_END_HYPHEN && !isUnmapped) return "-";
  // Without a map, the code is only the glyph's number in its font. In TeX's fonts of bitmaps that is ASCII.
  if (isUnmapped && !(font.name === "" && code >= 32 && code < 127)) return UNREADABLE;
  if (code === 9 || code === 10 || code === 13 || code === 0xa0) return " ";
  if (code < 32 || code > 0x10ffff) return UNREADABLE;
  const character = String.fromCodePoint(code);
  // Ligatures, the shaped forms of Arabic, and the radicals that some fonts give for Chinese characters.
  const isVariant =
    (code >= 0xfb00 && code <= 0xfdff) ||
    (code >= 0xfe70 && code <= 0xfefc) ||
    (code >= 0x2f00 && code <= 0x2fd5);
  return isVariant ? character.normalize("NFKC") : character;
}
