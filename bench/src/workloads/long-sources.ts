import { drawnPdf, image, lines, rule, text } from "@dogear/testing/drawn-pdf";
import { zipSync } from "fflate";
import { lessonText } from "./prose.ts";

/** What a page or slide must still say once it has been read. */
export const factOn = (number: number) => `Jar ${number} holds ${number * 7} grams.`;

function proseOn(number: number, count: number): string[] {
  const words =
    lessonText(String(number))
      .replace(/[^\w.,]+/g, " ")
      .match(/\S.{0,42}(?= )/g) ?? [];
  return words.slice(0, count);
}

/** Each page has a running header, a heading, two columns of 36 lines, a ruled table and a number. Every tenth has a picture. */
export function longPdf(pages: number): Uint8Array {
  const grid = [
    ...[620, 640, 660].map((down) => rule(72, down, 342, down)),
    ...[72, 162, 252, 342].map((across) => rule(across, 620, across, 660)),
  ];
  return drawnPdf(
    Array.from({ length: pages }, (_, index) => {
      const number = index + 1;
      const prose = proseOn(number, 71);
      const cells = ["Jar", "Grams", "Shelf", number, number * 7, number % 9];
      const picture = image(380, 620, 120, 60, number.toString(16).padStart(6, "0"));
      return [
        text(72, 40, "The Long Book", { size: 9 }),
        text(72, 80, `Section ${number}`, { size: 16, font: "bold" }),
        lines(72, 110, [factOn(number), ...prose.slice(0, 35)]),
        lines(320, 110, prose.slice(35)),
        ...grid,
        ...cells.map((cell, at) => text(76 + (at % 3) * 90, at < 3 ? 634 : 654, String(cell))),
        number % 10 === 0 ? picture : "",
        text(300, 760, String(number), { size: 9 }),
      ].join("");
    }),
  );
}

const OFFICE = "http://schemas.openxmlformats.org";
const NAMESPACES = `xmlns:p="${OFFICE}/presentationml/2006/main" xmlns:a="${OFFICE}/drawingml/2006/main" xmlns:r="${OFFICE}/officeDocument/2006/relationships"`;

function relationships(type: string, targets: string[]): string {
  const each = targets.map(
    (target, at) =>
      `<Relationship Id="r${at}" Type="${OFFICE}/officeDocument/2006/relationships/${type}" Target="${target}"/>`,
  );
  return `<Relationships xmlns="${OFFICE}/package/2006/relationships">${each.join("")}</Relationships>`;
}

function slideOf(root: string, shapes: Record<string, string[]>): string {
  const each = Object.entries(shapes).map(([type, paragraphs]) => {
    const body = paragraphs.map((words) => `<a:p><a:r><a:t>${words}</a:t></a:r></a:p>`).join("");
    return `<p:sp><p:nvSpPr><p:nvPr><p:ph type="${type}"/></p:nvPr></p:nvSpPr><p:txBody>${body}</p:txBody></p:sp>`;
  });
  return `<p:${root} ${NAMESPACES}><p:cSld><p:spTree>${each.join("")}</p:spTree></p:cSld></p:${root}>`;
}

/** Each slide has a title, six points and about 150 words of speaker notes. */
export function longDeck(slides: number): Uint8Array {
  const numbers = Array.from({ length: slides }, (_, index) => index + 1);
  const ids = numbers.map((number) => `<p:sldId id="${255 + number}" r:id="r${number - 1}"/>`).join("");
  const parts: Record<string, string> = {
    "_rels/.rels": relationships("officeDocument", ["ppt/presentation.xml"]),
    "ppt/presentation.xml": `<p:presentation ${NAMESPACES}><p:sldIdLst>${ids}</p:sldIdLst></p:presentation>`,
    "ppt/_rels/presentation.xml.rels": relationships(
      "slide",
      numbers.map((number) => `slides/${number}.xml`),
    ),
  };
  for (const number of numbers) {
    const prose = proseOn(number, 26);
    parts[`ppt/slides/${number}.xml`] = slideOf("sld", {
      title: [`Part ${number}`],
      body: prose.slice(0, 6),
    });
    parts[`ppt/slides/_rels/${number}.xml.rels`] = relationships("notesSlide", [`../notes/${number}.xml`]);
    parts[`ppt/notes/${number}.xml`] = slideOf("notes", { body: [factOn(number), prose.slice(6).join(" ")] });
  }
  return zipSync(Object.fromEntries(Object.entries(parts).map(([name, xml]) => [name, Buffer.from(xml)])));
}
