import { constants, inflateSync } from "node:zlib";
import { codeOf } from "@dogear/errors";
import { LIMITS, megabytes } from "../../../limits.ts";
import { type Reader, type Reading, tooLarge, Unreadable } from "../reading.ts";
import { dropFurniture } from "./drop-furniture.ts";
import { bodyOf, findBlocks } from "./find-blocks.ts";
import { LineJoiner } from "./join-lines.ts";
import { areaOf, type Line, type Page, type Picture } from "./layout.ts";
import { Pdfium } from "./pdfium.ts";
import { readPage } from "./read-page.ts";
import { TagReader } from "./read-tags.ts";
import { readingOrder } from "./reading-order.ts";
import { bytesOf } from "./save-pictures.ts";
import { writeMarkdown } from "./write-markdown.ts";

const RUN_OCR = "Run it through text recognition (OCR), or add its text as a .txt or .docx file";

let pdfium = await Pdfium.start();

/** A PDF holds only glyphs and their places. Its lines, tables, order and paragraphs are worked out from those, and from its tags. */
export const readPdf: Reader = async ({ bytes }, reading) => {
  try {
    return pdfium.withDocument(bytes, (document) => {
      const isEncrypted = pdfium.api.FPDF_GetSecurityHandlerRevision(document) !== -1;
      if (!isEncrypted && hasDamagedStream(bytes))
        reading.lose("Part of the file is damaged, so some text may be missing. Export it as a PDF again");
      return readDocument(document, reading);
    });
  } catch (error) {
    // The thread goes on to other files, and a failure may have left the engine's memory in any state.
    pdfium = await Pdfium.start();
    throw error;
  }
};

/** PDFium reads a compressed page as far as the damage, and does not say that it stopped. */
function hasDamagedStream(bytes: Uint8Array): boolean {
  const file = Buffer.from(bytes.buffer, bytes.byteOffset, bytes.length);
  for (let end = 0, start = file.indexOf("stream"); start >= 0; start = file.indexOf("stream", end + 9)) {
    end = file.indexOf("endstream", start);
    if (end < 0) break;
    const header =
      file
        .toString("latin1", Math.max(0, start - 300), start)
        .split("obj")
        .at(-1) ?? "";
    if (!/\/Filter[\s[]*\/FlateDecode/.test(header) || /\/Image\b/.test(header)) continue;
    const data = file.subarray(file.indexOf("\n", start) + 1, end);
    try {
      // Some programs write an empty stream, or leave the checksum off.
      if (data.length > 8)
        inflateSync(data, { maxOutputLength: LIMITS.fileBytes, finishFlush: constants.Z_SYNC_FLUSH });
    } catch (error) {
      if (codeOf(error) === "Z_DATA_ERROR") return true;
    }
  }
  return false;
}

function readDocument(document: number, reading: Reading): string {
  const whole = readPages(document, reading);
  const body = bodyOf(whole.flatMap(({ lines }) => lines));
  const pages = withoutScans(dropFurniture(whole, body, reading), reading);
  const pictures = savePictures(document, pages, reading);
  return writeMarkdown(
    pages.map((page) => ({ number: page.number, blocks: findBlocks(readingOrder(page), body) })),
    new LineJoiner(pages.flatMap(linesOf)),
    (picture, caption) => {
      const bytes = pictures.get(picture);
      return bytes ? reading.figure(bytes, caption) : caption;
    },
  );
}

function linesOf({ lines, turned, tables, pictures }: Page): Line[] {
  const inPictures = pictures.flatMap(({ caption = [], labels = [] }) => [...caption, ...labels]);
  return [...lines, ...turned, ...tables.flatMap(({ rows }) => rows.flat(2)), ...inPictures];
}

function readPages(document: number, reading: Reading): Page[] {
  const source = { pdfium, document, reading, tags: new TagReader(pdfium) };
  const pages: Page[] = [];
  let characters = 0;
  for (let number = 1, count = pdfium.api.FPDF_GetPageCount(document); number <= count; number++) {
    reading.place = `page ${number}`;
    const page = pdfium.withPage(document, number, (handle) => readPage(source, handle, number));
    if (page) pages.push(page);
    else reading.lose("Some pages are damaged. Export the file as a PDF again, and add the new copy");
    characters += page ? linesOf(page).reduce((sum, { text }) => sum + text.length, 0) : 0;
    if (characters > LIMITS.fileBytes) throw tooLarge();
  }
  reading.place = undefined;
  if (pages.length === 0) throw new Error("No page can be read");
  if (pdfium.api.FPDFDoc_GetAttachmentCount(document) > 0)
    reading.lose("The files that are attached to it were left out. Add them as sources of their own");
  return pages;
}

/** Any book has a few pages that are blank or only a picture. Where most have no text, their pictures are pictures of text. */
function withoutScans(pages: Page[], reading: Reading): Page[] {
  const textless = new Set(
    pages.filter((page) => !linesOf(page).some(({ text }) => /[\p{L}\p{N}]/u.test(text))),
  );
  if (textless.size === pages.length)
    throw new Unreadable("it has no text that can be read, so it is probably a scan", `${RUN_OCR}.`);
  const isMostlyScanned = textless.size * 2 > pages.length;
  const count = `${textless.size} of its ${pages.length} pages ${textless.size === 1 ? "has" : "have"} no text`;
  for (const { number, box, pictures, hasGlyphs } of textless) {
    if (isMostlyScanned || pictures.some((picture) => areaOf(picture) > 0.4 * areaOf(box)))
      reading.lose(`${count}, and may be scanned. ${RUN_OCR}`, `page ${number}`);
    // PDFium gives a page whose content is damaged as a blank one.
    else if (!hasGlyphs && pictures.length === 0)
      reading.lose(
        "Nothing was found on some pages. If they are not blank, export the file as a PDF again",
        `page ${number}`,
      );
  }
  return isMostlyScanned ? pages.filter((page) => !textless.has(page)) : pages;
}

/** A page is opened a second time for this, so that no logo or scan is ever drawn. */
function savePictures(document: number, pages: Page[], reading: Reading): Map<Picture, Uint8Array> {
  const saved = new Map<Picture, Uint8Array>();
  let room = LIMITS.fileBytes;
  for (const page of pages.filter(({ pictures }) => pictures.length > 0)) {
    pdfium.withPage(document, page.number, (handle) => {
      for (const picture of page.pictures) {
        const bytes = room > 0 ? bytesOf(pdfium, handle, page, picture) : undefined;
        room -= bytes?.length ?? 0;
        if (bytes && room >= 0) saved.set(picture, bytes);
        else
          reading.lose(
            `Pictures beyond the first ${megabytes(LIMITS.fileBytes)} were left out. Add those that you need as files`,
            `page ${page.number}`,
          );
      }
    });
  }
  return saved;
}
