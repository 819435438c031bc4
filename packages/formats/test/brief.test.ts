import { readFileSync } from "node:fs";
import { fixture } from "@dogear/testing/course-files";
import fc from "fast-check";
import { expect, test } from "vitest";
import { BRIEF_SECTIONS } from "../src/brief/brief.ts";
import { parseBrief } from "../src/brief/parse-brief.ts";

const filled = (text: string) =>
  Object.fromEntries(Object.entries(parseBrief(text).sections).filter(([, body]) => body));

test("the sample brief gives its title and all eight sections, with either line end", () => {
  const text = readFileSync(fixture("pao-em-casa/COURSE-BRIEF.md"), "utf8");
  expect(parseBrief(text)).toMatchObject({
    title: "pão de fermentação natural em casa",
    sections: {
      commercial: "Preço: R$ 190, pagamento único.",
      context: "Nenhum equipamento além de balança e panela.",
      checklist: "- [x] Revisado",
    },
  });
  expect(Object.keys(filled(text))).toEqual(BRIEF_SECTIONS);
  expect(parseBrief(text.replaceAll("\n", "\r\n"))).toEqual(parseBrief(text));
});

test.each([
  "Basics|Target audience|Content and pedagogy|Voice & tone|Format|Pricing|Extra context|Checklist",
  "Información básica|Público objetivo|Contenido|Voz y personalidad|Formato|Comercial|Contexto adicional|Lista de verificación",
  "Informations de base|Public cible|Contenu et pédagogie|Voix et ton|Format|Prix et lancement|Contexte|Liste de contrôle",
  "Grunddaten|Zielgruppe|Inhalt und Didaktik|Stimme|Format|Preis|Zusätzlicher Kontext|Checkliste",
  "Informazioni di base|Pubblico|Contenuti|Voce e tono|Formato|Prezzo e lancio|Contesto|Lista di controllo",
  "1. Основы|2. Аудитория|3. Содержание|4. Голос|5. Формат|6. Цена|7. Контекст|8. Проверка",
])("each section is found under %s", (headings) => {
  const text = headings
    .split("|")
    .map((heading, index) => `## ${heading}\nText ${index}.`)
    .join("\n");
  expect(Object.values(parseBrief(text).sections)).toEqual(
    BRIEF_SECTIONS.map((_, index) => `Text ${index}.`),
  );
});

test.each([
  "# Audience\nBakers.\n# Voice\nCalm.",
  "#\u00a0Audience\nBakers.\0\n# Voice\nCalm.",
  "#### 👥 **Audience**\nBakers.\n\n---\n\n#### 4) Voice\nCalm.\n---",
  "Audience\n========\nBakers.\n\nVoice\n=====\nCalm.",
  "Audience\n---\nBakers.\n\nVoice\n---\nCalm.",
  "# Voice acting\n## Audience\nBakers.<!-- ask\n## Format\n-->\n## Voice\nCalm.",
  "**Audience**\nBakers.\n\nVOICE\nCalm.",
  "---\ntitle: a: [b\n---\n## Audience\nBakers.\n## Voice\nCalm.",
  "---\n## Audience\nBakers.\n\n---\n## Voice\nCalm.",
])("the style of heading does not matter: %j", (text) => {
  expect(filled(text)).toEqual({ audience: "Bakers.", voice: "Calm." });
});

test("sub-headings and code stay with their section, and the rest goes to context", () => {
  const audience = "### Goals\nBread.\n```\n## Voice\n<!-- shown -->\n```";
  expect(filled(`# Bread\nHello.\n## Audience\n${audience}\n## Ovens\nGas.`)).toEqual({
    audience,
    context: "Hello.\n\n## Ovens\n\nGas.",
  });
});

test("only a bare fence ends code, so that an example keeps its comments and labels, and a note after it goes", () => {
  const example = "```text\n```html\n<!-- shown -->\nVOICE\n```";
  const audience = `${example}\n\n\n~~~\nx\n~~~`;
  for (const heading of ["## Audience", "AUDIENCE"])
    expect(filled(`${heading}\n${example}\n<!-- private -->\n\n~~~\nx\n~~~`)).toEqual({ audience });
});

const FORM =
  "### Who?\n*Describe them.*\n**Age:**\n```\nFrom: ____ to ____ years\n[ ] Students\n```\n- Job: [your answer]\n1. TODO";

test("a blank form is empty, and one answer makes it count", () => {
  expect(parseBrief(`# Brief: [title]\n## Audience\n${FORM}`)).toEqual(parseBrief(""));
  for (const answer of ["[x] Bakers", "City: Porto", "Bakers, mostly."]) {
    expect(filled(`## Audience\n${FORM}\n${answer}`)).toEqual({ audience: `${FORM}\n${answer}` });
  }
});

test.each([
  ["---\nlanguage: pt-BR\nbroken: [\n---\nLanguage: English", "pt-BR"],
  ["- **Idioma:** Português do Brasil", "Português do Brasil"],
  ["| Sprache | Deutsch |", "Deutsch"],
  ["Language: [ ] English [x] Spanish", "Spanish"],
  ["Language: plain, no jargon\nLanguage: Python", undefined],
  ["---\nlanguage: '[pt | en]'\n---\n", undefined],
])("the language of %j is %s", (text, language) => expect(parseBrief(text).language).toBe(language));

test("no text makes it throw", () => {
  const piece = fc.oneof(
    fc.constantFrom("---", "# ", "## Voice", "```", "<!--", "a: *b", "Language:", "\n"),
    fc.string({ unit: "binary" }),
  );
  fc.assert(
    fc.property(fc.array(piece), (pieces) => void parseBrief(pieces.join("\n"))),
    { numRuns: 500 },
  );
});
