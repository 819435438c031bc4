// Held at 1.7: later versions bundle a PDF.js that does not load on Node 20.
import { extractText, getDocumentProxy } from "unpdf";
import { type Reader, Unreadable } from "./reading.ts";

const RUN_OCR = "Run it through text recognition (OCR), or add its text as a .txt or .docx file.";

export const readPdf: Reader = async ({ bytes }, reading) => {
  const document = await getDocumentProxy(bytes, { verbosity: 0 }).catch((error: unknown) => {
    if (!(error instanceof Error && error.name === "PasswordException")) throw error;
    throw new Unreadable("it is protected by a password", "Save a copy without the password, and add that.");
  });
  const { text: all } = await extractText(document).finally(() => document.loadingTask.destroy());
  const pages = all.filter((page) => /\p{L}/u.test(page));
  if (pages.length === 0) throw new Unreadable("it has no text, so it is probably a scan", RUN_OCR);
  // Any book has a few pages that are blank or only a picture.
  if (pages.length * 2 < all.length)
    reading.lose(
      `${all.length - pages.length} of its ${all.length} pages have no text, so they are probably scans`,
    );
  return pages.map((page) => page.trim()).join("\n\n");
};
