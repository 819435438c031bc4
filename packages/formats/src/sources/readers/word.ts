import { buffer } from "node:stream/consumers";
import { decodeHTMLStrict } from "entities";
import mammoth from "mammoth";
import { ZipFile } from "yazl";
import { openZip } from "../../archive/open-zip.ts";
import { type Reader, tooLarge, Unreadable } from "./reading.ts";

/** Word keeps a file with a password, like one from before 2007, in a container that is no zip. */
const COMPOUND_FILE = Buffer.from("d0cf11e0", "hex");
/** Parsing takes about 80 times as much memory. */
const XML_BYTES = 20 * 1024 * 1024;

/** Mammoth inflates without any limit, so it is given only the XML, and only once its real size has been checked. */
export const readWord: Reader = async (file) => {
  if (COMPOUND_FILE.equals(file.bytes.subarray(0, COMPOUND_FILE.length))) {
    const cause = "it is protected by a password, or is in Word's old .doc format";
    throw new Unreadable(cause, "Save a copy as .docx without a password, and add that.");
  }
  const checked = new Map<string, Buffer>();
  const parts = (await openZip(file)).filter(({ name }) => /\.(?:xml|rels)$/i.test(name));
  if (parts.reduce((sum, { size }) => sum + size, 0) > XML_BYTES) throw tooLarge();
  for (const part of parts) checked.set(part.name, await buffer(part.open()));
  const convertImage = mammoth.images.imgElement(async () => ({ src: "" }));
  const options = { convertImage, includeEmbeddedStyleMap: false };
  return plainText((await mammoth.convertToHtml({ buffer: await zipOf(checked) }, options)).value);
};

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
