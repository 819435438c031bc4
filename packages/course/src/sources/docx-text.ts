import { decodeHTMLStrict } from "entities";
import { zipSync } from "fflate";
import { LIMITS, megabytes } from "../limits.ts";
import type { CourseFile } from "../reading/course-reading.ts";
import { openZip } from "../upload/open-zip.ts";
import { type Extracted, unreadable } from "./extracted.ts";

/** Word keeps a file with a password, like one from before 2007, in a container that is no zip. */
const COMPOUND_FILE = Buffer.from("d0cf11e0", "hex");
const XML_BYTES = LIMITS.fileBytes;

export async function docxText(file: CourseFile): Promise<Extracted> {
  const { path, bytes } = file;
  if (COMPOUND_FILE.equals(bytes.subarray(0, COMPOUND_FILE.length))) {
    const cause = "it is protected by a password, or is in Word's old .doc format";
    return unreadable(path, cause, "Save a copy as .docx without a password, and add that.");
  }
  const { default: mammoth } = await import("mammoth");
  try {
    const parts = (await openZip(file)).filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
    if (parts.reduce((sum, { size }) => sum + size, 0) > XML_BYTES) {
      const cause = `it unpacks to more than the limit of ${megabytes(XML_BYTES)}`;
      return unreadable(path, cause, "Split it into smaller files, or save it as plain text.");
    }
    // Mammoth inflates without any limit, so it is given only parts whose real size has been checked.
    const checked: Record<string, Uint8Array> = {};
    for (const part of parts) checked[part.name] = await part.read();
    // Its plain-text output would drop footnotes, and join the words on either side of a line break.
    const { value } = await mammoth.convertToHtml(
      { buffer: Buffer.from(zipSync(checked, { level: 0 })) },
      { convertImage: mammoth.images.imgElement(async () => ({ src: "" })), includeEmbeddedStyleMap: false },
    );
    return { text: plainText(value) };
  } catch {
    const nextMove = "Open it in Word, save it again as .docx, and add the new copy.";
    return unreadable(path, "it is damaged, or not a Word document", nextMove);
  }
}

/** Enough for Mammoth's own HTML, which escapes every angle bracket that is not part of a tag. */
function plainText(html: string): string {
  const text = html
    .replace(/<a href="#(?:foot|end)note-ref-[^>]*>↑<\/a>/g, "")
    .replace(/<\/p><\/t[dh]><t[dh][^>]*>/g, " | ")
    .replace(/<\/(?:p|h\d|[ou]l)>/g, "\n\n")
    .replace(/<br \/>/g, "\n")
    .replace(/<li[^>]*>/g, "\n- ")
    .replace(/<[^>]*>/g, "")
    .replace(/\n{3,}/g, "\n\n");
  return decodeHTMLStrict(text);
}
