import { readFileSync } from "node:fs";
import { fixture } from "@dogear/testing/course-files";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BRIEF_SECTIONS } from "../src/brief/brief.ts";
import { parseBrief } from "../src/brief/parse-brief.ts";
import { fillBrief, renderBrief } from "../src/brief/write-brief.ts";

const COMPLETE = readFileSync(fixture("pao-em-casa/COURSE-BRIEF.md"), "utf8");
const FOUND = { audience: "Night nurses.\n\n- They cook little.", voice: "Dry and kind." };
const EVERY_SECTION = Object.fromEntries(
  BRIEF_SECTIONS.map((section, index) => [section, `Answer ${index}.`]),
);

const BRIEFS = {
  "no brief": "",
  "prose with no headings": "I want a course on soup",
  "only a title": "# Soup\n",
  "empty headings": "# Soup\n\n## Audience\n\n## Voice\n\n## Price\nTen euros.\n",
  "a blank form":
    "# Soup\n## Audience\nAge: ___\nJob: [fill in]\n## Voice\n- [ ] Formal\n- [ ] Casual\n## Price\nTen.",
  "top-level sections": "# Basics\nSoup.\n\n# Price\nTen euros.\n",
  "setext headings": "Soup\n====\n\nAudience\n--------\n\nPrice\n-----\nTen euros.\n",
  "labels for headings": "BASICS\nSoup for all.\n\nAudience:\n\nPRICE\nTen euros.\n",
  "a byte order mark and CRLF": "\ufeff---\r\nslug: soup\r\n---\r\n## Audience\r\n## Price\r\nTen euros.",
  "a heading inside a comment": "# Soup\n<!--\n## Audience\n-->\n## Price\nTen euros.\n",
  "a fence left open": "# Soup\n\n## Price\n```\nTen euros.\n",
  "eight numbered headings in Finnish":
    "# Keitto\n## 1. Perustiedot\nKeittoa.\n## 2. Yleisö\nIkä: ___\n## 3. Sisältö\nLiemet.\n## 4. Ääni\n## 5. Muoto\n## 6. Hinta\nKymppi.\n## 7. Muuta\n## 8. Lista\n",
};

function keepsEveryLine(before: string, after: string): boolean {
  const rest = after.replace("\ufeff", "").split(/\r?\n/);
  return before
    .replace("\ufeff", "")
    .split(/\r?\n/)
    .filter(Boolean)
    .every((line) => rest.splice(0, rest.indexOf(line) + 1).length > 0);
}

test.each(Object.entries(BRIEFS))("a brief with %s gains what was found and loses nothing", (_, brief) => {
  const before = parseBrief(brief);
  const found = { ...FOUND, title: 'Soup: a "quick" start', language: "en-GB" };
  const filled = fillBrief(brief, found);
  expect(parseBrief(filled)).toEqual({
    title: before.title ?? found.title,
    language: "en-GB",
    sections: { ...before.sections, ...FOUND },
  });
  expect(keepsEveryLine(brief, filled)).toBe(true);
  expect(fillBrief(filled, found)).toBe(filled);
});

test("a complete brief comes back byte for byte", () => {
  expect(fillBrief(COMPLETE, { ...EVERY_SECTION, title: "Another title" })).toBe(COMPLETE);
});

test("text goes under the person's own heading, with their line ends", () => {
  expect(
    fillBrief("## 👥 Público-alvo\r\n\r\n## Preço\r\nDez.\r\n", { audience: "Padeiros.\nE padeiras." }),
  ).toBe("## 👥 Público-alvo\r\n\r\nPadeiros.\r\nE padeiras.\r\n\r\n## Preço\r\nDez.\r\n");
});

test("a new heading is in the course's language", () => {
  expect(fillBrief("", { audience: "Padeiros.", language: "pt-BR" })).toContain(
    "## Público-alvo\n\nPadeiros.\n",
  );
});

test("nothing found means nothing added", () => {
  expect(fillBrief("# Soup", { audience: null, voice: " ", pedagogy: "TBD", title: null })).toBe("# Soup");
});

test.each([
  ["a subheading is kept", "### Price worries\nThey have little.", "### Price worries\nThey have little."],
  [
    "a heading that would start a section turns bold",
    "Nurses.\n\n## Price\nLow.",
    "Nurses.\n\n**Price**\nLow.",
  ],
  ["an open fence is escaped", "Nurses.\n```\nlate", "Nurses.\n\\```\nlate"],
  ["an open comment is escaped", "Nurses <!-- late", "Nurses &lt;!-- late"],
])("in found text, %s", (_, audience, expected) => {
  const brief = BRIEFS["empty headings"];
  expect(parseBrief(fillBrief(brief, { audience })).sections).toEqual({
    ...parseBrief(brief).sections,
    audience: expected,
  });
});

test("found text cannot rename the course", () => {
  expect(parseBrief(fillBrief("# Soup\n", { basics: "Title: Stew\nA short course." })).title).toBe("Soup");
});

test("a title left blank in the front matter is filled beside it", () => {
  const filled = fillBrief("---\ntitle:\n---\n", { title: "Soup" });
  expect(filled).toBe('---\ncourse_title: "Soup"\ntitle:\n---\n');
});

const awkwardText = fc
  .array(
    fc.constantFrom(
      "# Voice",
      "## Price",
      "### 3. Content",
      "Format\n---",
      "**Checklist**",
      "PRICE",
      "```",
      "<!--",
      "-->",
      "---",
      "",
      "- a point",
      "Language: French",
    ),
    { maxLength: 6 },
  )
  .map((lines) => `Opening words.\n${lines.join("\n")}\nClosing words.`);

test("whatever the found text holds, it lands in its own section and no other changes", () => {
  fc.assert(
    fc.property(
      fc.constantFrom(...Object.values(BRIEFS)),
      awkwardText,
      awkwardText,
      (brief, audience, voice) => {
        const filled = fillBrief(brief, { audience, voice });
        const whole = expect.stringMatching(/Opening words.*Closing words/s);
        expect(parseBrief(filled).sections).toEqual({
          ...parseBrief(brief).sections,
          audience: whole,
          voice: whole,
        });
        expect(keepsEveryLine(brief, filled)).toBe(true);
      },
    ),
    { numRuns: 60 },
  );
});

test.each(["en", "pt-BR", "es", "fr", "de", "it", "ja", undefined])(
  "a brief in %s reads back as it was given",
  (language) => {
    const form = { title: "Pricing: *C#* <b> & more", language, sections: EVERY_SECTION };
    expect(parseBrief(renderBrief(form))).toEqual(form);
    expect(parseBrief(fillBrief("", { ...EVERY_SECTION, language })).sections).toEqual(EVERY_SECTION);
  },
);

test("a half-answered form has all eight headings, and its gaps can be filled later", () => {
  const brief = renderBrief({ title: "Soup", sections: { basics: "Soup.", checklist: "- [ ] Film it" } });
  expect(brief.match(/^## \d\./gm)).toHaveLength(8);
  expect(brief).toContain("- [ ] Film it");
  expect(fillBrief(brief, FOUND)).toContain("## 4. Voice\n\nDry and kind.\n\n## 5. Format");
});

test("no answer on the form is lost or moved, whatever it holds", { tags: ["long"] }, () => {
  fc.assert(
    fc.property(awkwardText, awkwardText, (audience, context) => {
      const whole = expect.stringMatching(/Opening words.*Closing words/s);
      const brief = renderBrief({
        title: "Soup",
        language: "en",
        sections: { ...EVERY_SECTION, audience, context },
      });
      expect(parseBrief(brief)).toEqual({
        title: "Soup",
        language: "en",
        sections: { ...EVERY_SECTION, audience: whole, context: whole },
      });
    }),
  );
});
