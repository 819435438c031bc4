import fc from "fast-check";
import { expect, test } from "vitest";
import {
  addressOfLicence,
  knownCredit,
  legibleAccent,
  looksLikePublishing,
  NO_PUBLISHING,
  parsePublishing,
  publishingSchema,
  writePublishing,
} from "../src/publishing/index.ts";

/** By WCAG's own formula, and not the library's. */
function contrast(...colours: string[]): number {
  const [darker, lighter] = colours
    .map((hex) =>
      [0.2126, 0.7152, 0.0722].reduce((sum, weight, index) => {
        const channel = Number.parseInt(hex.slice(1 + 2 * index, 3 + 2 * index), 16) / 255;
        return sum + weight * (channel <= 0.04045 ? channel / 12.92 : ((channel + 0.055) / 1.055) ** 2.4);
      }, 0.05),
    )
    .sort((a, b) => a - b);
  return lighter / darker;
}

test("any accent can be read in light and in dark, and one that already can is kept", () => {
  const colours = fc.integer({ min: 0, max: 0xffffff }).map((n) => `#${n.toString(16).padStart(6, "0")}`);
  fc.assert(
    fc.property(fc.oneof(colours, fc.constantFrom("white", "black", "yellow", "#0000")), (colour) => {
      const { light, dark } = legibleAccent(colour);
      for (const paper of ["#ffffff", "#f4f1ea"]) expect(contrast(light, paper)).toBeGreaterThanOrEqual(4.5);
      for (const paper of ["#171614", "#2b2925"]) expect(contrast(dark, paper)).toBeGreaterThanOrEqual(4.5);
    }),
  );
  expect(legibleAccent("2A59B8").light).toBe("#2a59b8");
});

test("whatever is typed is read back as it was saved", () => {
  const text = fc.oneof(fc.string({ unit: "grapheme" }), fc.constantFrom("null", "~", "# a", "a: b", "1.10"));
  fc.assert(
    fc.property(text, text, (author, title) => {
      const given = publishingSchema.parse({ author, credits: [{ title: `${title}.`, licence: title }] });
      const first = writePublishing(given);
      expect(parsePublishing(first, "")).toEqual(given);
      const changed = { ...given, author: given.credits[0].licence };
      expect(parsePublishing(writePublishing(changed, first), "")).toEqual(changed);
      expect(looksLikePublishing(writePublishing(NO_PUBLISHING, first))).toBe(true);
    }),
  );
});

test.for([
  ["accent: 'red; } body { display: none'", 'line 1: "accent" cannot be used'],
  ["credits:\n  - title: A\n    address: javascript:alert(1)", 'line 3: "address" cannot be used'],
  ["credits:\n  - title: A\n    address: https://me:word@example.org", 'line 3: "address" cannot be used'],
  ["author: A\ncredits:\n  - license: MIT", 'line 3: "title" cannot be used'],
  ["credits:\n  - Just a title", "line 2: this cannot be read"],
  ["author: [A, B]", 'line 1: "author" cannot be used'],
])("%j is refused, with its line", ([text, message]) => {
  expect(() => parsePublishing(text, "publishing.yaml")).toThrow(`publishing.yaml, ${message}`);
});

test.for([
  ["Creative Commons Attribution-NonCommercial-ShareAlike 4.0 International", "CC BY-NC-SA 4.0"],
  ["under a Creative Commons Attribution License v4.0.", "CC BY 4.0"],
  ["(cc-by-nd-3.0)", "CC BY-ND 3.0"],
  ["Add 5 cc by hand.", ""],
])("%j names the licence %j", ([text, licence]) => {
  expect(knownCredit({ text }).licence).toBe(licence);
  expect(addressOfLicence(licence) !== undefined).toBe(licence !== "");
});
