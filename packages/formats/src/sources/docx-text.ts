import { buffer } from "node:stream/consumers";
import { DogearError } from "@dogear/errors";
import { decodeHTMLStrict } from "entities";
import { ZipFile } from "yazl";
import type { CourseFile } from "../archive/course-file.ts";
import { openZip } from "../archive/open-zip.ts";
import { type Extracted, type Parsed, parseInThread, tooLarge, unreadable } from "./parse-in-thread.ts";

/** Word keeps a file with a password, like one from before 2007, in a container that is no zip. */
const COMPOUND_FILE = Buffer.from("d0cf11e0", "hex");
/** Parsing takes about 80 times as much memory. */
const XML_BYTES = 20 * 1024 * 1024;

export async function docxText(file: CourseFile): Promise<Extracted> {
  const { path, bytes } = file;
  if (COMPOUND_FILE.equals(bytes.subarray(0, COMPOUND_FILE.length))) {
    const cause = "it is protected by a password, or is in Word's old .doc format";
    return unreadable(path, cause, "Save a copy as .docx without a password, and add that.");
  }
  const parsed = await parse(file);
  if (parsed.outcome === "read") return { text: plainText(parsed.parts.join("")) };
  if (parsed.outcome === "too-large") return tooLarge(path);
  const nextMove = "Open it in Word, save it again as .docx, and add the new copy.";
  return unreadable(path, "it is damaged, or not a Word document", nextMove);
}

/** Mammoth inflates without any limit, so it is given only the XML, and only once its real size has been checked. */
async function parse(file: CourseFile): Promise<Parsed> {
  const checked = new Map<string, Buffer>();
  try {
    const parts = (await openZip(file)).filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
    if (parts.reduce((sum, { size }) => sum + size, 0) > XML_BYTES) return { outcome: "too-large" };
    for (const part of parts) checked.set(part.name, await buffer(part.open()));
    return await parseInThread("docx", await zipOf(checked));
  } catch (error) {
    if (error instanceof DogearError) return { outcome: "damaged" };
    throw error;
  }
}

function zipOf(parts: ReadonlyMap<string, Buffer>): Promise<Buffer> {
  const zip = new ZipFile();
  for (const [name, bytes] of parts) {
    // yazl refuses a name that leaves the zip, and Word writes none.
    if (!/^(?:[a-z]:|[/\\])|(?:^|[/\\])\.\.[/\\]/i.test(name))
      zip.addBuffer(bytes, name, { compress: false });
  }
  zip.end();
  return buffer(zip.outputStream);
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
