import { LIMITS, megabytes } from "../limits.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { type Extracted, unreadable } from "./extracted.ts";
import { takeTurns } from "./take-turns.ts";

const RUN_OCR = "Run it through text recognition (OCR), or add its text as a .txt or .docx file.";

export async function pdfText({ path, bytes }: CourseFile): Promise<Extracted> {
  // Held at 1.7: later versions bundle a PDF.js that does not load on Node 20.
  const { getResolvedPDFJS } = await import("unpdf");
  const { getDocument } = await getResolvedPDFJS();
  // PDF.js takes ownership of the bytes it is given, and logs every flaw it works around.
  const loading = getDocument({ data: new Uint8Array(bytes), verbosity: 0, isEvalSupported: false });
  try {
    const pdf = await loading.promise;
    const giveWay = takeTurns();
    const pages: string[] = [];
    let length = 0;
    for (let number = 1; number <= pdf.numPages; number++) {
      const { items } = await (await pdf.getPage(number)).getTextContent();
      const text = items.map((item) => ("str" in item ? item.str + (item.hasEOL ? "\n" : "") : "")).join("");
      if (/\p{L}/u.test(text)) pages.push(text.trim());
      length += text.length;
      if (length > LIMITS.fileBytes) {
        const cause = `it holds more than ${megabytes(LIMITS.fileBytes)} of text`;
        return unreadable(path, cause, "Split it into smaller files.");
      }
      await giveWay();
    }
    return fromPages(path, pages, pdf.numPages);
  } catch (error) {
    return error instanceof Error && error.name === "PasswordException"
      ? unreadable(path, "it is protected by a password", "Save a copy without the password, and add that.")
      : unreadable(path, "it is damaged, or not a PDF", "Export it as a PDF again, and add the new copy.");
  } finally {
    await loading.destroy();
  }
}

function fromPages(path: string, pages: string[], total: number): Extracted {
  if (pages.length === 0) return unreadable(path, "it has no text, so it is probably a scan", RUN_OCR);
  const text = pages.join("\n\n");
  // Any book has a few pages that are blank or only a picture.
  if (pages.length * 2 >= total) return { text };
  const cause = `${total - pages.length} of its ${total} pages have no text, so they are probably scans`;
  return { text, warning: `${path} was used only in part: ${cause}. ${RUN_OCR}` };
}
