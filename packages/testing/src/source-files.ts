import { zipSync } from "fflate";

export function pdf(pages: string[], trailer = ""): string {
  const objects = [
    "<</Type/Catalog/Pages 2 0 R>>",
    `<</Type/Pages/Count ${pages.length}/Kids[${pages.map((_, at) => `${3 + at * 2} 0 R`).join(" ")}]>>`,
    ...pages.flatMap((text, at) => {
      const stream = text ? `BT /F 12 Tf 20 700 Td (${text}) Tj ET` : "0 0 99 99 re f";
      const font = "<</Type/Font/Subtype/Type1/BaseFont/Helvetica/Encoding/WinAnsiEncoding>>";
      return [
        `<</Type/Page/Parent 2 0 R/MediaBox[0 0 612 792]/Resources<</Font<</F ${font}>>>>/Contents ${4 + at * 2} 0 R>>`,
        `<</Length ${stream.length}>>\nstream\n${stream}\nendstream`,
      ];
    }),
  ];
  const body = objects.map((object, at) => `${at + 1} 0 obj\n${object}\nendobj\n`).join("");
  return `%PDF-1.4\n${body}trailer\n<</Root 1 0 R${trailer}>>\n%%EOF`;
}

export function docx(body: string, footnotes = ""): Uint8Array {
  const namespace = 'xmlns:w="http://schemas.openxmlformats.org/wordprocessingml/2006/main"';
  return zipSync({
    "word/document.xml": Buffer.from(`<w:document ${namespace}><w:body>${body}</w:body></w:document>`),
    "word/footnotes.xml": Buffer.from(`<w:footnotes ${namespace}>${footnotes}</w:footnotes>`),
  });
}

export const paragraph = (text: string) => `<w:p><w:r><w:t>${text}</w:t></w:r></w:p>`;
