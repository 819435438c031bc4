import { illustratedCourse, SECRET } from "@dogear/testing/illustrated-course";
import { SaxesParser } from "saxes";
import { expect } from "vitest";
import { exported, textsIn } from "../../course/test/support/exports.ts";
import { test } from "../../course/test/support/studio.ts";
import { AWKWARD_LESSON } from "./support/awkward-lesson.ts";
import { PUBLISHED } from "./support/published.ts";

const LESSON = String.raw`> [!TIP]
> بلل يديك (Visual Studio Code) أولاً

$$\frac{a}{b}$$ and $\begin{aligned}a&=b\end{aligned}$`;

const QUIZ = `questions:
  - { question: One, options: [{ text: Salt, correct: true }, Sand] }
  - { question: Several, options: [{ text: Rye, correct: true }, Clay, { text: Oats, correct: true }] }
  - { question: Whether, answer: false }
  - { question: Typed, accept: [gluten, glutenin] }`;

// Its thread takes seconds to start, so one document holds everything.
test("a Word document is made of Word's own parts, holds nothing private, and says what it loses", async ({
  studio,
}) => {
  const course = await studio.import({
    ...{ ...illustratedCourse(), ...AWKWARD_LESSON, ...PUBLISHED },
    "lessons/1.2-dobras.md": LESSON,
    "assessments/quiz-2.yaml": QUIZ,
  });
  const { bytes, notes } = await exported(course, "docx");
  const files = textsIn(bytes);
  for (const [path, text] of Object.entries(files)) {
    expect(text, path).not.toContain(SECRET);
    if (/\.(?:xml|rels)$/.test(path)) new SaxesParser().write(text).close();
  }

  const xml = files["word/document.xml"];
  const paragraphs = xml.split(/<w:p[ >]/).map((paragraph) => ({
    style: /<w:pStyle w:val="(\w+)"/.exec(paragraph)?.[1],
    text: [...paragraph.matchAll(/<w:t[ >][^<]*?>?([^<>]*)</g)].map(([, text]) => text).join(""),
  }));
  const styled = (name) => paragraphs.filter(({ style }) => style === name).map(({ text }) => text);
  const parts = [
    "Massa &amp; &lt;i&gt;fermento&lt;/i&gt;",
    "O forno",
    "Projeto final",
    "Respostas",
    "Créditos",
  ];
  expect(styled("Heading1")).toEqual(parts);
  expect(styled("TOC1").map((entry) => /^(.*?)\d+$/.exec(entry)?.[1])).toEqual(parts);
  expect(styled("Heading2")).toContain("1.2 Dobras");
  expect(styled("Heading3")).toContain("Proporções");
  expect(styled("Subtitle")).toEqual(["Padaria &lt;Escola&gt; &amp; cia"]);
  expect(styled("CalloutTip").slice(0, 2)).toEqual(["Dica", "بلل يديك (Visual Studio Code) أولاً"]);
  for (const { style = "Normal" } of paragraphs)
    expect(files["word/styles.xml"]).toContain(`w:styleId="${style}"`);

  const key = paragraphs.map(({ text }) => text).join("|");
  expect(key).toContain("A. Salt|A. Rye|C. Oats|B. Falso|gluten (glutenin)");
  for (const part of [
    "<w:tblHeader",
    "<w:numPr>",
    "<w:footnoteReference ",
    "<m:f>",
    "<m:m>",
    "<asvg:svgBlip",
  ])
    expect(xml).toContain(part);
  expect(xml).toMatch(/<w:color w:val="\w{6}"\/><\/w:rPr><w:t[^>]*>const</);
  expect(xml).toMatch(/<w:rtl\/><\/w:rPr><w:t[^>]*>بلل يديك</);
  expect(files["word/footnotes.xml"]).toContain("Uma balança de cozinha basta.");
  for (const [, anchor] of xml.matchAll(/<w:hyperlink (?![^>]*r:id)[^>]*w:anchor="([^"]+)"/g))
    expect(xml).toContain(`w:name="${anchor}"`);

  const relations = files["word/_rels/document.xml.rels"];
  for (const [, id] of xml.matchAll(/ r:(?:id|embed)="([^"]+)"/g)) expect(relations).toContain(`Id="${id}"`);
  expect(relations).not.toMatch(/Id="rId[\w-]{21}"/);
  expect(notes).toContain(
    "Lesson 2.1 has a .webp image, which is replaced by its description. Use a PNG or a JPEG.",
  );
});
