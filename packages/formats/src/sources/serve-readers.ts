import { parentPort } from "node:worker_threads";
import { extractWith } from "./extracted.ts";
import type { Reader, SourceFile } from "./readers/reading.ts";
import type { SourceFormat } from "./source-kind.ts";

// This is what a parser thread runs. Nothing else imports it, so only a thread loads a parsing library.

const READERS: Record<SourceFormat, () => Promise<Reader>> = {
  text: async () => (await import("./readers/text.ts")).readText,
  subtitles: async () => (await import("./readers/text.ts")).readText,
  pdf: async () => (await import("./readers/pdf/read-pdf.ts")).readPdf,
  word: async () => (await import("./readers/office/word.ts")).readWord,
  slides: async () => (await import("./readers/office/slides.ts")).readSlides,
  workbook: async () => (await import("./readers/office/workbook.ts")).readWorkbook,
  openDocument: async () => (await import("./readers/open-document/open-document.ts")).readOpenDocument,
  openSheet: async () => (await import("./readers/open-document/open-document.ts")).readOpenDocument,
  webPage: async () => (await import("./readers/web-page.ts")).readWebPage,
  epub: async () => (await import("./readers/epub.ts")).readEpub,
  notebook: async () => (await import("./readers/notebook.ts")).readNotebook,
  csv: async () => (await import("./readers/csv.ts")).readCsv,
  picture: async () => (await import("./readers/text.ts")).readPicture,
  code: async () => (await import("./readers/text.ts")).readCode,
  otherText: async () => (await import("./readers/text.ts")).readCode,
};

parentPort?.on("message", ({ format, file }: { format: SourceFormat; file: SourceFile }) =>
  READERS[format]().then(
    async (read) => parentPort?.postMessage({ extracted: await extractWith(read, file) }),
    // A library that does not load is a fault of the installation, and must not be blamed on the file.
    (notLoaded: unknown) => parentPort?.postMessage({ notLoaded }),
  ),
);
