import fc from "fast-check";
import iconv from "iconv-lite";
import { expect, test } from "vitest";
import { decodeFile, decodeText } from "../src/text/decode-text.ts";
import { blankCode, endsInCode } from "../src/text/fenced-code.ts";
import { normaliseText, textDigest } from "../src/text/normalise-text.ts";
import { slugify } from "../src/text/words.ts";

test.each([
  ["utf-8", false],
  ["utf-8", true],
  ["utf-16le", true],
  ["utf-16be", true],
  ["utf-16le", false],
  ["utf-16be", false],
  ["windows-1252", false],
] as const)("%s (mark: %s) decodes to the same text, with LF line ends", (encoding, addBOM) => {
  const bytes = new Uint8Array(iconv.encode("# Pão – “€5”\r\nágua\rsal\n", encoding, { addBOM }));
  expect(decodeText(bytes)).toBe("# Pão – “€5”\nágua\nsal\n");
});

test.each([
  ["Windows-1252", "title: Pão em casa\nlessons: [Arriving]\n"],
  ["Windows-1252", "café"],
  ["Windows-1252", "Voyage à Paris"],
  ["Windows-1252", "title: Cuire à four chaud\nlessons:\n  - Intro\n  - Final\n"],
  ["Windows-1251", "title: Почва и полив\nlessons:\n  - Обрезка яблони\n"],
  ["Windows-1252", "Heat to 180 °C."],
  ["Windows-1252", "BMI, as Quételet defined it"],
  ["Windows-1252", `${"A long file. ".repeat(20_000)}It ends in a café.`],
  ["Windows-1251", "Обрезка яблони проводится в марте."],
  ["GB18030", "水温很重要。泡绿茶用八十度的水。"],
  ["Shift-JIS", "煎茶は七十度のお湯で淹れます。"],
  ["UTF-16LE", "Only plain letters"],
])("text in %s is read, and its encoding is named", (encoding, text) => {
  expect(decodeFile(iconv.encode(text, encoding))).toEqual({ text, encoding });
});

test("UTF-8 is never taken for anything else, and one bad byte in it does not pass in silence", () => {
  const text = '<meta charset="windows-1251">Não mexa';
  expect(decodeFile(Buffer.from(text))).toEqual({ text, encoding: undefined });
  expect(decodeFile(Buffer.concat([Buffer.from("Não mexa. Fim"), Buffer.of(0x85)])).encoding).toBeDefined();
});

test.each([
  ["Boule e bâtard", "boule-e-batard"],
  ["What's new? Größe & Øl", "whats-new-grosse-ol"],
  ["Основы йоги", "основы-йоги"],
  ["パンの基本", "パンの基本"],
  ["../../etc", "etc"],
  ["CON", "con-1"],
  ["🍞", "untitled"],
])("the slug of %s is %s", (text, slug) => expect(slugify(text)).toBe(slug));

test.each([
  ["```\n```js\na\n```\nb", "b", false],
  ["````md\n```\na\n```\n````\nb", "b", false],
  ["~~~\n```\n~~~~ \nb", "b", false],
  ["1. ```sh\n   a\n   ```\nb", "b", false],
  ["> ```\n> a\n> ```\nb", "b", false],
  ["```a``` b", "```a``` b", false],
  ["b\n````\na\n```", "b", true],
])("outside the code of %j is %j", (text, prose, isOpen) => {
  expect([blankCode(text).trim(), endsInCode(text)]).toEqual([prose, isOpen]);
});

test("any slug is one short, legal path segment", () => {
  fc.assert(
    fc.property(fc.string({ unit: "binary", size: "large" }), (text) => {
      expect(slugify(text)).toMatch(/^[\p{L}\p{N}\p{M}]+(-[\p{L}\p{N}\p{M}]+)*$/u);
      expect(Buffer.byteLength(slugify(text))).toBeLessThanOrEqual(80);
    }),
  );
});

test("the digest of a text is the one that lessons have stored", () => {
  expect(textDigest(' Pão  de\n"casa"')).toBe("cb33ca0aeb938b78d432de43dfb1324d");
});

test("spacing, wrapping, composition and control characters do not count, and case does", () => {
  expect(normaliseText(" Pa\u0303o\u00a0 de\r\n\tcasa\0 ")).toBe("Pão de casa");
  expect(normaliseText("パンの\n基本")).toBe("パンの基本");
});
